<script setup lang="ts" generic="Value extends string | number">
import { useId } from 'vue'

defineOptions({ inheritAttrs: false })
defineProps<{ label: string; above?: boolean; options: readonly { value: Value; label: string }[] }>()
const value = defineModel<Value>({ required: true })
const name = useId()
</script>

<template>
  <label class="field" :class="{ above }">
    <span :id="name">{{ label }}</span>
    <select v-bind="$attrs" v-model="value" :aria-labelledby="name">
      <option v-for="option in options" :key="option.value" :value="option.value">{{ option.label }}</option>
    </select>
  </label>
</template>
