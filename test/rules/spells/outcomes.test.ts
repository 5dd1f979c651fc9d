import { describe, expect, test } from 'vitest'
import { sum } from '../../../src-main/rules/core/basics/values'
import { resizedDamage } from '../../../src-main/rules/pathfinder/stats/size-change'
import { total } from '../../../src-main/rules/pathfinder/stats/totals'
import { dcOf, pass, rolled, table, withBo } from '../rocksfall/table'

const FOE = { level: 3, maxHp: 100, ac: 14, touchAc: 12, fort: 0, ref: 0, will: 0, dex: 10, con: 10 }
const caster = (values = {}) => table({ level: 10, bmb: 30, bab: 5, source: 20, ac: 15, cmb: 5, ...values })
const withFoes = (game, ...sheets) =>
  sheets.reduce((all, sheet, place) => all.add('ABCDE'[place], { ...FOE, ...sheet }, 'npc'), game)
/** The magic check passes, and `dice` follow it. */
const cast = (game, spell, targets, dice = [], more = {}) =>
  game.do({ type: 'cast', who: 'Ana', spell, targets, dice: [20, ...dice], allowed: true, ...more })
const stats = (game, who, ...ids) =>
  Object.fromEntries(ids.map((id) => [id, sum(total(game.world, game.creature(who), id))]))
const conditions = (game, who) => game.effects(who).flatMap((one) => one.conditions)
const labels = (game, who) => game.effects(who).map(({ label }) => label)
const wounds = (game, ...names) => names.map((name) => game.creature(name).wounds)
const all = (count, face) => Array(count).fill(face)

describe('a change of size', () => {
  test.each([
    { spell: 'Enlarge Person', size: 'Medium', after: { ac: 13, cmb: 7, cmd: 16, str: 12 } },
    { spell: 'Reduce Person', size: 'Medium', after: { ac: 17, cmb: 3, cmd: 14, str: 8 } },
    { spell: 'Reduce Person', size: 'Tiny', after: { ac: 18, cmb: 2, cmd: 13, str: 8 } },
    { spell: 'Beast Shape II', choice: 'Large', size: 'Medium', after: { ac: 17, cmb: 8, cmd: 17, str: 14 } },
    { spell: 'Beast Shape II', choice: 'Large', size: 'Small', after: { ac: 16, cmb: 9, cmd: 18, str: 14 } },
    { spell: 'Beast Shape I', choice: 'Medium', size: 'Large', after: { ac: 19, cmb: 3, cmd: 14, str: 8 } },
  ])('$spell on the $size', ({ spell, choice, size, after }) => {
    const game = cast(caster({ size }), spell, ['Ana'], [], { choice })
    expect(stats(game, 'Ana', 'ac', 'cmb', 'cmd', 'str')).toEqual(after)
  })

  test.each([
    ['1d8+3', 'Medium', 1, '2d6+3'],
    ['1d6', 'Medium', 1, '1d8'],
    ['1d12', 'Medium', 1, '3d6'],
    ['2d10', 'Medium', 1, '4d8'],
    ['1d10', 'Small', 1, '2d6'],
    ['1d6', 'Medium', 2, '2d6'],
    ['2d6-1', 'Medium', -1, '1d10-1'],
    ['3d6', 'Large', -1, '2d6'],
    ['4', 'Medium', 1, '4'],
  ])('%s made for the %s, %i sizes up, is %s', (damage, size, larger, expected) => {
    expect(resizedDamage(damage, size, larger)).toBe(expected)
  })

  test('swells a sword’s dice and leaves a bow’s', () => {
    const game = withFoes(caster({ melee: 'longsword +5 (1d8)', ranged: 'longbow +5 (1d8)' }), {})
    cast(game, 'Enlarge Person', ['Ana'])
    game.do({ type: 'attack', who: 'Ana', target: 'A', dice: [15, 6, 6] })
    game.do({ type: 'attack', who: 'Ana', target: 'A', with: 'longbow', dice: [15, 8] })
    expect(wounds(game, 'A')).toEqual([12 + 1 + 8])
  })
})

test('a cure heals the living unasked, and must touch an undead, which saves for half', () => {
  const game = withFoes(caster(), {}, { creatureType: 'undead' })
  game.do({ type: 'damage', targets: ['A'], amount: 20 })
  cast(game, 'Cure Light Wounds', ['A'], [5])
  cast(game, 'Cure Light Wounds', ['B'], [15, 20, 5])
  expect(wounds(game, 'A', 'B')).toEqual([10, 5])
})

test('restoration cures all ability damage and one drain, and the lesser eases exhaustion', () => {
  const game = withBo(caster())
  game.do({ type: 'harm-ability', who: 'Bo', ability: 'str', amount: 6 })
  game.do({ type: 'harm-ability', who: 'Bo', ability: 'dex', amount: 2, how: 'drain' })
  game.do({ type: 'add-effect', targets: ['Bo'], label: 'exhausted' })
  cast(game, 'Restoration, Lesser', ['Bo'], [3], { choice: 'Strength' })
  expect([game.creature('Bo').sheet.damage.str, conditions(game, 'Bo')]).toEqual([3, ['fatigued']])
  cast(game, 'Restoration', ['Bo'], [], { choice: 'Dex' })
  expect(stats(game, 'Bo', 'str', 'dex')).toEqual({ str: 10, dex: 10 })
})

