import { mkdirSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { Handlers } from '../../api/call'
import type { fileCalls } from '../../api/files'
import { Problem } from '../../api/problem'
import { Campaign } from '../../campaign/campaign'
import { createSample, SAMPLES } from '../../campaign/samples'
import { writing } from '../../store/failure'
import { unusedPath } from '../../store/atomic-file'
import type { AppState } from '../app-state'
import { pickToOpen, pickToSave } from '../file-dialogs'
import { fileName } from '../file-name'
import { backupHandlers } from './backups'

const filters = [{ name: 'Wildsurge campaign', extensions: ['wildsurge'] }]

export function fileHandlers(state: AppState): Handlers<typeof fileCalls> {
  async function pickNewPath(title: string, name: string): Promise<string | null> {
    const filePath = await pickToSave(state, {
      title,
      filters,
      name: fileName(name, 'wildsurge'),
      fresh: true,
    })
    if (!filePath) return null
    return filePath.toLowerCase().endsWith('.wildsurge') ? filePath : `${filePath}.wildsurge`
  }

  return {
    async 'new-campaign'({ name, rules }) {
      const path = await pickNewPath('Where to keep the campaign', name)
      if (path) state.use(Campaign.create(path, { name, rules }))
    },
    async 'open-sample'({ rules }) {
      const folder = join(state.library.dataFolder, 'Samples')
      writing(folder, () => mkdirSync(folder, { recursive: true }))
      state.use(
        await createSample(unusedPath(join(folder, fileName(SAMPLES[rules].name, 'wildsurge'))), rules),
      )
    },
    async 'open-campaign'() {
      const [path] = await pickToOpen(state, { title: 'Open a campaign', filters })
      if (path) state.openPath(path)
    },
    async 'locate-campaign'() {
      const lost = state.troubledPath()
      const title = `Where is ${basename(lost)} now?`
      const [path] = await pickToOpen(state, { title, filters, folder: dirname(lost) })
      if (path && state.openPath(path) && path !== lost) state.forget(lost)
    },
    'forget-campaign': () => state.forget(state.troubledPath()),
    'open-recent'({ path }) {
      if (!state.settings.values.recent.some((recent) => recent.path === path))
        throw new Problem('bad-input', 'That is not a recent campaign.')
      state.openPath(path)
    },
    'reopen-campaign': () => void state.openPath(state.open.store.path),
    'dismiss-trouble': () => state.dismiss(),
    async 'save-copy'({ goOn }) {
      const campaign = state.open
      const path = await pickNewPath('Where to save the copy', `${campaign.world.name} (copy)`)
      if (!path) return null
      const { revision } = await state.backups.saveCopy(campaign, path)
      if (!goOn) return path
      if (revision !== state.campaign?.present.revision)
        throw new Problem(
          'stale-copy',
          `${path} is saved, but the campaign changed meanwhile. Save another copy.`,
        )
      state.use(Campaign.open(path))
      return path
    },
    'close-campaign': () => state.use(null),
    'recent-campaigns': () => state.settings.values.recent,
    ...backupHandlers(state),
  }
}
