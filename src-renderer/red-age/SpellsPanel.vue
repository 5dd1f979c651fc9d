<script setup lang="ts">
import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import ConcentrationDialog from './ConcentrationDialog.vue'
import FatigueDialog from './FatigueDialog.vue'
import { editSpell } from './edit-spell'
import LearnSpell from './LearnSpell.vue'
import CantripDialog from './CantripDialog.vue'
import TriggerDialog from './TriggerDialog.vue'
import type { Caster } from './types'

const { creature } = defineProps<{ creature: Caster; preset?: unknown }>()
const campaign = useCampaign()
const layout = useLayout()

function landedOn(targets: string[]): string {
  if (targets.every((id) => id === creature.id)) return ''
  return `on ${targets.map((id) => campaign.byId.get(id)?.name).join(', ')}`
}

function setAccess(spell: string, event: Event): void {
  void campaign.act({
    type: 'set-spell',
    who: creature.id,
    spell,
    accessible: (event.target as HTMLInputElement).checked,
  })
}
</script>

<template>
  <div class="stack scroll ringed">
    <ul v-if="creature.detail.held.length > 0" class="stack" aria-label="Spells running">
      <li v-for="spell in creature.detail.held" :key="spell.id" class="row">
        <strong class="good">{{ spell.label }}</strong>
        <span class="grow small muted">{{
          [landedOn(spell.targets), spell.words].filter(Boolean).join(' · ')
        }}</span>
        <button
          v-if="spell.dormant"
          class="compact"
          :aria-label="`Trigger ${spell.label}`"
          @click="layout.openDialog(TriggerDialog, { preset: { type: 'trigger-spell', effect: spell.id } })"
        >
          Trigger
        </button>
        <button
          v-if="spell.hold === 'concentration'"
          class="compact"
          @click="layout.openDialog(ConcentrationDialog, { creature })"
        >
          Concentration save
        </button>
        <button
          class="compact"
          :aria-label="`Dismiss ${spell.label}`"
          @click="campaign.act({ type: 'end-effect', effect: spell.id })"
        >
          Dismiss
        </button>
      </li>
    </ul>
    <p v-else class="small muted">
      No spell of theirs is running. Sustained, Concentration and dormant spells appear here.
    </p>
    <table v-if="creature.spells.length > 0" class="grid" aria-label="Spells known">
      <thead>
        <tr>
          <th scope="col">Spell</th>
          <th scope="col">As last cast</th>
          <th scope="col">Accessible</th>
          <th scope="col"><span class="unseen">Actions</span></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ name, summary, command }, index) in creature.spells" :key="name">
          <th scope="row">{{ name }}</th>
          <td class="muted">{{ summary }}</td>
          <td>
            <input
              type="checkbox"
              :checked="creature.detail.spells[index]?.accessible"
              :aria-label="`${name} is accessible`"
              @change="setAccess(name, $event)"
            />
          </td>
          <td class="actions">
            <button class="compact" :aria-label="`Cast ${name}`" @click="layout.openPanel('cast', command)">
              Cast
            </button>
            <button class="quiet compact" :aria-label="`Edit ${name}`" @click="editSpell(creature, name)">
              Edit
            </button>
            <button
              class="quiet compact"
              :aria-label="`Forget ${name}`"
              @click="campaign.act({ type: 'forget-spell', who: creature.id, spell: name })"
            >
              Forget
            </button>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
  <div class="row wrap">
    <LearnSpell :creature />
    <button v-if="creature.detail.caster" @click="layout.openDialog(CantripDialog, { creature })">
      Refresh cantrips
    </button>
    <span class="grow" />
    <button class="quiet" @click="layout.openDialog(FatigueDialog, { creature })">Fatigue</button>
  </div>
</template>

<style scoped src="./lists.css" />
