import type { InputOf } from '@api/contract'
import type { Changed, ItemKind, Saveable } from '@api/library'
import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import { listen } from '../state/bridge'
import { useCampaign } from '../state/campaign'
import { ask, useNotices } from '../state/notices'

type Files = InputOf<'import-to-library'>['files']

/** A dropped file crosses to the service whole. One that is picked is read from the disk there. */
const LARGEST_DROPPED = 20 * 2 ** 20

/** Changes to the library. An import outlives the screen, so that the GM can go on playing. */
export const useLibrary = defineStore('library', () => {
  const notices = useNotices()
  const campaign = useCampaign()
  /** Rises whenever the library may have changed. */
  const version = ref(0)
  /** From 0 to 1; null while no import is running. */
  const progress = ref<number | null>(null)
  const warnings = shallowRef<string[]>([])
  /** The latest change made or taken back here, and where the campaign stood then. */
  const latest = shallowRef<{ change: number; revision: number; takenBack?: boolean } | null>(null)
  let busy = false
  listen('library-progress', (share) => busy && (progress.value = share))

  function tell(changed: Changed | null, otherwise?: { label: string; run(): unknown }): void {
    version.value++
    if (!changed) return
    const { text, change } = changed
    warnings.value = changed.warnings
    latest.value = change === null ? null : { change, revision: campaign.view.revision }
    const offer = change === null ? otherwise : { label: 'Take it back', run: (): unknown => undo(change) }
    const more = changed.warnings.length > 0 ? ' See the warnings in the Library.' : ''
    notices.show({ text: text + more, tone: 'good', offer })
  }

  async function undo(change: number): Promise<void> {
    const changed = await ask('undo-library', { change })
    tell(changed, { label: 'Redo', run: () => redo(change) })
    if (changed) latest.value = { change, revision: campaign.view.revision, takenBack: true }
  }

  async function redo(change: number): Promise<void> {
    tell(await ask('redo-library', { change }))
  }

  async function save(saveable: Saveable): Promise<void> {
    tell(await ask('save-to-library', saveable))
  }

  async function remove(kind: ItemKind, names: string[]): Promise<void> {
    tell(await ask('remove-from-library', { kind, names }))
  }

  async function importFiles(files: Files): Promise<void> {
    if (busy)
      return notices.show({ text: 'One import is under way. Try again when it is done.', tone: 'bad' })
    busy = true
    // Straight to the bridge, since `call` would turn the bytes into JSON.
    const result = await window.wildsurge.call('import-to-library', { files })
    busy = false
    progress.value = null
    if (result.ok) return tell(result.value)
    const offer = { label: 'Import the rest', run: (): unknown => importFiles('again') }
    notices.show({
      text: `${result.message} Nothing was imported.`,
      tone: 'bad',
      offer: result.overridable ? offer : undefined,
    })
  }

  async function importDropped(files: File[]): Promise<void> {
    const large = files.find(({ size }) => size > LARGEST_DROPPED)
    if (large) return notices.show({ text: `${large.name} is too large to drop. Use Import.`, tone: 'bad' })
    const read = files.map(async (file) => ({ name: file.name, bytes: await file.bytes() }))
    await Promise.all(read).then(importFiles, () =>
      notices.show({
        text: 'That cannot be read. If it is a folder, drop the files inside it.',
        tone: 'bad',
      }),
    )
  }

  /** The byte-order mark leaves no doubt about the encoding. */
  function importText(text: string): Promise<void> {
    return importDropped([new File(['\ufeff', text], 'Pasted text')])
  }

  async function exportAll(): Promise<void> {
    const name = await ask('export-library')
    if (name) notices.show({ text: `Exported the library to ${name}.`, tone: 'good' })
  }

  return {
    version,
    progress,
    warnings,
    latest,
    tell,
    undo,
    redo,
    save,
    remove,
    importFiles,
    importDropped,
    importText,
    exportAll,
  }
})
