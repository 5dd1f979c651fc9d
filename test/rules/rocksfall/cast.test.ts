import { expect, test } from 'vitest'
import { backlashTable } from '../../../src-main/rules/rocksfall/consequences/backlash'
import {
  cast,
  costOf,
  dcOf,
  KNOCK,
  pass,
  pools,
  rolled,
  row,
  SMELL,
  table,
  tablesHit,
  timed,
  withBo,
} from './table'

const afflict = (game, label) =>
  game
    .do({ type: 'add-effect', label, targets: ['Ana'] })
    .do({ type: 'edit-character', who: 'Ana', values: { source: 8 } })

test.each([
  ['Mystic', 5, 6],
  ['Manifest', 1, 2],
  ['Herbalist', 5, 4],
  ['Herbalist', 4, 3],
  ['Soldier', 9, 0],
])('a %s of level %i has BMB %i', (name, level, bmb) => {
  expect(table({ class: name, level, bmb: null }).value('Ana', 'bmb')).toBe(bmb)
})

test.each([
  [[0, 1, 4], '2A 2A 2B'],
  [[5, 8], '2A 2B 2B'],
  [[9, 12], '2A 2B 2C'],
  [[13, 40], '2B 2C 2C'],
])('Table 1 for %j Source reads %s', (sources, tables) => {
  for (const source of sources)
    for (const misses of [
      [1, 5, 9],
      [4, 8, 30],
    ])
      expect(misses.map((miss) => backlashTable(source, miss)).join(' ')).toBe(tables)
})

test.each([
  { die: 8, verdict: 'Works', strain: 0 },
  { die: 7, verdict: 'Works, with backlash', strain: 1 },
  { die: 4, verdict: 'Works, with backlash', strain: 1 },
  { die: 3, verdict: 'Fails, with backlash', strain: 2 },
])('needing 8, a $die $verdict with $strain strain', ({ die, verdict, strain }) => {
  const game = table({ source: 5 }).do(cast(2, die < 8 ? [die, SMELL] : [die]))
  expect(game.events.at(-1).text).toBe(verdict)
  expect(pools(game)).toEqual({ source: 1, strain })
})

test('only more Source than BMB strains a clean cast, and strain raises the next DC', () => {
  const game = table({ source: 14 })
  expect(pools(game.do(cast(2, [20], { metamagic: ['Silent'] }))).strain).toBe(0)
  expect(pools(game.do(cast(3, [20]))).strain).toBe(1)
  expect(dcOf(rolled(game.do(cast(1, [20])))[0])).toBe(16)
})

test('a level 0 spell is free for a Mystic only on a day she took fos', () => {
  const game = table({ class: 'Mystic' })
  expect(costOf(game, 0)).toBe(1)
  expect(costOf(game.do({ type: 'take-fos', who: 'Ana' }).do(pass('15 hours')), 0)).toBe(0)
  expect(costOf(game.do(pass('1 hour')), 0)).toBe(1)
})

test('Heighten adds to cost and save DC, and the GM’s own feats count', () => {
  const game = table({ source: 9 }).do({ type: 'define-metamagic', name: 'Reach', cost: 2 })
  const { summary } = game.forecast({
    type: 'cast',
    who: 'Ana',
    level: 1,
    heighten: 2,
    metamagic: ['reach spell', 'Maximise'],
  })
  expect(summary).toMatch(/^9 Source.*save DC 16$/)
  expect(game.refusal(cast(1, [], { metamagic: ['Twin'] })).message).toContain('"Twin"')
})

test('desensitising adds up, and doubling is cleared by one spend', () => {
  const game = table({ source: 14, bmb: 12 }).do(row('2C', 61)).do(row('2C', 65)).do(row('2B', 56))
  expect(costOf(game, 1)).toBe(8)
  expect(costOf(game.do(cast(1, [20])), 1)).toBe(4)
})

test.each(['nauseated', 'stunned', 'dazed', 'asleep', 'unconscious', 'berserk', 'cut-off', 'unfocused'])(
  'nobody casts while %s',
  (condition) => {
    const game = afflict(table(), condition)
    expect(game.refusal(cast(1, [], { verbal: false, somatic: false })).code).toBe('cannot-cast')
    expect(game.card('Ana').blocked).toHaveLength(1)
  },
)

test.each([
  ['mute', ['Silent']],
  ['silenced', ['Silent']],
  ['pinned', ['Still']],
  ['paralysed', ['Silent', 'Still']],
  ['held', ['Silent', 'Still']],
])('the %s need %s', (condition, metamagic) => {
  const game = afflict(table(), condition)
  expect(game.refusal(cast(1, [], { metamagic: metamagic.slice(1) })).code).toBe('cannot-cast')
  expect(pools(game.do(cast(1, [20], { metamagic }))).source).toBe(6 - metamagic.length)
})

