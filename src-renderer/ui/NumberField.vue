<script setup lang="ts">
defineOptions({ inheritAttrs: false })
defineProps<{ label: string; above?: boolean }>()
/** Undefined while it is blank. */
const value = defineModel<number | undefined>()

function typed(event: Event): void {
  const { valueAsNumber } = event.target as HTMLInputElement
  value.value = Number.isNaN(valueAsNumber) ? undefined : valueAsNumber
}
</script>

<template>
  <label class="field" :class="{ above }"
    >{{ label }} <input v-bind="$attrs" type="number" :value="value" @input="typed"
  /></label>
</template>
