<script setup lang="ts">
import { LogOut } from '@lucide/vue'
import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import CreatureName from '../ui/CreatureName.vue'

const { id, fight, initiative } = defineProps<{
  id: string
  fight: string
  name: string
  initiative: number | null
  points: string
  status: string
  waiting: string | null
  acted: boolean
  down: boolean
  current: boolean
  selected: boolean
}>()
const campaign = useCampaign()
const layout = useLayout()

async function typed(event: Event): Promise<void> {
  const input = event.target as HTMLInputElement
  const value = Number(input.value.replace('−', '-'))
  const done =
    input.value.trim() && (await campaign.act({ type: 'set-initiative', fight, who: id, initiative: value }))
  if (!done) input.value = String(initiative ?? '')
}
</script>

<template>
  <div class="place" :class="{ current, selected, acted, down }" @click="layout.select(id)">
    <input
      class="initiative figures"
      inputmode="numeric"
      :value="initiative ?? ''"
      placeholder="roll"
      :aria-label="`Initiative of ${name}`"
      @change="typed"
      @focus="($event.target as HTMLInputElement).select()"
    />
    <button class="bare name" :aria-pressed="selected"><CreatureName :name="name" /></button>
    <span class="muted figures">{{ points }}</span>
    <button
      class="quiet compact leave"
      :aria-label="`${name} leaves the fight`"
      title="Leave the fight"
      :tabindex="selected ? 0 : -1"
      @click.stop="campaign.act({ type: 'leave-fight', fight, who: id })"
    >
      <LogOut />
    </button>
    <p v-if="status" class="small warn clip under" :title="status">{{ status }}</p>
    <p v-if="waiting" class="row small muted under">
      <span class="grow">{{ waiting }}</span>
      <button
        class="compact"
        :aria-label="`${name} acts now`"
        @click.stop="campaign.act({ type: 'act-now', who: id })"
      >
        Act now
      </button>
    </p>
  </div>
</template>

<style scoped>
.place {
  display: grid;
  grid-template-columns: 2.3em minmax(0, 1fr) auto 24px;
  align-items: center;
  gap: 0 var(--gap-1);
  padding: 2px 0 2px var(--gap-1);
  border-radius: var(--radius);
  cursor: grab;
}
.selected {
  background: var(--raised);
}
.current {
  background: var(--accent-wash);
  box-shadow: inset 3px 0 var(--accent);
}
.current button.name {
  font-weight: 650;
}
:is(.acted, .down) button.name {
  color: var(--muted);
}
.down button.name {
  text-decoration: line-through;
}
button.name {
  min-width: 0;
  min-height: 24px;
  margin-right: var(--gap-2);
}
.initiative {
  min-height: 24px;
  padding: 0;
  border-color: transparent;
  background: none;
  color: var(--muted);
  text-align: center;
}
.initiative:is(:hover, :placeholder-shown) {
  border-color: var(--line-strong);
}
button.leave {
  padding: 0;
}
.place:not(:hover, .selected) .leave {
  visibility: hidden;
}
.under {
  grid-column: 2 / -1;
}
</style>
