import { app, dialog } from 'electron'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Handlers } from '../../api/call'
import type { fileCalls } from '../../api/files'
import { Problem } from '../../api/problem'
import { Campaign } from '../../campaign/campaign'
import { createSample, SAMPLES } from '../../campaign/samples'
import { writing } from '../../store/failure'
import { unusedPath } from '../../store/place'
import type { Desk } from '../desk'
import { fileName } from '../file-name'
import { backupHandlers } from './backups'

const filters = [{ name: 'Wildsurge campaign', extensions: ['wildsurge'] }]

export function fileHandlers(desk: Desk): Handlers<typeof fileCalls> {
  async function pickNewPath(title: string, name: string): Promise<string | null> {
    const defaultPath = unusedPath(join(app.getPath('documents'), fileName(name, 'wildsurge')))
    const { canceled, filePath } = await dialog.showSaveDialog(desk.parent, { title, defaultPath, filters })
    if (canceled) return null
    return filePath.endsWith('.wildsurge') ? filePath : `${filePath}.wildsurge`
  }

  return {
    async 'new-campaign'({ name, rules }) {
      const path = await pickNewPath('Where to keep the campaign', name)
      if (path) desk.use(Campaign.create(path, { name, rules }))
    },
    async 'open-sample'({ rules }) {
      const folder = join(app.getPath('userData'), 'Samples')
      writing(folder, () => mkdirSync(folder, { recursive: true }))
      desk.use(
        await createSample(unusedPath(join(folder, fileName(SAMPLES[rules].name, 'wildsurge'))), rules),
      )
    },
    async 'open-campaign'() {
      const { filePaths } = await dialog.showOpenDialog(desk.parent, {
        title: 'Open a campaign',
        filters,
        properties: ['openFile'],
      })
      if (filePaths[0]) desk.openPath(filePaths[0])
    },
    'open-recent'({ path }) {
      if (!desk.settings.values.recent.some((recent) => recent.path === path))
        throw new Problem('bad-input', 'That is not a recent campaign.')
      desk.openPath(path)
    },
    'reopen-campaign': () => void desk.openPath(desk.open.store.path),
    'dismiss-trouble'() {
      desk.refusal = null
      desk.publish()
    },
    async 'save-copy'({ goOn }) {
      const campaign = desk.open
      const path = await pickNewPath('Where to save the copy', `${campaign.world.name} (copy)`)
      if (!path) return null
      const { revision } = await desk.backups.saveCopy(campaign, path)
      if (!goOn) return path
      if (revision !== desk.campaign?.present.revision)
        throw new Problem(
          'stale-copy',
          `${path} is saved, but the campaign changed meanwhile. Save another copy.`,
        )
      desk.use(Campaign.open(path))
      return path
    },
    'close-campaign': () => desk.use(null),
    'recent-campaigns': () => desk.settings.values.recent,
    ...backupHandlers(desk),
  }
}
