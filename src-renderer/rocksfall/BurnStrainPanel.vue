<script setup lang="ts">
import ActionForm from '../ui/ActionForm.vue'
import type { Caster, CommandOf } from './view'

defineProps<{ creature: Caster; preset?: CommandOf<'burn-strain'> }>()
</script>

<template>
  <ActionForm :command="{ type: 'burn-strain', who: creature.id }" verb="Roll to burn strain">
    <p class="muted" tabindex="-1" data-first>
      A full-round action. Strain is {{ creature.detail.strain }} of {{ creature.detail.maxStrain }}, and
      {{ creature.detail.source }} Source is at stake.
    </p>
  </ActionForm>
</template>
