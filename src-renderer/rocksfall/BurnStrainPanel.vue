<script setup lang="ts">
import ActionForm from '../ui/ActionForm.vue'
import type { Caster, CommandOf } from './view'

defineProps<{ creature: Caster; preset?: CommandOf<'burn-strain'> }>()
</script>

<template>
  <ActionForm
    :command="creature.detail.strain > 0 ? { type: 'burn-strain', who: creature.id } : null"
    verb="Roll to burn strain"
    hint="There is no strain to burn off."
  >
    <p class="small muted stakes" tabindex="-1" data-first>
      A full-round action. Failing it sets off a wild surge{{
        creature.detail.source > 0 ? ` and loses all ${creature.detail.source} Source` : ''
      }}. An hour’s rest sheds 1 strain with no risk.
    </p>
  </ActionForm>
</template>

<style scoped>
/* It takes the focus only so that Enter rolls. */
.stakes {
  align-self: start;
  outline-width: 1px;
}
</style>
