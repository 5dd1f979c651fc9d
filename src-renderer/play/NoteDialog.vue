<script setup lang="ts">
import { ref } from 'vue'
import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import AppDialog from '../ui/AppDialog.vue'
import CheckField from '../ui/CheckField.vue'
import KeyHint from '../ui/KeyHint.vue'
import SelectField from '../ui/SelectField.vue'

const campaign = useCampaign()
const layout = useLayout()
const text = ref('')
const who = ref('')
const secret = ref(false)

async function save(): Promise<void> {
  if (!text.value.trim()) return
  if (
    await campaign.act(
      { type: 'note', text: text.value, who: who.value || undefined },
      { secret: secret.value },
    )
  )
    layout.closeDialog()
}
</script>

<template>
  <AppDialog title="Write a note">
    <form class="stack" @submit.prevent="save">
      <label class="field above"
        >Note
        <textarea
          v-model="text"
          rows="4"
          placeholder="Shift Enter starts a new line"
          @keydown.enter.exact.prevent="save"
        />
      </label>
      <div class="row wrap">
        <SelectField
          v-model="who"
          label="About"
          :options="[
            { value: '', label: 'Nobody' },
            ...campaign.present.map(({ id, name }) => ({ value: id, label: name })),
          ]"
        />
        <CheckField v-model="secret" label="Private" class="grow" />
        <button type="submit" class="primary" :disabled="!text.trim()">
          Add note <KeyHint keys="Enter" />
        </button>
      </div>
    </form>
  </AppDialog>
</template>
