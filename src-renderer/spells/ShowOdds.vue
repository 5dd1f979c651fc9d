<script setup lang="ts">
import { onUnmounted, ref, watch } from 'vue'
import type { ActionFormState } from '../state/action-form'
import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import { ask } from '../state/notices'
import CheckField from '../ui/CheckField.vue'

const { form } = defineProps<{ form: ActionFormState }>()
const campaign = useCampaign()
const layout = useLayout()
const showing = ref(false)

watch(
  () => (showing.value && !form.secret ? form.command : null),
  (command) => ask('show-odds', { command }),
)
watch([() => campaign.view.revision, () => layout.screen], () => (showing.value = false))
onUnmounted(() => showing.value && ask('show-odds', { command: null }))
</script>

<template>
  <CheckField v-if="!form.revisiting" v-model="showing" class="small" label="Show players the odds" />
</template>
