import { chmodSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { Campaign } from '../../src-main/campaign/campaign'
import { checkCampaign } from '../../src-main/campaign/check'
import { FORMATS } from '../../src-main/store/schema'
import { LATER, openLater } from './later-formats'
import { note, notesOf } from './notes'
import { asOrdinaryUser, closedLater, open, played, problemOf } from './support'

const KEPT = `Test (format ${FORMATS.length}).wildsurge`

test('a migration rewrites schema and events once, undone ones too, and keeps the old file', () => {
  const path = played(60)
  const old = Campaign.open(path)
  old.undo()
  old.close()
  openLater(path).close()

  const campaign = closedLater(openLater(path))
  expect(campaign.world).toEqual(old.world)
  expect(campaign.store.sql('SELECT * FROM handouts').all()).toEqual([])
  expect(campaign.store.snapshots.upTo(60)).toEqual([])
  campaign.redo()
  expect(notesOf(campaign).slice(-2)).toEqual(['>59', '>60'])
  expect(checkCampaign(campaign)).toBe(60)
  expect(notesOf(open(join(dirname(path), KEPT))).at(-1)).toBe('59')
  expect(problemOf(() => Campaign.open(path)).code).toBe('newer-format')
})

test('several formats are passed through in order', () => {
  const third = {
    sql: 'ALTER TABLE handouts ADD COLUMN title TEXT',
    event: (old) => [{ ...old, text: `3${old.text}` }],
  }
  const path = played()
  openLater(path, [...LATER, third]).close()
  expect(notesOf(closedLater(openLater(path, [...LATER, third])))).toEqual(['3>2', '3>3'])
})

test.each([
  ['throws', (old) => (old.text === '3' ? old.no.such : [old])],
  ['gives events that cannot be read', () => [{ type: 'nonsense' }]],
])('a migration that %s leaves the file as it was', (_name, event) => {
  const path = played()
  const before = readFileSync(path)
  expect(() => openLater(path, [...FORMATS, { sql: LATER.at(-1).sql, event }])).toThrow()
  expect(readFileSync(path).equals(before)).toBe(true)
})

test('an old file that an older Wildsurge has open is read without being migrated under it', () => {
  const path = played()
  const older = open(path)
  note(older, 'playing')
  const newer = closedLater(openLater(path))
  expect(notesOf(newer)).toEqual(['>2', '>3', '>playing'])
  expect(problemOf(() => note(newer, 'no')).code).toBe('in-use')
  note(older, 'on')
  expect(checkCampaign(older)).toBe(5)
})

test.runIf(process.platform !== 'win32')(
  'an old file in a read-only folder is migrated in memory only',
  () => {
    const path = played()
    chmodSync(dirname(path), 0o555)
    const campaign = closedLater(asOrdinaryUser(() => openLater(path)))
    chmodSync(dirname(path), 0o700)
    expect(notesOf(campaign)).toEqual(['>2', '>3'])
    expect(problemOf(() => note(campaign, 'no')).code).toBe('cannot-write')
    expect(readdirSync(dirname(path))).toEqual(['Test.wildsurge'])
  },
)
