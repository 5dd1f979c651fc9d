import { readdirSync, readFileSync, renameSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { Backups } from '../../src-main/campaign/backups/backups'
import { checkCopy } from '../../src-main/campaign/backups/check-copy'
import { restore } from '../../src-main/campaign/backups/restore'
import { checkCampaign } from '../../src-main/campaign/check'
import { surplus } from '../../src-main/store/backup-retention'
import { isPinned, setPinned } from '../../src-main/store/journal-pages'
import { note, notesOf } from './notes'
import { folder, open, played, tamper } from './support'

/** A campaign with a backup after each of the notes "a" and "b", and "c" since. */
async function scene() {
  const path = played()
  const campaign = open(path)
  const backups = new Backups(folder(), checkCopy)
  for (const text of ['a', 'b']) {
    note(campaign, text)
    await backups.take(campaign, 'playing')
  }
  note(campaign, 'c')
  const [b, a] = backups.list(path)
  return { path, campaign, backups, a, b }
}

test('play goes on while a backup is copied, and the backup is whole', async () => {
  const campaign = open(played(5_000))
  const backups = new Backups(folder(), checkCopy)
  let done = false
  const taking = backups.take(campaign, 'playing').finally(() => (done = true))
  while (!done) {
    note(campaign, 'meanwhile')
    await setImmediate()
  }
  await taking
  expect(checkCampaign(open(backups.list(campaign.store.path)[0].path))).toBeGreaterThan(5_002)
})

test('opening an unchanged campaign again and again pushes no backup out', async () => {
  const { path, campaign, backups, a, b } = await scene()
  for (let count = 0; count < 8; count++) await backups.take(campaign, 'opened')
  expect(backups.list(path)).toEqual([expect.objectContaining({ reason: 'opened' }), b, a])
})

test.each([
  ['an older copy', (old) => old],
  ['nothing at all', () => ''],
  ['half a file', (old) => old.subarray(0, 9_000)],
])('play since the last backup outlives a file overwritten with %s', async (_what, overwrite) => {
  const path = played(40)
  const old = readFileSync(path)
  const campaign = open(path)
  const writes = campaign.store.keepRecentWrites(() => undefined)
  const backups = new Backups(folder(), checkCopy)
  note(campaign, 'before the backup')
  await backups.take(campaign, 'opened')
  for (let undone = 0; undone < 2; undone++) campaign.undo()
  for (let count = 0; count < 20; count++) note(campaign, count)
  expect(() => campaign.atomically(() => [note(campaign, 'never'), campaign.redo()])).toThrow(
    'nothing to redo',
  )
  setPinned(campaign.store, 2, true)
  const notes = notesOf(campaign)

  writeFileSync(path, overwrite(old))
  expect(campaign.store.isOverwritten()).toBe(true)
  await expect(backups.take(campaign, 'playing')).rejects.toThrow()
  campaign.close()
  await backups.rescue(campaign, writes)

  await restore(backups, await backups.latestGood(path), path, null)
  const restored = open(path)
  expect(notesOf(restored)).toEqual(notes)
  expect(isPinned(restored.store, 2)).toBe(true)
  expect(await backups.lostFrom(restored)).toBeNull()
})

test('a copy that went its own way does not push out the backup of the same revision', async () => {
  const path = played()
  const fork = readFileSync(path)
  const backups = new Backups(folder(), checkCopy)
  for (const text of ['ours', 'theirs']) {
    writeFileSync(path, fork)
    const campaign = open(path)
    note(campaign, text)
    campaign.close()
    await backups.takeClosed(path)
  }
  expect(backups.list(path).map((backup) => notesOf(open(backup.path)).at(-1))).toEqual(['theirs', 'ours'])
})

test('a damaged campaign is not backed up, and its good backups stay', async () => {
  const { path, campaign, backups, a, b } = await scene()
  tamper(path, `UPDATE entries SET events = '' WHERE id = 2`)
  await expect(backups.take(campaign, 'playing')).rejects.toThrow(`${path} is damaged: journal entry 2`)
  expect(backups.list(path)).toEqual([b, a])
  expect(readdirSync(backups.folderOf(path))).toHaveLength(2)
})

test('a bad snapshot is reported, and left out of the backup', async () => {
  const path = played(60)
  tamper(path, `UPDATE snapshots SET world = x'00'`)
  const backups = new Backups(folder(), checkCopy)
  expect(await backups.take(open(path), 'opened')).toMatchObject({ badSnapshots: [50] })
  expect(checkCampaign(open(backups.list(path)[0].path))).toBe(60)
})

test('restoring keeps the present first, so a restore can itself be taken back', async () => {
  const { path, campaign, backups, a } = await scene()
  expect(await restore(backups, a, path, campaign)).toBeNull()
  const restored = open(path)
  expect(notesOf(restored)).toEqual(['2', '3', 'a'])
  expect(restored.present.draws).toBeGreaterThan(campaign.present.draws)
  expect(restored.present.revision).toBeGreaterThan(campaign.present.revision)

  const [kept] = backups.list(path)
  expect(kept.reason).toBe('before-restore')
  await restore(backups, kept, path, restored)
  expect(notesOf(open(path))).toEqual(['2', '3', 'a', 'b', 'c'])
  expect(readdirSync(dirname(path))).toEqual(['Test.wildsurge'])
})

test('a damaged file gets its latest good backup, and is kept byte for byte', async () => {
  const { path, campaign, backups, a, b } = await scene()
  campaign.close()
  for (const file of [path, b.path]) truncateSync(file, 5_000)
  const wreck = readFileSync(path)
  expect(await backups.latestGood(path)).toEqual(a)
  const aside = await restore(backups, a, path, null)
  expect(aside).toBe(join(dirname(path), 'Test (before restore).wildsurge'))
  expect(readFileSync(aside).equals(wreck)).toBe(true)
  expect(notesOf(open(path))).toEqual(['2', '3', 'a'])
})

test('a backup that has decayed is refused, and play goes on', async () => {
  const { path, campaign, backups, b } = await scene()
  tamper(b.path, 'DELETE FROM entries WHERE id = 2')
  await expect(restore(backups, b, path, campaign)).rejects.toThrow(`${b.path} is damaged`)
  note(campaign, 'd')
  expect(notesOf(open(path))).toEqual(['2', '3', 'a', 'b', 'c', 'd'])
})

test('a campaign that is in use elsewhere is not restored over', async () => {
  const { path, backups, a } = await scene()
  await expect(restore(backups, a, path, null)).rejects.toMatchObject({ code: 'in-use' })
  expect(notesOf(open(path)).at(-1)).toBe('c')
})

test('a campaign deleted with its folder comes back', async () => {
  const { path, campaign, backups } = await scene()
  campaign.close()
  rmSync(dirname(path), { recursive: true })
  await restore(backups, await backups.latestGood(path), path, null)
  expect(notesOf(open(path)).at(-1)).toBe('b')
})

test('a moved campaign finds its backups, and a new one in its place cannot push them out', async () => {
  const { path, campaign, backups, a, b } = await scene()
  campaign.close()
  renameSync(path, `${path}.moved`)
  const newcomer = open(played(3, path))
  for (let count = 0; count < 8; count++) {
    note(newcomer, count)
    await backups.take(newcomer, 'playing')
  }
  expect(backups.list(`${path}.moved`, campaign.origin.seed)).toEqual([b, a])
  expect(backups.list(path).length).toBeLessThan(2 + 8)
})

test('a copy never overwrites, and says why it cannot be saved', async () => {
  const { path, campaign, backups } = await scene()
  writeFileSync(`${path}.txt`, 'mine')
  await expect(backups.saveCopy(campaign, `${path}.txt`)).rejects.toThrow('already exists')
  expect(readFileSync(`${path}.txt`, 'utf8')).toBe('mine')
  await expect(backups.saveCopy(campaign, join(folder(), 'no', 'Copy'))).rejects.toThrow(
    'there is no such folder',
  )
})

test('ten years of weekly games thin to a few dozen backups, dense near the end', () => {
  let kept = []
  for (let week = 0; week < 520; week++) {
    for (let minutes = 0; minutes < 240; minutes += 10) {
      const takenAt = new Date(Date.UTC(2020, 0, 3 + 7 * week, 18, minutes)).toISOString()
      const all = [{ takenAt, reason: 'playing', bytes: 1_000 }, ...kept]
      const gone = surplus(all)
      kept = all.filter((backup) => !gone.includes(backup))
    }
  }
  const distinct = (digits) => new Set(kept.map(({ takenAt }) => takenAt.slice(0, digits))).size
  expect(kept.slice(0, 5).map(({ takenAt }) => takenAt.slice(11, 16))).toEqual([
    '21:50',
    '21:40',
    '21:30',
    '21:20',
    '21:10',
  ])
  expect({ years: distinct(4), months: distinct(7) }).toEqual({ years: 10, months: 12 + 9 + 1 })
  expect(kept.length).toBeLessThan(40)
})

test.each([
  ['grows', (week) => (1 + week) * 2 ** 20],
  ['is large from the start', () => 50 * 2 ** 20],
])(
  'backups of a campaign that %s take six times its room at most, and reach back to its start',
  (_, bytesIn) => {
    const first = Date.UTC(2020, 0, 3, 18)
    let kept = []
    for (let week = 0; week < 150; week++) {
      for (let minutes = 0; minutes < 240; minutes += 10) {
        const takenAt = new Date(first + (week * 7 * 24 * 60 + minutes) * 60_000).toISOString()
        const all = [{ takenAt, reason: 'playing', bytes: bytesIn(week) }, ...kept]
        const gone = surplus(all)
        kept = all.filter((backup) => !gone.includes(backup))
      }
      expect(kept.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThanOrEqual(
        Math.max(6 * bytesIn(week), 10 * 2 ** 20),
      )
    }
    const hours = kept.map(({ takenAt }) => (Date.parse(kept[0].takenAt) - Date.parse(takenAt)) / 3_600_000)
    expect(Date.parse(kept.at(-1).takenAt)).toBe(first)
    expect(hours[1]).toBeCloseTo(1 / 6)
    expect(hours.filter((age) => age > 1 && age < 24 * 365).length).toBeGreaterThanOrEqual(2)
  },
)
