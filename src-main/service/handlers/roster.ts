import { basename } from 'node:path'
import type { Handlers } from '../../api/call'
import { Problem } from '../../api/problem'
import type { rosterCalls } from '../../api/roster'
import type { Inbox } from '../../campaign/roster/inbox'
import type { AppState } from '../app-state'
import { pickToOpen, pickToSave } from '../file-dialogs'
import { fileName } from '../file-name'

export const rosterFilters = [
  { name: 'Rosters', extensions: ['csv', 'tsv', 'txt', 'md', 'xlsx', 'ods', 'json', 'db', 'por', 'xml'] },
  { name: 'All files', extensions: ['*'] },
]

export function rosterHandlers(state: AppState): Handlers<typeof rosterCalls> {
  let loaded: Promise<Inbox> | undefined
  const inbox = (): Promise<Inbox> =>
    (loaded ??= import('../../campaign/roster/inbox').then(({ Inbox }) => new Inbox()))

  async function save(name: string, extension: string, content: string | Uint8Array): Promise<string | null> {
    const filePath = await pickToSave(state, {
      title: `Where to save ${name}`,
      name: fileName(name, extension),
      filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
    })
    if (!filePath) return null
    await (await import('../../store/save-whole')).saveWhole(filePath, Buffer.from(content))
    return basename(filePath)
  }

  return {
    async 'choose-rosters'() {
      const filePaths = await pickToOpen(state, {
        title: 'Import roster',
        filters: rosterFilters,
        several: true,
      })
      return (await inbox()).addPaths(filePaths)
    },
    'offer-roster': async ({ name, content }) => (await inbox()).add(name, content),
    'forget-rosters': async ({ ids }) => (await inbox()).forget(ids),
    'preview-import': async ({ page, ...choices }) => (await inbox()).preview(state.open, choices, page),
    async 'import-rosters'({ revision, ...choices }) {
      const campaign = state.open
      if (state.shown !== campaign)
        throw new Problem('correcting', 'A roster is imported into the present. Stop correcting first.')
      const command = await (await inbox()).command(campaign, choices)
      if (campaign !== state.open || revision !== campaign.present.revision)
        throw new Problem('stale', 'The campaign changed before that arrived.')
      campaign.act({ command, roller: 'app' })
      state.publish()
    },
    async 'export-roster'(options) {
      const { exportRoster } = await import('../../campaign/roster/export')
      return save(`${state.open.world.name} roster`, options.format, exportRoster(state.open, options))
    },
    async 'save-risk-cards'() {
      const { riskCards } = await import('../../campaign/views/risk-cards')
      return save(
        `${state.open.world.name} risk cards`,
        'pdf',
        await state.shell.printPdf(riskCards(state.open)),
      )
    },
    async 'save-roster-template'() {
      const { rosterTemplate } = await import('../../roster/own')
      const { id, name } = state.open.rules
      return save(`${name} roster template`, 'csv', rosterTemplate(id))
    },
  }
}
