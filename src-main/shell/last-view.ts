import { app } from 'electron'
import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { built } from './pages'
import type { StoredSettings } from './settings'

/** What the console showed as the app last quit. It is only a cache: the campaign itself replaces it once open. */
interface LastView {
  path: string
  settings: StoredSettings
  /** As it is sent to a page that has just loaded. */
  update: string
}

const cachePath = (): string => join(app.getPath('userData'), 'last-view.json')

export const settingsPath = (): string => join(app.getPath('userData'), 'settings.json')

/** It differs after any change to the campaign, the settings or the page, which names its scripts by their hashes. */
function stampOf(campaign: string): string {
  const files = [campaign, settingsPath()].map((path) => statSync(path))
  const page = readFileSync(built('renderer', 'index.html'), 'utf8')
  return JSON.stringify([
    page,
    ...files.map(({ ino, size, mtimeMs, ctimeMs }) => [ino, size, mtimeMs, ctimeMs]),
  ])
}

/** `matchesFile` is asked after the stamp is taken, so no change can fall between the two. */
export function keepLastView(view: LastView, matchesFile: () => boolean): void {
  try {
    const stamp = stampOf(view.path)
    if (matchesFile()) writeFileSync(cachePath(), JSON.stringify({ ...view, stamp }))
  } catch {
    // The next launch is only a little slower.
  }
}

/** Null unless it is of the campaign that is wanted, and nothing has changed since. */
export function readLastView(wanted: string | undefined): LastView | null {
  try {
    const kept = JSON.parse(readFileSync(cachePath(), 'utf8')) as LastView & { stamp: string }
    return (wanted ?? kept.path) === kept.path && kept.stamp === stampOf(kept.path) ? kept : null
  } catch {
    return null
  }
}
