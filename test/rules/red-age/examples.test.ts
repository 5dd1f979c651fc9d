import { expect, test } from 'vitest'
import { redAge } from '../../../src-main/rules/red-age'
import { exampleSpells } from '../../../src-main/rules/spells/catalogue'
import { headerFacts } from '../../../src-main/rules/spells/header'
import { outcomeLines, strangersIn } from '../../../src-main/rules/spells/outcome-text'
import { cast, kesh, labels, withCaster } from './party'

const pair = () => withCaster(withCaster(kesh(), 'Bo'), 'Cy')
const hp = (game) => ['Bo', 'Cy'].map((name) => game.value(name, 'hp'))
const next = (game, dice = []) => game.do({ type: 'next-turn', dice })

test.each(exampleSpells())('$name is marked as an example, can be cast, and grows with Power', (spell) => {
  const at = (power) => [
    ...outcomeLines(spell, { level: 5, power }, redAge),
    headerFacts(spell, { level: 5, power }).Duration,
  ]
  expect([spell.subschool, ...strangersIn(spell, redAge)]).toEqual(['example'])
  expect(at(spell.level + 2)).not.toEqual(at(spell.level))
  expect(
    pair().forecast({ type: 'cast', who: 'Kesh', spell: spell.name, targets: ['Bo'] }).refusal,
  ).toBeNull()
})

test('a ward takes blows until its points are gone, and its caster then sustains nothing', () => {
  const game = cast(pair(), { spell: 'Mirrorglass Mantle', power: 2, targets: ['Bo'] })
  expect([game.world.ruleData.ownSpells ?? [], game.card('Kesh').detail.held.length]).toEqual([[], 1])
  expect(hp(game.do({ type: 'damage', targets: ['Bo'], amount: 8 }))).toEqual([40, 40])
  expect(hp(game.do({ type: 'damage', targets: ['Bo'], amount: 8 }))).toEqual([36, 40])
  expect(game.card('Kesh').detail.held).toEqual([])
})

test('a zone strikes whoever begins a turn in it, takes new members, and ends with Concentration', () => {
  const game = pair().do({ type: 'start-fight', dice: [20, 10, 5] })
  expect(hp(cast(game, { spell: 'Hailstone Ring', power: 3, targets: ['Bo'] }))).toEqual([40, 40])
  expect(hp(next(game, [1, 2, 3, 1]))).toEqual([34, 40])
  game.do({ type: 'edit-effect', effect: game.world.effects[0].id, targets: ['Cy'] })
  expect(hp(next(game, [4, 4, 4, 20]))).toEqual([34, 34])
  expect(hp(next(next(game)))).toEqual([34, 34])
  expect(game.do({ type: 'concentration', who: 'Kesh', dice: [1] }).world.effects).toEqual([])
})

test('a dormant example waits for its own trigger', () => {
  const game = cast(pair(), { spell: 'Thunder Sigil', power: 2 })
  expect(game.effects('Kesh')).toMatchObject([{ until: 'wakes when an intruder crosses the sigil' }])
  game.do({ type: 'trigger-spell', effect: game.effects('Kesh')[0].id, targets: ['Bo'], dice: [1, 2, 3, 1] })
  expect([...hp(game), ...labels(game, 'Bo'), ...labels(game)]).toEqual([34, 40, 'Thunder Sigil'])
})

test('only the larger temporary hit points are kept, for 10 minutes', () => {
  const game = pair().do({
    type: 'add-effect',
    label: 'Ale',
    targets: ['Bo'],
    modifiers: [{ stat: 'temp-hp', amount: 5 }],
  })
  expect(labels(cast(game, { spell: 'Steadying Word', targets: ['Bo'] }), 'Bo')).toEqual(['Ale'])
  expect(labels(game.do({ type: 'pass-time', duration: '10 minutes' }), 'Bo')).toEqual([])
})

test('a zone that has dropped an NPC does not stop the clock for it again', () => {
  const game = kesh().add('Reaver', { maxHp: 1, dexteritySave: 0 }, 'npc')
  cast(game, { spell: 'Hailstone Ring', lasts: '3 rounds', targets: ['Reaver'] }).do({
    type: 'damage',
    targets: ['Reaver'],
    amount: 1,
  })
  const { clock } = game.world
  expect(game.attempt({ type: 'pass-time', duration: '1 hour', dice: Array(9).fill(1) }).world.clock).toBe(
    clock + 3600,
  )
})

test('a spell that is used again ends with Concentration, and images turn an attack', () => {
  const outcomes = [{ kind: 'damage', amount: '(Power)d6', type: 'fire' }]
  const definition = {
    name: 'Ember',
    level: 1,
    duration: '1 minute',
    hold: 'concentration',
    again: 'move',
    outcomes,
  }
  const game = cast(pair(), {
    spell: 'Ember',
    definition,
    power: 1,
    hold: 'concentration',
    targets: ['Bo'],
    dice: [2],
  })
  expect([labels(game, 'Kesh'), labels(game, 'Bo')]).toEqual([['Ember'], []])
  expect(hp(game.do({ type: 'use-spell', effect: 'Ember', targets: ['Cy'], dice: [5] }))).toEqual([38, 35])
  expect(game.do({ type: 'concentration', who: 'Kesh', dice: [1] }).world.effects).toEqual([])

  const images = [{ kind: 'defence', defence: 'images', against: [], pool: 2 }]
  const doubles = { name: 'Doubles', level: 1, duration: '1 minute', harmless: true, outcomes: images }
  cast(game, { spell: 'Doubles', definition: doubles, power: 1, targets: ['Bo'] })
  game.do({ type: 'edit-character', who: 'Cy', values: { melee: 'spear +6 (1d8)' } })
  game.do({ type: 'attack', who: 'Cy', target: 'Bo', dice: [19, 2] })
  expect([hp(game)[0], game.effects('Bo')[0].count.left]).toEqual([38, 1])
})
