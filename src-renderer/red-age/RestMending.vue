<script setup lang="ts">
import { computed } from 'vue'
import type { Caster } from './types'

export type Mending = Partial<Caster['detail']['harm']>

const COLUMNS = [
  { key: 'hitPoints', label: 'Damage' },
  { key: 'restOnlyDamage', label: 'Rest-only damage' },
  { key: 'life', label: 'Life' },
  { key: 'fatigue', label: 'Fatigue' },
  { key: 'spiritFatigue', label: 'Spirit Fatigue' },
] as const

const { resting } = defineProps<{ resting: Caster[] }>()
const mending = defineModel<Record<string, Mending>>({ required: true })
const hurt = computed(() => resting.filter(({ detail }) => COLUMNS.some(({ key }) => detail.harm[key] > 0)))
const columns = computed(() =>
  COLUMNS.filter(({ key }) => resting.some(({ detail }) => detail.harm[key] > 0)),
)

function typed(id: string, key: keyof Mending, event: Event): void {
  const amount = (event.target as HTMLInputElement).valueAsNumber || undefined
  mending.value = { ...mending.value, [id]: { ...mending.value[id], [key]: amount } }
}

function mendAll(): void {
  mending.value = Object.fromEntries(hurt.value.map(({ id, detail }) => [id, { ...detail.harm }]))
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
      <tr v-for="{ id, name, detail } in hurt" :key="id">
        <th scope="row">{{ name }}</th>
        <td v-for="{ key, label } in columns" :key="key" class="figures muted">
          <template v-if="detail.harm[key] > 0">
            <input
              type="number"
              min="0"
              placeholder="0"
              :value="mending[id]?.[key]"
              :aria-label="`${label} mended for ${name}`"
              @input="typed(id, key, $event)"
            />
            of {{ detail.harm[key] }}
          </template>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped src="./lists.css" />
