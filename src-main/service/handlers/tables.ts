import { basename } from 'node:path'
import type { Handlers } from '../../api/call'
import type { tableCalls } from '../../api/tables'
import { consequenceKinds } from '../../campaign/tables/consequences'
import { checkDraft, draftOf } from '../../campaign/tables/draft'
import { tableById, tableList, tableRolls, tableView } from '../../campaign/tables/views'
import { tablesOf } from '../../rules/tables/roll-table'
import type { AppState } from '../app-state'
import { pickToOpen, pickToSave } from '../file-dialogs'
import { fileName } from '../file-name'

const filters = [{ name: 'Wildsurge tables', extensions: ['json'] }]

export function tableHandlers(state: AppState): Handlers<typeof tableCalls> {
  return {
    'table-list': () => tableList(state.shown),
    table: (asked) => tableView(state.shown, asked),
    'table-rolls': () => tableRolls(state.shown),
    'consequence-kinds': () => consequenceKinds(state.open.rules),
    'table-draft': ({ table }) => draftOf(tableById(state.open, table)),
    'check-table': (draft) => checkDraft(state.open, draft),
    async 'read-table-rows'({ text }) {
      const { readPaste } = await import('../../campaign/tables/paste')
      return readPaste(text, tablesOf(state.open))
    },
    async 'export-tables'({ table }) {
      const { world, rules } = state.open
      const name = table ? tableById(state.open, table).name : world.name
      const filePath = await pickToSave(state, {
        title: 'Export tables',
        filters,
        name: fileName(name, 'tables.json'),
      })
      if (!filePath) return null
      const { writeTableFile } = await import('../../campaign/tables/file')
      await writeTableFile(filePath, { world, rules }, table)
      return basename(filePath)
    },
    async 'pick-table-file'() {
      const [path] = await pickToOpen(state, { title: 'Import tables', filters })
      const { playableHere, readTableFile } = await import('../../campaign/tables/file')
      return path ? playableHere(state.open, await readTableFile(path)) : null
    },
  }
}