test('poison strikes at once, and goes on at the spell’s DC until a save', () => {
  const game = cast(withFoes(caster(), {}), 'Poison', ['A'], [15, 2, 3])
  const dc = dcOf(rolled(game).findLast(({ label }) => /Fortitude/.test(label)))
  game.do(pass('1 round', { dice: [2, 1], override: true }))
  expect(dcOf(rolled(game).findLast(({ label }) => /Fortitude/.test(label)))).toBe(dc)
  game.do(pass('1 round', { dice: [20], override: true }))
  expect([game.creature('A').sheet.damage.con, labels(game, 'A')]).toEqual([4, []])
})

test('contagion has no onset, and heal ends it', () => {
  const game = cast(withFoes(caster({ level: 15 }), {}), 'Contagion', ['A'], [15, 2, 7], { choice: 'Shakes' })
  expect([stats(game, 'A', 'dex').dex, labels(game, 'A')]).toEqual([3, ['Shakes']])
  cast(game, 'Heal', ['A'])
  expect([stats(game, 'A', 'dex').dex, labels(game, 'A')]).toEqual([10, []])
})

describe('holy smite', () => {
  test('goes by alignment and type', () => {
    const sheets = [
      { alignment: 'CE' },
      { alignment: 'LE', creatureType: 'outsider (devil)' },
      { alignment: 'N' },
      { alignment: 'LG' },
    ]
    const game = withFoes(caster(), ...sheets)
    cast(game, 'Holy Smite', [...'ABCD'], [...all(20, 4), 2, 2, 2])
    expect(wounds(game, ...'ABCD')).toEqual([20, 40, 10, 0])
    expect([...'ABCD'].map((who) => conditions(game, who).length)).toEqual([1, 1, 0, 0])
  })

  test('asks for a blank alignment, and keeps it', () => {
    const game = cast(withFoes(caster(), {}), 'Holy Smite', ['A'], [...all(5, 4), 2], { choices: ['NE'] })
    expect([game.creature('A').sheet.alignment, ...wounds(game, 'A')]).toEqual(['NE', 20])
  })
})

test('holy aura resists only an evil caster', () => {
  const game = cast(caster({ level: 15, source: 30 }), 'Holy Aura', ['Ana'])
  const against = (...tags) => sum(total(game.world, game.creature('Ana'), 'sr', tags))
  expect([against('by evil'), against('by good')]).toEqual([25, 0])
})

test('chain lightning is easier to dodge for all but its first target', () => {
  const game = cast(
    withFoes(caster({ level: 11 }), {}, {}),
    'Chain Lightning',
    ['A', 'B'],
    [...all(11, 2), 2, 2],
  )
  const [first, second] = rolled(game)
    .filter(({ label }) => /Reflex/.test(label))
    .map(dcOf)
  expect(first - second).toBe(2)
})

test.each([
  { maxHp: 100, gained: 30 },
  { maxHp: 8, gained: 18 },
])('vampiric touch on $maxHp hit points gives $gained', ({ maxHp, gained }) => {
  const game = cast(withFoes(caster(), { maxHp }), 'Vampiric Touch', ['A'], [15, ...all(5, 6)])
  expect(game.effects('Ana').flatMap(({ modifiers }) => modifiers)).toMatchObject([{ amount: gained }])
})

test('one who catches fire burns until a save', () => {
  const game = cast(withFoes(caster(), {}), 'Spontaneous Immolation', ['A'], [1, 1, 1, 2])
  game.do(pass('1 round', { dice: [4, 2] })).do(pass('1 round', { dice: [4, 20] }))
  expect([wounds(game, 'A'), labels(game, 'A')]).toEqual([[7], []])
})

test('caustic eruption burns for two more rounds those who failed', () => {
  const game = cast(
    withFoes(caster({ level: 14 }), {}, {}),
    'Caustic Eruption',
    ['A', 'B'],
    [...all(14, 1), 2, 20],
  )
  for (const dice of [all(7, 1), all(7, 1), []]) game.do(pass('1 round', { dice }))
  expect(wounds(game, 'A', 'B')).toEqual([28, 7])
})

test('stabilize stops the dying', () => {
  const game = withBo(caster()).do({ type: 'damage', targets: ['Bo'], amount: 103 })
  expect(conditions(cast(game, 'Stabilize', ['Bo']), 'Bo')).toEqual(['stable'])
})

test('guidance is spent on a skill check', () => {
  const game = cast(caster(), 'Guidance', ['Ana'])
  expect(labels(game, 'Ana')).toEqual(['Guidance'])
  expect(labels(game.do({ type: 'check', targets: ['Ana'], skill: 'climb', dice: [10] }), 'Ana')).toEqual([])
})

test('heal is sure to work on one who has no poison to end', () => {
  const odds = withBo(caster({ level: 11 })).forecast({
    type: 'cast',
    who: 'Ana',
    spell: 'Heal',
    targets: ['Bo'],
    allowed: true,
  })
  expect(odds.targets[0].chance).toBeGreaterThan(0.9)
})
