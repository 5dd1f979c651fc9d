<script setup lang="ts">
import { computed } from 'vue'
import { runAction } from '../keyboard/actions'
import RosterExport from '../roster/RosterExport.vue'
import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import CreatureName from '../ui/CreatureName.vue'
import SideList from '../ui/SideList.vue'
import CharacterSheet from './CharacterSheet.vue'

const campaign = useCampaign()
const layout = useLayout()
const creature = computed(() => campaign.byId.get(layout.selected ?? ''))
const groups = computed(() =>
  [
    { title: 'Party', members: campaign.party },
    {
      title: 'NPCs',
      members: campaign.view.creatures.filter(({ kind, status }) => kind === 'npc' && status === 'active'),
    },
    {
      title: 'Retired or dead',
      members: campaign.view.creatures.filter(({ status }) => status !== 'active'),
    },
  ].filter(({ members }) => members.length > 0),
)
</script>

<template>
  <div class="party">
    <SideList label="Characters">
      <template v-for="{ title, members } in groups" :key="title">
        <h2 class="heading">{{ title }}</h2>
        <button
          v-for="{ id, name } in members"
          :key="id"
          class="quiet"
          :aria-current="id === layout.selected"
          @click="layout.select(id)"
        >
          <CreatureName :name="name" />
        </button>
      </template>
      <template #footer>
        <button @click="runAction('add-character')">Add character</button>
        <button @click="runAction('import-roster')">Import roster</button>
        <RosterExport />
      </template>
    </SideList>
    <CharacterSheet v-if="creature" :key="creature.id" :creature="creature" />
    <p v-else class="muted empty">
      Add a character or import a roster, and their sheet and risk chart appear here.
    </p>
  </div>
</template>

<style scoped>
.party {
  display: grid;
  grid-template: minmax(0, 1fr) / clamp(180px, 18vw, 330px) minmax(0, 1fr);
}
.empty {
  place-self: center;
}
</style>
