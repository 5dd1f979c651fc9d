<script setup lang="ts">
import type { CreatureView } from '@api/views'
import AttackForm from './AttackForm.vue'
import AttackSetUp from './AttackSetUp.vue'
import type { CommandOf } from '../state/commands'

defineProps<{ creature: CreatureView; preset?: CommandOf<'attack'> }>()
</script>

<template>
  <p v-if="creature.combat?.unread.length" class="small warn">
    Not read as an attack, so yours to roll: {{ creature.combat.unread.join('; ') }}
  </p>
  <AttackForm v-if="creature.combat?.routines.length" :creature :preset />
  <AttackSetUp v-else :creature />
</template>
