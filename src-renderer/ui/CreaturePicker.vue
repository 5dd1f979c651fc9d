<script setup lang="ts">
import CreatureName from './CreatureName.vue'

defineProps<{ label: string; creatures: readonly { id: string; name: string }[] }>()
const picked = defineModel<string[]>({ required: true })
</script>

<template>
  <div class="row picker" role="group" :aria-label="label">
    <span class="muted name" aria-hidden="true">{{ label }}</span>
    <div class="row wrap scroll grow options">
      <label v-for="creature in creatures" :key="creature.id" class="row option">
        <input v-model="picked" type="checkbox" :value="creature.id" />
        <CreatureName :name="creature.name" />
      </label>
    </div>
    <button
      v-if="creatures.length > 2"
      type="button"
      class="quiet compact"
      @click="picked = picked.length < creatures.length ? creatures.map(({ id }) => id) : []"
    >
      {{ picked.length < creatures.length ? 'All' : 'None' }}
    </button>
  </div>
</template>

<style scoped>
.picker {
  align-items: baseline;
}
.name {
  white-space: nowrap;
}
.options {
  gap: var(--gap-1);
  max-height: 8.6em;
}
.option {
  gap: 6px;
  max-width: 13em;
  padding: 3px var(--gap-2) 3px 6px;
  border-radius: var(--radius);
  background: var(--raised);
  font-size: var(--small);
  cursor: pointer;
}
.option:has(:checked) {
  background: var(--accent-wash);
}
</style>
