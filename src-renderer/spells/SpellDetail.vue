<script setup lang="ts">
import type { SpellView, Verdict } from '@api/spells'
import { useLibrary } from '../library/library'
import { useCampaign } from '../state/campaign'
import { useQuery } from '../state/query'
import SelectField from '../ui/SelectField.vue'
import { openCast, priceText } from './cast'
import { useSpellEditing } from './editing'
import { VERDICT_OPTIONS, VERDICTS } from './verdicts'

const { name, caster } = defineProps<{ name: string; caster: string | null }>()
const campaign = useCampaign()
const library = useLibrary()
const editor = useSpellEditing()
const spell = useQuery('spell', () => ({ name, who: caster, version: library.version }))

function rule(verdict: Verdict): void {
  void campaign.act({ type: 'rule-on-spell', spell: name, verdict })
}

function remove({ origin }: SpellView): void {
  void (origin === 'campaign'
    ? campaign.act({ type: 'drop-spell-copy', spell: name })
    : library.remove('spells', [name]))
}
</script>

<template>
  <article class="stack scroll spell" tabindex="0" :aria-label="name">
    <template v-if="spell">
      <div class="row">
        <h2 class="grow">{{ spell.name }}</h2>
        <button v-if="spell.origin !== 'catalogue'" class="quiet" @click="remove(spell)">Remove</button>
        <button @click="editor.edit(spell.entry, spell.origin === 'library' ? spell.name : null)">
          {{ spell.origin === 'catalogue' ? 'Make it my own' : 'Edit' }}
        </button>
        <button class="primary" :disabled="!caster" @click="openCast(spell, caster)">Cast</button>
      </div>
      <p class="muted">{{ [spell.heading, priceText(spell)].filter(Boolean).join(' · ') }}</p>
      <p v-if="spell.entry.summary" class="summary">{{ spell.entry.summary }}</p>
      <h3 class="heading">
        {{ spell.verdict ? `At caster level ${spell.casterLevel}` : `At Power ${spell.level}` }}
      </h3>
      <dl class="facts">
        <template v-for="(fact, label) in spell.facts" :key="label">
          <dt class="muted">{{ label }}</dt>
          <dd>{{ fact }}</dd>
        </template>
        <dt class="muted">Applied</dt>
        <dd v-if="spell.applied">
          <p v-for="line in spell.outcomes" :key="line">{{ line }}</p>
        </dd>
        <dd v-else>Only its timer and its save. The rest is yours.</dd>
        <template v-if="spell.entry.byHand">
          <dt class="muted">Left to you</dt>
          <dd>{{ spell.entry.byHand }}</dd>
        </template>
      </dl>
      <template v-if="spell.verdict">
        <h3 class="heading">Verdict</h3>
        <p>
          <span class="chip" :class="VERDICTS[spell.entry.verdict].tone">{{
            VERDICTS[spell.entry.verdict].label
          }}</span>
          {{ spell.reason }}
          <span v-if="spell.origin === 'catalogue'" class="muted">
            This is a model-labelled ruling of ours, not the author’s.
          </span>
        </p>
        <SelectField
          :model-value="spell.verdict"
          label="In this campaign"
          :options="VERDICT_OPTIONS"
          @update:model-value="rule"
        />
      </template>
      <p v-if="spell.entry.text" class="text">{{ spell.entry.text }}</p>
      <p v-if="spell.origin !== 'library'" class="small muted">
        {{
          spell.book
            ? `Facts from Paizo’s Pathfinder Roleplaying Game: ${spell.book}. The words are ours.`
            : spell.origin === 'catalogue'
              ? 'An example of ours. It is not the author’s.'
              : 'This is the campaign’s own copy. The library no longer has it.'
        }}
      </p>
    </template>
  </article>
</template>

<style scoped>
.spell {
  outline-offset: -2px;
}
h2 {
  font-size: var(--title);
}
h3 {
  margin-top: var(--gap-2);
}
.summary {
  font-size: var(--large);
}
.facts {
  display: grid;
  grid-template-columns: max-content 1fr;
  gap: var(--gap-1) var(--gap-4);
}
.text {
  padding-top: var(--gap-2);
  border-top: 1px solid var(--line);
  white-space: pre-wrap;
}
</style>
