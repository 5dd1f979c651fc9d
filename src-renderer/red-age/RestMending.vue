<script setup lang="ts">
import { computed } from 'vue'
import type { Caster } from './types'

type Harm = Caster['detail']['harm'] & { hitPoints: number }
export type Mending = Partial<Harm>

const COLUMNS = [
  { key: 'hitPoints', label: 'Damage' },
  { key: 'restOnlyDamage', label: 'Rest-only damage' },
  { key: 'life', label: 'Life' },
  { key: 'fatigue', label: 'Fatigue' },
  { key: 'spiritFatigue', label: 'Spirit Fatigue' },
] as const

const { resting } = defineProps<{ resting: Caster[] }>()
const mending = defineModel<Record<string, Mending>>({ required: true })
const harmOf = ({ wounds, detail }: Caster): Harm => ({ hitPoints: wounds, ...detail.harm })
const all = computed(() => resting.map((one) => ({ ...one, harm: harmOf(one) })))
const hurt = computed(() => all.value.filter(({ harm }) => COLUMNS.some(({ key }) => harm[key] > 0)))
const columns = computed(() => COLUMNS.filter(({ key }) => all.value.some(({ harm }) => harm[key] > 0)))

function typed(id: string, key: keyof Mending, event: Event): void {
  const amount = (event.target as HTMLInputElement).valueAsNumber || undefined
  mending.value = { ...mending.value, [id]: { ...mending.value[id], [key]: amount } }
}

function mendAll(): void {
  mending.value = Object.fromEntries(hurt.value.map(({ id, harm }) => [id, { ...harm }]))
}
</script>

<template>
  <table v-if="hurt.length > 0" class="grid" aria-label="What the rest mends">
    <thead>
      <tr>
        <th scope="col">
          How much does the rest mend?
          <button type="button" class="compact" @click="mendAll">Everything</button>
        </th>
        <th v-for="{ key, label } in columns" :key="key" scope="col">{{ label }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ id, name, harm } in hurt" :key="id">
        <th scope="row">{{ name }}</th>
        <td v-for="{ key, label } in columns" :key="key" class="figures muted">
          <template v-if="harm[key] > 0">
            <input
              type="number"
              min="0"
              placeholder="0"
              :value="mending[id]?.[key]"
              :aria-label="`${label} mended for ${name}`"
              @input="typed(id, key, $event)"
            />
            of {{ harm[key] }}
          </template>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped src="./lists.css" />
