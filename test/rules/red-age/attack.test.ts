import { expect, test } from 'vitest'
import { cast, kesh, labels, rolls, values } from './party'

/** Kesh's Defense is 12. */
function duel(sheet = {}, melee = 'axe +5 (1d8+2)') {
  return kesh(sheet).add('Reaver', { maxHp: 15, defense: 14, melee }, 'npc')
}
const swing = (more = {}) => ({ type: 'attack', who: 'Reaver', target: 'Kesh', ...more })
const charm = (game, on, stat, amount) =>
  game.do({ type: 'add-effect', label: 'Charm', targets: [on], modifiers: [{ stat, amount }] })

test.each([
  { line: { dice: [7, 3] }, hp: 35 },
  { line: { dice: [6] }, hp: 40 },
  { line: { bonus: 30, dice: [1] }, hp: 40 },
  { line: { bonus: -30, dice: [20, 8] }, hp: 30 },
  { line: { advantage: 1, dice: [2, 7, 3] }, hp: 35 },
  { line: { advantage: -1, dice: [2, 19] }, hp: 40 },
  { line: { damageBonus: 4, dice: [7, 3] }, hp: 31 },
])('$line leaves $hp', ({ line, hp }) => {
  expect(duel().do(swing(line)).value('Kesh', 'hp')).toBe(hp)
})

test.each([
  { advantage: 0, summary: '70% to hit · about 5 damage' },
  { advantage: 1, summary: '91% to hit · about 6 damage' },
  { advantage: -1, summary: '49% to hit · about 3 damage' },
])('with +A $advantage the chance comes first: $summary', ({ advantage, summary }) => {
  expect(duel().forecast(swing({ advantage })).summary).toBe(summary)
})

test('effects move the roll, Defense and damage, and a defender’s +D is the attacker’s +A', () => {
  const game = duel()
  for (const [on, stat] of [
    ['Reaver', 'attack'],
    ['Reaver', 'damage'],
    ['Kesh', 'defense'],
  ])
    charm(game, on, stat, 2)
  charm(game, 'Kesh', 'defense-advantage', -1).do(swing({ dice: [1, 7, 3] }))
  expect([rolls(game)[0].total, game.value('Kesh', 'hp')]).toEqual([14, 33])
})

test('a Telepathic caster is attacked with +A', () => {
  const game = duel().do({ type: 'roll-table', table: 'afflictions', roll: 8, who: 'Kesh', dice: [1] })
  expect(rolls(game.do(swing({ dice: [2, 3] })))[0].label).toBe('Axe with +A')
})

test('a hit tests for a Wound and then for Concentration, and a full attack goes on past 0 hit points', () => {
  const game = cast(duel({ hp: 1 }, '2 claws +5 (1d4)'), { spell: 'Veil', power: 1, hold: 'concentration' })
  game.do(swing({ full: true, dice: [10, 3, 20, 1, 10, 1, 1] }))
  expect([...values(game, 'hp', 'life'), ...labels(game)]).toEqual([0, 12, 'Wound'])
})

test('an NPC that a hit drops lets go of its sustained spells, and attacks no more', () => {
  const game = duel({ melee: 'spear +6 (2d8+2)' }).do({
    type: 'edit-character',
    who: 'Reaver',
    values: { casterLevel: 3, instrumentsInUse: 2 },
  })
  cast(game, { who: 'Reaver', spell: 'Fog', power: 1, hold: 'sustained' })
  expect(
    labels(game.do({ type: 'attack', who: 'Kesh', target: 'Reaver', dice: [8, 8, 8] }), 'Reaver'),
  ).toEqual([])
  expect(game.refusal(swing()).message).toBe('Reaver is down, and cannot attack.')
})

test('a condition is named on the roll, and a missing Defense is asked for once', () => {
  const game = duel({ dexterity: null }).do({ type: 'add-effect', label: 'Blinded', targets: ['Kesh'] })
  expect(game.forecast(swing()).notes.join()).toContain('Kesh is blinded')
  expect(game.forecast(swing()).caveat).toContain('Defense of Kesh')
  expect(game.do(swing({ choices: [16], dice: [10] })).told).toContain('Not applied: Kesh is blinded')
  expect(game.value('Kesh', 'defense')).toBe(16)
})
