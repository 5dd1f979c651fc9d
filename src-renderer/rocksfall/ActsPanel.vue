<script setup lang="ts">
import { computed } from 'vue'
import ActList from './ActList.vue'
import { useActs } from './acts'
import UseForm from './UseForm.vue'
import type { Caster, CommandOf } from './view'

const { creature, preset } = defineProps<{ creature: Caster; preset?: CommandOf<'use'> }>()
const listed = useActs(() => creature.id)
const chosen = computed(() => {
  const what = preset?.what.toLowerCase()
  const uses = listed.value?.acts.filter(({ command }) => command.type === 'use') ?? []
  const named = uses.filter(({ label }) => what && label.toLowerCase().includes(what))
  return named.find(({ label }) => label.toLowerCase() === what) ?? named[0]
})
</script>

<template>
  <UseForm v-if="preset && chosen" :creature :preset :act="chosen" />
  <ActList v-else-if="listed" :creature :listed />
  <p v-else class="muted">Reading the sheet…</p>
</template>
