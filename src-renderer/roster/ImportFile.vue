<script setup lang="ts">
import type { ImportPreview, PreviewFile } from '@api/roster'
import { X } from '@lucide/vue'
import { ref } from 'vue'
import ColumnMapping from './ColumnMapping.vue'
import { useImporting } from './importing'

const { file } = defineProps<{ file: PreviewFile; fields: ImportPreview['fields'] }>()
const importing = useImporting()
const mapping = ref(file.errors.length > 0)
</script>

<template>
  <li class="file">
    <div class="row">
      <strong class="clip" :title="file.name">{{ file.name }}</strong>
      <span v-if="file.errors.length > 0" class="chip bad figures">Left out</span>
      <span v-else class="muted figures">{{ file.summary }}</span>
      <span class="grow" />
      <button v-if="file.sheet" class="compact" :aria-expanded="mapping" @click="mapping = !mapping">
        Match columns
      </button>
      <button class="quiet compact" :aria-label="`Remove ${file.name}`" @click="importing.remove([file.id])">
        <X />
      </button>
    </div>
    <p v-for="error in file.errors" :key="error" class="bad" role="alert">{{ error }}</p>
    <p v-for="warning in file.warnings" :key="warning" class="small warn">Warning: {{ warning }}</p>
    <ColumnMapping v-if="file.sheet && mapping" :file="file.id" :sheet="file.sheet" :fields />
  </li>
</template>

<style scoped>
.file {
  padding: var(--gap-1) var(--gap-1) var(--gap-1) var(--gap-2);
  border: 1px solid var(--line);
  border-radius: var(--radius);
}
.chip {
  flex: none;
}
</style>
