import { basename } from 'node:path'
import type { Handlers } from '../../api/call'
import type { Changed, ItemKind, ItemRef, libraryCalls } from '../../api/library'
import { Problem } from '../../api/problem'
import { afflictionItem, afflictionOffers } from '../../library/afflictions'
import { featureItem } from '../../library/features'
import { fromCampaign, withMending } from '../../library/from-campaign'
import type { Import } from '../../library/import/import'
import { npcOffers, readPasted } from '../../library/offers'
import { troubleWith } from '../../library/trouble'
import { itemView, libraryView, sectionsOf } from '../../library/views'
import type { AppState } from '../app-state'
import { pickToOpen, pickToSave } from '../file-dialogs'
import type { LibraryJob } from '../link'
import { rosterFilters } from './roster'

export function libraryHandlers(state: AppState): Handlers<typeof libraryCalls> {
  const { library } = state
  const refTo = (kind: ItemKind, name: string): ItemRef => ({ kind, rules: state.open.rules.id, name })
  /** The files of an import that was refused for its faulty items. */
  let refused: Import['files'] = []

  async function run<Value>(job: LibraryJob): Promise<Value> {
    const result = await state.shell.runLibraryJob(job)
    if (result.ok) return result.value as Value
    throw new Problem(result.code, result.message, result.overridable)
  }

  return {
    library: ({ kind, query }) => libraryView(library, state.open.rules.id, kind, query),
    'library-item': ({ kind, name }) => itemView(library, refTo(kind, name)),
    'library-sheet': ({ values }) => sectionsOf(state.open.rules.id, values),
    'library-trouble': () => troubleWith(library),
    'restore-library': () => library.restore(),
    async 'import-to-library'({ files: wanted }) {
      const picking = { title: 'Import to the library', filters: rosterFilters, several: true }
      const files =
        wanted === 'choose' ? await pickToOpen(state, picking) : wanted === 'again' ? refused : wanted
      if (files.length === 0) return null
      state.push('library-progress', 0)
      refused = files
      const changed = await run<Changed>({
        import: { files, rules: state.open.rules.id, skipBad: wanted === 'again' },
      })
      refused = []
      return changed
    },
    async 'export-library'() {
      const filters = [{ name: 'Wildsurge library', extensions: ['json'] }]
      const path = await pickToSave(state, {
        title: 'Export the library',
        filters,
        name: 'Wildsurge library.json',
      })
      if (path) await run({ exportTo: path })
      return path && basename(path)
    },
    'save-to-library': (saveable) => library.save(fromCampaign(state.open, saveable)),
    'mend-in-library': ({ who }) => library.save(withMending(library, state.open, who)),
    'remove-from-library': ({ kind, names }) => library.remove(names.map((name) => refTo(kind, name))),
    'affliction-offers': ({ query }) => afflictionOffers(library, query),
    'keep-affliction': ({ line }) => library.save({ afflictions: [afflictionItem(line)] }),
    'keep-feature': ({ line }) => library.save({ features: [featureItem(line)] }),
    'npc-offers': ({ text }) => npcOffers(library, state.shown, text),
    'read-creatures': ({ text }) => readPasted(library, state.open.rules.id, text),
    'undo-library': ({ change }) => library.undo(change),
    'redo-library': ({ change }) => library.redo(change),
  }
}
