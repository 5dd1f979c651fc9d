import { app } from 'electron'
import { uniq } from 'es-toolkit'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Licence } from '../api/app'
import { built } from './pages'

/** The build writes a file of notices for each bundle, with a heading for each package in it. */
function bundled(): Licence[] {
  const files = ['main', 'renderer'].flatMap((folder) =>
    readdirSync(built(folder))
      .filter((name) => name.startsWith('third-party-licenses'))
      .map((name) => readFileSync(built(folder, name), 'utf8')),
  )
  const notices = files.flatMap((file) => file.split(/^## (?=\S+ - \d)/m).slice(1))
  return notices.map((notice) => {
    const [name = '', ...lines] = notice.split('\n')
    return { name, text: lines.join('\n').trim() }
  })
}

export function licences(): Licence[] {
  const own = (name: string): string => readFileSync(join(app.getAppPath(), name), 'utf8')
  return [
    { name: 'Wildsurge (MIT)', text: own('LICENSE') },
    { name: 'Open Game License 1.0a', text: own('OPEN-GAME-LICENSE.txt') },
    ...[...Map.groupBy(bundled(), ({ name }) => name)]
      .map(([name, notices]) => ({ name, text: uniq(notices.map(({ text }) => text)).join('\n\n') }))
      .sort((a, b) => a.name.localeCompare(b.name)),
  ]
}
