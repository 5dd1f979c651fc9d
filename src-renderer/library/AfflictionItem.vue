<script setup lang="ts">
import type { ItemView } from '@api/library'
import { useLayout } from '../state/layout'
import KeyHint from '../ui/KeyHint.vue'

const { item } = defineProps<{ item: ItemView & { kind: 'afflictions' } }>()
const layout = useLayout()

function open(affliction: string): void {
  void layout.openDialog(() => import('../rocksfall/AfflictDialog.vue'), {
    preset: { type: 'afflict', targets: [], affliction },
  })
}
</script>

<template>
  <div class="row wrap">
    <button class="primary" @click="open(item.name)">Expose someone <KeyHint keys="Enter" /></button>
    <button @click="open(item.line)">Edit</button>
    <slot name="actions" />
  </div>
  <p>{{ item.line }}</p>
</template>
