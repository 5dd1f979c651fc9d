<script setup lang="ts">
import { ask, useNotices } from '../state/notices'
import TroubleBox from '../ui/TroubleBox.vue'
import { useLibrary } from './library'
import { useLibraryQuery } from './query'

const library = useLibrary()
const { reply: trouble } = useLibraryQuery('library-trouble', () => undefined)

async function restore(): Promise<void> {
  const text = await ask('restore-library')
  library.version++
  if (text) useNotices().show({ text, tone: 'good' })
}
</script>

<template>
  <TroubleBox
    v-if="trouble"
    label="Trouble with the library"
    :message="`${trouble.message} Your campaigns do not need it, so play can go on.`"
  >
    <button v-if="trouble.remedy" type="button" class="primary" @click="restore">
      {{
        trouble.remedy === 'start-again'
          ? 'Start again with what is sound'
          : `Restore the backup of ${new Date(trouble.remedy.backup).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}`
      }}
    </button>
  </TroubleBox>
</template>
