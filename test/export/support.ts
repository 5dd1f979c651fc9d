import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'
import { Campaign } from '../../src-main/campaign/campaign'
import { Log } from '../../src-main/campaign/journal/log'
import { runScript } from '../../src-main/campaign/script'

export const FORMATS = ['md', 'html', 'wiki', 'csv', 'json']
export const EVERYTHING = { sessions: null, players: false }

export function play(campaign, lines) {
  return runScript(campaign, lines.map((line) => JSON.stringify(line)).join('\n'))
}

/** A real campaign file in a folder of its own, with these commands played. */
export async function played(lines, { name = 'Test', rules = 'rocksfall' } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'wildsurge-'))
  const campaign = Campaign.create(join(folder, 'test.wildsurge'), { rules, name, seed: 'journal' })
  onTestFinished(() => {
    campaign.close()
    rmSync(folder, { recursive: true })
  })
  await play(campaign, lines)
  return campaign
}

export function exported(campaign, format, scope = {}, watch = {}) {
  return Log.use(campaign, { ...EVERYTHING, ...scope }, watch, (log) => text(log.text(format)))
}

export const note = (text, more = {}) => ({ type: 'note', text, ...more })
export const notes = (count) => Array.from({ length: count }, (_, index) => note(`Line ${index + 1}`))
export const character = (name, values = { maxHp: 20 }) => ({ type: 'add-character', name, values })
