<script setup lang="ts">
import type { BackupReason, BackupsView } from '@api/files'
import { computed, nextTick, onMounted, ref, shallowRef, useTemplateRef } from 'vue'
import { useApp } from '../state/app'
import { useLayout } from '../state/layout'
import { ask, useNotices } from '../state/notices'
import AppDialog from '../ui/AppDialog.vue'

const REASONS: Record<BackupReason, string> = {
  opened: 'On opening',
  playing: 'During play',
  closed: 'On closing',
  overwritten: 'Before it was overwritten',
  offered: 'Overwritten, and on offer',
  'by-hand': 'At your request',
  'before-restore': 'Before a restore',
}
const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })

const app = useApp()
const form = useTemplateRef('form')
const view = shallowRef<BackupsView | null>(null)
const chosen = ref<string | null>(null)
const busy = ref('')
const backup = computed(() => view.value?.backups.find(({ id }) => id === chosen.value))

function when(takenAt: string): string {
  return dates.format(new Date(takenAt))
}

async function load(): Promise<void> {
  busy.value = 'Checking the backups…'
  view.value = await ask('backups')
  chosen.value = view.value?.suggested ?? null
  busy.value = ''
  await nextTick()
  const radios = [...(form.value?.querySelectorAll('input') ?? [])]
  const first = radios.find(({ checked }) => checked) ?? radios[0]
  first?.focus()
}

async function backUp(): Promise<void> {
  busy.value = 'Backing up…'
  await ask('back-up')
  await load()
}

async function restore(): Promise<void> {
  if (!backup.value || busy.value) return
  const { id, takenAt } = backup.value
  busy.value = 'Restoring…'
  const done = await ask('restore', { id })
  busy.value = ''
  if (!done) return
  useLayout().closeDialog()
  const kept = done.aside ? ` The file it replaced is kept as ${done.aside}` : ''
  useNotices().show({ text: `Restored the backup of ${when(takenAt)}.${kept}`, tone: 'good' })
}

onMounted(load)
</script>

<template>
  <AppDialog title="Backups" :width="820">
    <form ref="form" class="stack" @submit.prevent="restore">
      <p v-if="view" class="muted path">Checked copies of {{ view.path }}</p>
      <p v-if="view?.backups.length === 0" class="card">
        There are none yet. One is made when a campaign opens or closes, and every ten minutes of play.
      </p>
      <div v-else-if="view" class="scroll list">
        <table class="grid">
          <thead>
            <tr>
              <th>Made</th>
              <th>Why</th>
              <th>Game time</th>
              <th>Last action</th>
            </tr>
          </thead>
          <tbody>
            <tr
              v-for="{ id, takenAt, reason, elsewhere, last } in view.backups"
              :key="id"
              :class="{ chosen: id === chosen }"
              @click="chosen = id"
            >
              <td class="whole">
                <label class="row"
                  ><input v-model="chosen" type="radio" name="backup" :value="id" />{{ when(takenAt) }}</label
                >
              </td>
              <td class="whole">
                {{ REASONS[reason] }}
                <div v-if="id === view.suggested" class="small good">Latest good backup</div>
                <div v-if="elsewhere" class="small muted">From another place</div>
              </td>
              <td class="whole">{{ last ? `Session ${last.session} · ${last.time}` : '–' }}</td>
              <td>{{ last?.title ?? '–' }}</td>
            </tr>
          </tbody>
        </table>
      </div>
      <p class="small muted" role="status">
        {{ busy || 'Restoring keeps the present file first, so you can come back to it.' }}
      </p>
      <div class="row">
        <button
          v-if="view && view.path === app.view?.campaign?.path"
          type="button"
          :disabled="!!busy"
          @click="backUp"
        >
          Back up now
        </button>
        <button v-if="view?.backups.length" type="button" :title="view.folder" @click="ask('show-backups')">
          Show the folder
        </button>
        <span class="grow" />
        <button type="submit" class="primary" :disabled="!backup || !!busy">Restore this backup</button>
      </div>
    </form>
  </AppDialog>
</template>

<style scoped>
.path {
  overflow-wrap: anywhere;
}
.list {
  max-height: 52vh;
}
.whole {
  white-space: nowrap;
}
.chosen {
  background: var(--accent-wash);
}
</style>
