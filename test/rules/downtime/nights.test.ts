import { expect, test } from 'vitest'
import { rocksfall } from '../../../src-main/rules/rocksfall'
import { Game } from '../../support/game'

const HOUR = 3600
const WATCHES = [['Ana'], ['Bo'], ['Cy'], ['Di']]
const HURT = { level: 6, con: 30, maxHp: 60, hp: 10, strain: 10, strDamage: 5 }
function camp() {
  const game = new Game(rocksfall)
  for (const [name] of WATCHES) game.add(name, HURT)
  return game.add('Eve', { ...HURT, wis: 16, skills: 'Heal +9' })
}
const hours = ({ world }) => (world.clock - 8 * HOUR) / HOUR
const state = (game, name) => ['hp', 'strain', 'strDamage'].map((key) => game.value(name, key))
const asleep = (game) =>
  game.world.creatures
    .filter((one) => rocksfall.conditionsOf(game.world, one).includes('asleep'))
    .map(({ name }) => name)

test('worked case 39: four watches and a carer', () => {
  const game = camp().do({ type: 'rest', watches: WATCHES, carer: 'Eve', dice: [6] })
  expect(hours(game)).toBeCloseTo(10 + 40 / 60)
  expect(state(game, 'Ana')).toEqual([22, 2, 3])
  expect(state(game, 'Eve')).toEqual([16, 0, 4])
})

test('care that fails leaves the usual healing, and its odds are shown first', () => {
  expect(camp().forecast({ type: 'rest', carer: 'Eve' }).bars[0].chance).toBeCloseTo(0.75)
  expect(state(camp().do({ type: 'rest', carer: 'Eve', dice: [5] }), 'Ana')).toEqual([16, 2, 4])
})

test('a carer tends the six worst hurt', () => {
  const game = camp()
    .add('Flo', HURT)
    .add('Gus', { ...HURT, hp: 40, strDamage: 0 })
    .add('Hal', HURT)
  game.do({ type: 'rest', duration: '1 day', carer: 'Eve', dice: [20] })
  expect([game.value('Hal', 'hp'), game.value('Gus', 'hp')]).toEqual([34, 52])
})

test('watches are remembered for the next night, less whoever is down, and not for a nap', () => {
  const game = camp().do({ type: 'rest', watches: WATCHES })
  const length = (line) => -hours(game) + hours(game.do({ type: 'rest', ...line }))
  expect(length({ duration: '1 hour' })).toBeCloseTo(1)
  game.do({ type: 'add-effect', label: 'Unconscious', targets: ['Bo'] })
  expect(length({})).toBeCloseTo(12)
  expect([length({ watches: [] }), length({})].map(Math.round)).toEqual([8, 8])
})

test('an encounter breaks in with the sleepers asleep, and the night then gives what a quiet one does', () => {
  const game = camp().do({ type: 'edit-character', who: 'Cy', values: { source: 2 } })
  game.do({ type: 'rest', watches: WATCHES, carer: 'Eve', encounterIn: 2, dice: [6] })
  expect([hours(game), asleep(game), game.world.followUps]).toEqual([4, ['Ana', 'Cy', 'Di', 'Eve'], []])
  expect([state(game, 'Ana'), state(game, 'Cy')]).toEqual([
    [10, 9, 5],
    [10, 6, 5],
  ])
  game.do({ type: 'damage', targets: ['Di'], amount: 1 }).do({ type: 'wake', targets: ['Ana'] })
  expect(asleep(game)).toEqual(['Cy', 'Eve'])
  game.do({ type: 'pass-time', duration: '20 min' }).do({ type: 'resume-rest', encounterIn: 4 })
  expect(asleep(game)).toEqual(['Ana', 'Bo', 'Cy', 'Eve'])
  game.do({ type: 'resume-rest' })
  expect([hours(game), asleep(game), state(game, 'Ana')]).toEqual([11, [], [22, 2, 3]])
  expect(game.refusal({ type: 'resume-rest' }).code).toBe('not-resting')
})

test.each([
  [[['Ana']], 'One watch leaves nobody'],
  [[['Ana'], []], 'needs somebody to keep it'],
  [[['Ana'], ['Zed']], 'Nobody in this campaign is called "Zed"'],
  [[['Ana'], ['Bo', 'Ana']], 'Ana is on two watches'],
  [['Ana', 'Bo'], 'must be a list'],
])('the watches %j are refused', (watches, why) => {
  expect(camp().refusal({ type: 'rest', watches }).message).toContain(why)
})

test.each([
  [10, 10],
  [11, 16],
  [16, 19],
])('treating deadly wounds with a d20 of %i takes an hour and leaves %i hit points', (d20, hp) => {
  const game = camp().do({ type: 'treat-wounds', who: 'Ana', healer: 'Eve', dice: [d20] })
  expect([hours(game), game.value('Ana', 'hp')]).toEqual([1, hp])
})

test('wounds are treated once a day, and within a day', () => {
  const treat = { type: 'treat-wounds', who: 'Ana', healer: 'Eve' }
  const game = camp()
    .do({ type: 'damage', targets: ['Ana'], amount: 1 })
    .do({ ...treat, dice: [20] })
  expect(game.refusal(treat).code).toBe('too-quick')
  expect(game.do({ type: 'pass-time', duration: '1 day' }).refusal(treat).code).toBe('too-slow')
})

test('first aid stabilises and stops bleeding, with the sheet’s Heal', () => {
  const game = camp().do({ type: 'damage', targets: ['Ana'], amount: 12 })
  game.do({ type: 'start-bleed', who: 'Ana', amount: 1 })
  const after = (d20) =>
    game
      .do({ type: 'first-aid', who: 'Ana', healer: 'Eve', dice: [d20] })
      .effects('Ana')
      .map(({ label }) => label)
  expect([after(5), after(6)]).toEqual([['Dying', 'Bleeding 1'], ['Stable']])
})
