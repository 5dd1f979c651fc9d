import { readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { Backups } from '../../src-main/campaign/backups/backups'
import { checkCopy } from '../../src-main/campaign/backups/check-copy'
import { restore } from '../../src-main/campaign/backups/restore'
import { Campaign } from '../../src-main/campaign/campaign'
import { surplus } from '../../src-main/store/backup-retention'
import { note, notesOf } from './notes'
import { folder, open, played } from './support'

function write(path, ...notes) {
  const campaign = open(path)
  for (const text of notes) note(campaign, text)
  campaign.close()
  return readFileSync(path)
}

/** "ours 1" and "ours 2" are played and backed up, and `elsewhere` is a copy from before them. */
async function playedHere() {
  const path = played()
  const elsewhere = `${path}.copy`
  writeFileSync(elsewhere, readFileSync(path))
  const backups = new Backups(folder(), checkCopy)
  await backups.takeClosed(path)
  write(path, 'ours 1', 'ours 2')
  await backups.takeClosed(path)
  /** As the console does it. Gives the offer. */
  async function launch(...notes) {
    const campaign = open(path)
    const offer = await backups.lostFrom(campaign)
    for (const text of notes) note(campaign, text)
    await backups.take(campaign, 'opened')
    campaign.close()
    return offer
  }
  return { path, elsewhere, backups, launch }
}

test.each([
  ['a shorter version', (copy) => write(copy, 'a')],
  ['a version as long', (copy) => write(copy, 'a', 'b')],
  ['a longer version', (copy) => write(copy, 'a', 'b', 'c', 'd')],
  ['another campaign', () => readFileSync(played(9))],
])('play is offered back from under %s until it is brought back', async (_, other) => {
  const { path, elsewhere, backups, launch } = await playedHere()
  writeFileSync(path, other(elsewhere))
  const offer = await launch('more')
  expect(await launch('and more')).toEqual(offer)
  await restore(backups, offer, path, null)
  expect(await launch()).toBeNull()
  expect(notesOf(open(path)).at(-1)).toBe('ours 2')
})

test('each offer stands until it is declined, and its backup is kept after that', async () => {
  const { path, elsewhere, backups, launch } = await playedHere()
  const old = readFileSync(elsewhere)
  writeFileSync(path, old)
  await launch('second line')
  writeFileSync(path, old)
  for (const last of ['second line', 'ours 2']) {
    const declined = await backups.decline(path, await launch())
    expect(notesOf(open(declined.path)).at(-1)).toBe(last)
  }
  expect(await launch()).toBeNull()
})

test('no number of later backups thins one that is on offer', () => {
  const backups = Array.from({ length: 60 }, (_, place) => ({
    takenAt: new Date(Date.UTC(2020, 0, 1, 0, 59 - place)).toISOString(),
    reason: place % 2 ? 'offered' : 'playing',
    bytes: 2 ** 30,
  }))
  expect(new Set(surplus(backups).map(({ reason }) => reason))).toEqual(new Set(['playing']))
})

test.each([
  ['played on elsewhere', ({ path }) => write(path, 'theirs')],
  ['undone elsewhere', ({ path }) => open(path).undo()],
  [
    'deleted for a new campaign',
    ({ path }) => [rmSync(path), Campaign.create(path, { rules: 'red-age', name: 'New' }).close()],
  ],
  [
    'damaged, and restored from an earlier backup',
    ({ path, backups }) =>
      [truncateSync(path, 5_000), restore(backups, backups.list(path)[1], path, null)][1],
  ],
])('nothing is offered for a file that was %s', async (_, change) => {
  const scene = await playedHere()
  await change(scene)
  expect(await scene.backups.lostFrom(open(scene.path))).toBeNull()
})
