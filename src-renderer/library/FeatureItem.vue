<script setup lang="ts">
import type { ItemView } from '@api/library'
import { useLayout } from '../state/layout'
import KeyHint from '../ui/KeyHint.vue'

const { item } = defineProps<{ item: ItemView & { kind: 'features' } }>()
const layout = useLayout()

function open(feature: string): void {
  void layout.openDialog(() => import('../rocksfall/FeatureDialog.vue'), {
    preset: { type: 'give-feature', targets: [], feature },
  })
}
</script>

<template>
  <div class="row wrap">
    <button class="primary" @click="open(item.line)">Give or edit it <KeyHint keys="Enter" /></button>
    <slot name="actions" />
  </div>
  <p>{{ item.line }}</p>
</template>
