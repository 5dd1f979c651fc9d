import { join } from 'node:path'
import { crc32, gzipSync } from 'node:zlib'
import { expect, test, vi } from 'vitest'
import { Campaign } from '../../src-main/campaign/campaign'
import { checkCampaign } from '../../src-main/campaign/check'
import { MOST_BYTES } from '../../src-main/store/entries'
import { Store } from '../../src-main/store/store'
import { note } from './notes'
import { closedLater, folder, forge, open, played, problemOf, tamper } from './support'

function withSnapshot(make) {
  const path = played(120)
  const { world } = open(path)
  const bytes = make(world)
  tamper(
    path,
    'UPDATE snapshots SET world = ?, checksum = ? WHERE entry = 100',
    bytes,
    crc32(bytes, crc32('100')),
  )
  return { path, world }
}

const packed = (value) => gzipSync(JSON.stringify(value))

test.each([
  ['noise', () => Buffer.from('noise')],
  ['one changed bit', (world) => packed(world).map((byte, index) => (index === 40 ? byte ^ 1 : byte))],
  ['a bomb', () => gzipSync(Buffer.alloc(40e6, ' '))],
  ['the other rule set', (world) => packed({ ...world, rules: 'rocksfall' })],
  [
    'a sheet that does not fit',
    (world) => packed({ ...world, creatures: [{ ...world.creatures[0], sheet: {} }] }),
  ],
])('a snapshot holding %s is passed over, and check names it', (_name, make) => {
  const { path, world } = withSnapshot(make)
  const campaign = open(path)
  expect(campaign.world).toEqual(world)
  expect(problemOf(() => checkCampaign(campaign))).toEqual({
    code: 'bad-snapshot',
    message: expect.stringContaining('entry 100'),
  })
})

test('a state larger than any one action is kept as a snapshot', () => {
  const campaign = closedLater(
    Campaign.create(join(folder(), 'Large.wildsurge'), { rules: 'rocksfall', name: 'Large' }),
  )
  const text = '文'.repeat(4_000)
  const values = { notes: text, feats: text, specialAbilities: text }
  campaign.atomically(() => {
    for (let group = 0; group < 50; group++)
      campaign.act({ command: { type: 'add-character', name: `Beast ${group}`, values } })
  })
  const creatures = Array(20).fill(campaign.world.creatures).flat()
  expect(Buffer.byteLength(JSON.stringify(creatures))).toBeGreaterThan(MOST_BYTES)
  campaign.store.write(() => campaign.store.snapshots.save(50, { ...campaign.world, creatures }))
  expect(campaign.store.snapshots.read(50).creatures).toHaveLength(1_000)
})

test('an action that could not be read back is refused', () => {
  const campaign = open(played())
  const deep = JSON.parse(`${'['.repeat(40)}${']'.repeat(40)}`)
  const action = { command: { type: 'note', text: 'x', deep } }
  const asking = () => campaign.commit((from) => ({ ...from, open: { action, answers: [] } }))
  const adding = () =>
    campaign.store.write(() => campaign.store.append({ ...campaign.present.recent[0], action }))
  for (const write of [asking, adding]) expect(problemOf(write).code).toBe('too-many')
})

test('a snapshot that is well formed but untrue is found by check and can be thrown away', () => {
  const { path, world } = withSnapshot((state) => packed({ ...state, name: 'Forged' }))
  const campaign = open(path)
  expect(problemOf(() => checkCampaign(campaign)).code).toBe('bad-snapshot')
  campaign.discardSnapshots([100])
  expect(campaign.world).toEqual(world)
  expect(checkCampaign(campaign)).toBe(120)
})

test.each([
  ['an old entry that is garbled', `UPDATE entries SET events = '' WHERE id = 7`, 'entry 7 cannot be read'],
  ['an old entry that is missing', 'DELETE FROM entries WHERE id = 7', 'entry 7 is missing'],
  [
    'a live entry off the path',
    'UPDATE entries SET parent = 6 WHERE id = 8',
    'out of order at entry 7',
    forge,
  ],
])('check finds %s, which opening never reads', (_name, sql, why, change = tamper) => {
  const path = played(120)
  change(path, sql)
  const campaign = open(path)
  expect(problemOf(() => checkCampaign(campaign))).toEqual({
    code: 'damaged',
    message: expect.stringContaining(why),
  })
})

test('a snapshot never serves another branch', () => {
  const campaign = open(played(49))
  campaign.act({ command: { type: 'rename-campaign', name: 'Undone' } })
  campaign.undo()
  note(campaign, 'instead')
  expect(open(campaign.store.path).world.name).toBe('Test')
  expect(checkCampaign(campaign)).toBe(50)
})

function entriesRead(work) {
  const spy = vi.spyOn(Store.prototype, 'entry')
  work()
  const { length } = spy.mock.calls
  spy.mockRestore()
  return length
}

test('old snapshots are thinned, and open and undo read as little after thousands of undos as before', () => {
  const campaign = open(played(3_000))
  const { path, snapshots } = campaign.store
  expect(snapshots.upTo(2_000)).toEqual([2_000, 1_500, 1_000, 500, 50])
  expect(snapshots.upTo(3_000)).toHaveLength(25)

  const undos = 2_400
  const read = entriesRead(() =>
    campaign.atomically(() => Array.from({ length: undos }, () => campaign.undo())),
  )
  expect(read / undos).toBeLessThan(30)
  note(campaign, 'a new branch')
  expect(entriesRead(() => open(path))).toBeLessThan(80)
  expect(checkCampaign(campaign)).toBe(601)
})

test('undoing what was just done replays nothing, and gives what the file does', () => {
  const campaign = open(played(45))
  for (let count = 0; count < 10; count++)
    campaign.act({ command: { type: 'rename-campaign', name: `Name ${count}` } })
  for (let count = 0; count < 10; count++) {
    expect(entriesRead(() => campaign.undo())).toBeLessThanOrEqual(2)
    expect(campaign.world).toEqual(open(campaign.store.path).world)
  }
  expect(checkCampaign(campaign)).toBe(45)
})

test('a campaign with no entries opens and checks', () => {
  const path = join(folder(), 'New.wildsurge')
  Campaign.create(path, { rules: 'rocksfall', name: 'New' }).close()
  expect(checkCampaign(open(path))).toBe(0)
})
