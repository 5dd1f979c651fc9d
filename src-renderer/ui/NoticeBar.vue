<script setup lang="ts">
import { X } from '@lucide/vue'
import { useNotices } from '../state/notices'

const notices = useNotices()
</script>

<template>
  <div
    v-if="notices.notice"
    class="row notice"
    :class="notices.notice.tone"
    :role="notices.notice.tone === 'bad' ? 'alert' : 'status'"
  >
    <span class="grow">{{ notices.notice.text }}</span>
    <button v-if="notices.notice.offer" @click="notices.notice.offer.run()">
      {{ notices.notice.offer.label }}
    </button>
    <button class="quiet compact" aria-label="Dismiss" @click="notices.clear"><X /></button>
  </div>
</template>

<style scoped>
.notice {
  padding: var(--gap-2) var(--gap-2) var(--gap-2) var(--gap-3);
  border: 1px solid;
  border-radius: var(--radius-large);
  background: var(--good-wash);
}
.notice.bad {
  background: var(--bad-wash);
}
</style>
