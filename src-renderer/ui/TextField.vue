<script setup lang="ts">
import { useId } from 'vue'

defineOptions({ inheritAttrs: false })
defineProps<{ label: string; above?: boolean; grow?: boolean; suggestions?: readonly string[] }>()
const value = defineModel<string>({ required: true })
const list = useId()
</script>

<template>
  <label class="field" :class="{ above, grow }">
    {{ label }}
    <input
      v-bind="$attrs"
      v-model="value"
      :class="{ grow: grow && !above }"
      :list="suggestions && list"
      autocomplete="off"
    />
    <datalist v-if="suggestions" :id="list">
      <option v-for="suggestion in suggestions" :key="suggestion" :value="suggestion" />
    </datalist>
  </label>
</template>