test('maximum strain stops casting unless the GM overrides it', () => {
  const game = table({ source: 2, strain: 4 })
  expect(game.refusal(cast(1, [])).message).toContain('maximum strain')
  expect(game.do(cast(1, [20], { override: true })).events.some(({ type }) => type === 'overrode')).toBe(true)
})

test('armour spoils gestures before the check, and light armour does not', () => {
  const game = table({ source: 9, armor: 'Chainmail' })
  expect(game.do(cast(1, [30])).told).toContain('Spoiled by armour')
  expect(pools(game)).toEqual({ source: 7, strain: 0 })
  expect(game.do(cast(1, [31, 20])).events.at(-1).text).toBe('Works')
  expect(rolled(game.do(cast(1, [20], { somatic: false })))).toHaveLength(1)
  expect(rolled(table({ source: 2, armor: 'Chain shirt' }).do(cast(1, [20])))).toHaveLength(1)
})

test('deafness spoils a spoken spell one time in five', () => {
  const game = afflict(table(), 'deafened')
  expect(game.do(cast(1, [20])).told).toContain('Spoiled by deafness')
  expect(game.do(cast(1, [21, 20])).events.at(-1).text).toBe('Works')
})

test('failing to concentrate while threatened loses the whole pool with no magic check', () => {
  const game = table({ source: 6 }).do(cast(1, [7, KNOCK - 12], { threatened: true }))
  expect(dcOf(rolled(game)[0])).toBe(17)
  expect(pools(game)).toEqual({ source: 0, strain: 1 })
})

test('raw root surges at 5% a dose spent, with no modifier, and the pool stays', () => {
  const root = () => table({ source: 6, rawSource: 2 })
  const game = root().do(cast(1, [20, 10, KNOCK]))
  expect([rolled(game).at(-1).total, pools(game).source]).toEqual([KNOCK, 4])
  expect(tablesHit(root().do(cast(1, [20, 11])))).toEqual([])
  expect(
    root()
      .do(cast(1, [20], { spend: 'processed' }))
      .value('Ana', 'rawSource'),
  ).toBe(2)
})

test('a spell is remembered with its duration and the GM’s permission', () => {
  const game = table({ source: 14 })
  const first = cast(1, [20], {
    spell: 'Stinging palm',
    prohibited: 'energy',
    duration: '1 round/level',
    metamagic: ['Extend'],
  })
  expect(game.refusal(first).code).toBe('prohibited')
  game.do({ ...first, override: true }).do({ type: 'cast', who: 'Ana', spell: 'stinging PALM', dice: [20] })
  expect(timed(game)).toEqual(['Stinging palm 60', 'Stinging palm 60'])
  game.do({ type: 'forget-spell', who: 'Ana', spell: 'Stinging palm' })
  expect(game.refusal({ type: 'cast', who: 'Ana', spell: 'Stinging palm' }).code).toBe('no-level')
})

test('a backlash delays, shortens or misdirects a spell that works, and leaves a failed one alone', () => {
  const blur = (...dice) =>
    withBo(table({ source: 4 })).do(cast(2, dice, { spell: 'Blur', duration: '1 minute', targets: ['Ana'] }))
  const delayed = blur(7, 51)
  expect(timed(delayed)).toEqual(['Delay of Blur 18'])
  expect(timed(delayed.do(pass('3 rounds')))).toEqual(['Blur 60'])
  expect(timed(blur(7, 61))).toEqual(['Blur 30'])
  expect(blur(7, 96, 91).effects('Bo')).toMatchObject([{ label: 'Blur' }])
  expect(timed(blur(3, 51))).toEqual([])
})

test('a Manifest is offered the milder backlash', () => {
  const game = table({ class: 'Manifest', source: 4 }).do(cast(2, [7, 96, 36, 48]))
  expect(timed(game)).toEqual(['Ravenous'])
})

test('removing a feat leaves the spells that used it castable', () => {
  const game = table({ source: 9 }).do({ type: 'define-metamagic', name: 'Reach', cost: 2 })
  game
    .do(cast(1, [20], { spell: 'Jolt', metamagic: ['Reach', 'Still'] }))
    .do({ type: 'define-metamagic', name: 'Reach', cost: null })
  expect(costOf(game, undefined, { spell: 'Jolt' })).toBe(3)
})

test('an NPC at 0 hit points is down and cannot cast', () => {
  expect(table({ kind: 'npc', hp: 0 }).card('Ana').blocked).toEqual(['Down'])
})
