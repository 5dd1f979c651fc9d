<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import AppDialog from '../ui/AppDialog.vue'
import { secretsOf, unknownText, type Secret } from './secrets'

const { first } = defineProps<{
  /** The creature whose secrets head the list. */
  first: string | null
}>()
const campaign = useCampaign()
const layout = useLayout()
const leads = ({ about }: Secret): number => Number(about.includes(first ?? ''))
const secrets = computed(() => secretsOf(campaign.view).toSorted((a, b) => leads(b) - leads(a)))
const moved = computed(() => campaign.party.filter(({ movedBySecrets }) => movedBySecrets.length > 0))
let sending = false

/** Once only: the second click of a double click would reveal the secret that moved up the list. */
async function reveal({ command }: Secret): Promise<void> {
  if (sending) return
  sending = true
  if (await campaign.act(command)) layout.closeDialog()
  else sending = false
}
</script>

<template>
  <AppDialog title="What the players do not know">
    <p v-if="secrets.length === 0" class="muted">Nobody is hidden, and no effect or number is secret.</p>
    <ul v-else class="stack">
      <li v-for="(secret, index) in secrets" :key="JSON.stringify(secret.command)" class="row">
        <div class="grow">
          <strong>{{ secret.name }}</strong>
          <p v-for="text in secret.details" :key="text" class="small muted">{{ text }}</p>
        </div>
        <button
          :aria-label="`Reveal ${secret.name}`"
          :data-first="index === 0 || undefined"
          @click="reveal(secret)"
        >
          Reveal
        </button>
      </li>
    </ul>
    <section v-if="moved.length > 0" aria-label="What these do to the cards">
      <h3 class="heading">What these do to the cards</h3>
      <template v-for="{ id, name, movedBySecrets } in moved" :key="id">
        <p v-for="one in movedBySecrets" :key="one.label" class="small muted">
          {{ name }} · {{ unknownText(one) }}
        </p>
      </template>
    </section>
  </AppDialog>
</template>

<style scoped>
ul {
  margin: 0;
  padding: 0;
  list-style: none;
}
</style>
