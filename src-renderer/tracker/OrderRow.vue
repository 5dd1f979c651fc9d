<script setup lang="ts">
import type { CreatureView } from '@api/views'
import { ChevronsDownUp, EyeOff, LogOut } from '@lucide/vue'
import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import { isBadlyHurt, pointsText } from './order-lines'
import RowStatus from './RowStatus.vue'

const { creature, fight, initiative } = defineProps<{
  creature: CreatureView
  fight: string
  initiative: number | null
  waiting: 'delay' | 'ready' | null
  note: string
  acted: boolean
  surprised: boolean
  /** The group that this row can fold. */
  group: string | null
  current: boolean
  selected: boolean
}>()
defineEmits<{ fold: [group: string] }>()
const campaign = useCampaign()
const layout = useLayout()

async function typed(event: Event): Promise<void> {
  const input = event.target as HTMLInputElement
  const value = Number(input.value.replace('−', '-'))
  const done =
    input.value.trim() &&
    (await campaign.act({ type: 'set-initiative', fight, who: creature.id, initiative: value }))
  if (!done) input.value = String(initiative ?? '')
}
</script>

<template>
  <div
    class="place"
    :class="{ current, selected, acted, down: creature.down }"
    @click="layout.select(creature.id)"
  >
    <input
      class="initiative figures"
      inputmode="numeric"
      :value="initiative ?? ''"
      placeholder="roll"
      :aria-label="`Initiative of ${creature.name}`"
      @change="typed"
      @focus="($event.target as HTMLInputElement).select()"
    />
    <span class="row who">
      <button class="bare name" :aria-pressed="selected">
        {{ creature.name }}
        <EyeOff v-if="creature.hidden" class="muted" role="img" aria-hidden="false" aria-label="Hidden"
          ><title>Hidden from the players</title></EyeOff
        >
      </button>
      <button
        v-if="group"
        class="quiet compact icon"
        :aria-label="`Fold ${group}`"
        title="Fold this group"
        aria-expanded="true"
        @click.stop="$emit('fold', group)"
      >
        <ChevronsDownUp />
      </button>
    </span>
    <span class="small figures" :class="isBadlyHurt(creature) ? 'bad' : 'muted'">{{
      pointsText(creature)
    }}</span>
    <button
      class="quiet compact icon leave"
      :aria-label="`${creature.name} leaves the fight`"
      title="Leave the fight"
      :tabindex="selected ? 0 : -1"
      @click.stop="campaign.act({ type: 'leave-fight', fight, who: creature.id })"
    >
      <LogOut />
    </button>
    <RowStatus v-if="!creature.down" :creature="creature" />
    <p v-if="surprised" class="small warn under">Surprised</p>
    <p v-if="waiting" class="row small muted under">
      <span class="grow">{{ waiting === 'ready' ? `Readied${note && `: ${note}`}` : 'Delaying' }}</span>
      <button
        class="compact"
        :aria-label="`${creature.name} acts now`"
        @click.stop="campaign.act({ type: 'act-now', who: creature.id })"
      >
        Act now
      </button>
    </p>
  </div>
</template>

<style scoped>
.place {
  display: grid;
  grid-template-columns: 1.9em minmax(0, 1fr) auto 24px;
  align-items: center;
  gap: 0 2px;
  padding-left: 3px;
  border-radius: var(--radius);
  cursor: grab;
}
.selected:not(.current) {
  background: var(--raised);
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
.who {
  gap: 0;
}
button.name {
  min-width: 0;
  min-height: 24px;
  padding: 3px var(--gap-1) 3px 0;
  line-height: 1.15;
  white-space: normal;
}
.name svg {
  width: 1em;
  height: 1em;
  vertical-align: -0.15em;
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
button.icon {
  flex: none;
  width: 24px;
  padding: 0;
}
.place:not(:hover, .selected) .leave {
  visibility: hidden;
}
.under {
  grid-column: 2 / -1;
}
</style>
