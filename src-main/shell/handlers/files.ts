import { app, dialog } from 'electron'
import { existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Handlers } from '../../api/call'
import type { fileCalls } from '../../api/files'
import { Problem } from '../../api/problem'
import { Campaign } from '../../campaign/campaign'
import { createSample, SAMPLES } from '../../campaign/samples'
import type { Desk } from '../desk'
import { fileName } from '../file-name'

const filters = [{ name: 'Wildsurge campaign', extensions: ['wildsurge'] }]

function unusedPath(folder: string, name: string): string {
  for (let copy = 1; ; copy++) {
    const path = join(folder, fileName(copy === 1 ? name : `${name} ${copy}`, 'wildsurge'))
    if (!existsSync(path)) return path
  }
}

export function fileHandlers(desk: Desk): Handlers<typeof fileCalls> {
  return {
    async 'new-campaign'({ name, rules }) {
      const defaultPath = unusedPath(app.getPath('documents'), name)
      const { canceled, filePath } = await dialog.showSaveDialog(desk.parent, {
        title: 'Where to keep the campaign',
        defaultPath,
        filters,
      })
      if (!canceled)
        desk.use(
          Campaign.create(filePath.endsWith('.wildsurge') ? filePath : `${filePath}.wildsurge`, {
            name,
            rules,
          }),
        )
    },
    async 'open-sample'({ rules }) {
      const folder = join(app.getPath('userData'), 'Samples')
      mkdirSync(folder, { recursive: true })
      desk.use(await createSample(unusedPath(folder, SAMPLES[rules].name), rules))
    },
    async 'open-campaign'() {
      const [path] = (
        await dialog.showOpenDialog(desk.parent, {
          title: 'Open a campaign',
          filters,
          properties: ['openFile'],
        })
      ).filePaths
      if (path) desk.openPath(path)
    },
    'open-recent'({ path }) {
      if (!desk.settings.values.recent.some((recent) => recent.path === path))
        throw new Problem('bad-input', 'That is not a recent campaign.')
      desk.openPath(path)
    },
    'close-campaign': () => desk.use(null),
    'recent-campaigns': () => desk.settings.values.recent,
  }
}
