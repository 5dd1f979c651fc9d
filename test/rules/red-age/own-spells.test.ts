import { expect, test } from 'vitest'
import { readSpells } from '../../../src-main/roster/spells/read'
import { cast, kesh, labels, values, withCaster } from './party'

const LANCE = {
  name: 'Ember Lance',
  level: 1,
  save: 'dexterity',
  onSave: 'half',
  outcomes: [{ kind: 'damage', amount: '(Power)d6 + Power' }],
}
const BIND = {
  name: 'Bind',
  level: 2,
  duration: 'concentration',
  save: 'vigor',
  outcomes: [{ kind: 'condition', condition: 'restrained' }],
}
const own = (definition, more) => ({
  spell: definition.name,
  resolve: true,
  definition,
  targets: ['Bo'],
  ...more,
})
const pair = () => withCaster(withCaster(kesh(), 'Bo'), 'Cy')
const counter = (more) => ({ type: 'counterspell', who: 'Cy', power: 3, against: 'Kesh', ...more })
const wounds = (game) => ['Bo', 'Cy'].map((name) => game.creature(name).wounds)

test.each([
  { save: 2, taken: 15 },
  { save: 19, taken: 7 },
])('dice scale with Power, and a save of $save leaves $taken', ({ save, taken }) => {
  const game = cast(pair(), own(LANCE, { power: 3, dice: [3, 4, 5, save] }))
  expect(wounds(game)).toEqual([taken, 0])
  expect(game.card('Kesh').spells[0].aim).toEqual({ targets: [game.creature('Bo').id] })
})

test('the campaign keeps a copy, so the spell is cast again without the library', () => {
  const game = cast(pair(), own(LANCE, { dice: [3, 2] }))
  cast(game, { spell: 'ember lance', resolve: true, targets: ['Cy'], dice: [5, 2] })
  expect(wounds(game)).toEqual([4, 6])
})

test('too little Power and too many targets are challenged', () => {
  const refused = (more) => pair().refusal({ type: 'cast', who: 'Kesh', ...own(BIND, more) })
  expect(refused({ power: 1 })).toMatchObject({ code: 'too-weak', overridable: true })
  expect(refused({ targets: ['Bo', 'Cy'] })).toMatchObject({ code: 'too-many', overridable: true })
})

test('the forecast gives the chance that it takes hold, and the damage to expect', () => {
  const [odds] = pair().forecast({ type: 'cast', who: 'Kesh', ...own(LANCE, { power: 1 }) }).targets
  // DC 16 against +2: thirteen faces fail. 1d6+1 comes to 4.5, and to 2 when halved.
  expect(odds.chance).toBeCloseTo(0.65, 12)
  expect(odds.damage).toBeCloseTo(0.65 * 4.5 + 0.35 * 2, 12)
})

test.each([
  { extent: 'cancelled', dice: [], after: [0, 0] },
  { extent: 'reduced', dice: [3, 4], after: [4, 0] },
  { extent: 'displaced', strikes: ['Cy'], dice: [3, 4, 2], after: [0, 9] },
])('a declared spell that is $extent never takes hold in full', ({ after, ...answer }) => {
  const game = cast(pair(), own(LANCE, { power: 2, declare: true }))
  expect(wounds(game)).toEqual([0, 0])
  game.do(counter({ incomingPower: 2, ...answer }))
  expect([wounds(game), game.world.followUps, values(game, 'mana')]).toEqual([after, [], [14]])
})

test.each([
  { extent: 'cancelled', after: [0, 0] },
  { extent: 'reduced', after: [4, 0] },
])('a spell that has been entered is taken back when $extent', ({ extent, after }) => {
  const game = cast(pair(), own(LANCE, { power: 2, dice: [3, 4, 2] }))
  expect(wounds(game.do(counter({ incomingPower: 2, extent })))).toEqual(after)
})

test('a cancelled spell leaves its target, and its caster stops concentrating', () => {
  const game = cast(pair(), own(BIND, { dice: [2] }))
  expect(labels(game, 'Bo')).toEqual(['Bind'])
  game.do(counter({ incomingPower: 2, extent: 'cancelled' }))
  expect([game.world.effects, game.card('Kesh').detail.held]).toEqual([[], []])
})

test('short of Mana, overdrawing and overcasting stand side by side, and the button says which', () => {
  const forecast = (more) => kesh({ mana: 2 }).forecast({ type: 'cast', who: 'Kesh', power: 3, ...more })
  expect(forecast().ways.map(({ label }) => label)).toEqual(['Overdraw', 'Overcast'])
  expect([forecast().verb, forecast({ shortOfMana: 'overcast' }).verb]).toEqual(['Overdraw', 'Overcast'])
})

test('the advice names the one change that helps most', () => {
  const { advice } = kesh().forecast({ type: 'cast', who: 'Kesh', power: 4 })
  expect(advice).toBe('One more Instrument cuts terminal from 15% to 10%.')
})

test.each([
  {
    line: "Ember Lance (Power 1+, instant, 1 action, 1 creature, 60' range)",
    spell: {
      name: 'Ember Lance',
      level: 1,
      duration: 'instant',
      castingTime: 'action',
      targets: 1,
      range: 60,
    },
  },
  {
    line: 'Grey Veil (Power 2, concentration, 10 minutes to cast, self, subtle)\nNobody looks twice.',
    spell: { level: 2, hold: 'concentration', targets: 'self', subtle: true, text: 'Nobody looks twice.' },
  },
])('a line in the wiki’s shape is read: $line', async ({ line, spell }) => {
  const read = await readSpells({ name: 'Pasted', bytes: Buffer.from(line) }, 'red-age')
  expect(read).toMatchObject({ spells: [spell], faults: [] })
})
