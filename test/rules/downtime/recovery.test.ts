import { expect, test } from 'vitest'
import { stream, throwDice } from '../../../src-main/campaign/seeded-dice'
import { recoveryText, recoveryView } from '../../../src-main/campaign/views/recovery'
import { dispatch } from '../../../src-main/rules/core/engine/dispatch'
import { drive } from '../../../src-main/rules/core/engine/drive'
import { prognosis } from '../../../src-main/rules/downtime/recovery-forecast'
import { ruleSets } from '../../../src-main/rules/rule-sets'
import { durationText } from '../../../src-main/rules/time/duration'
import { Game } from '../../support/game'

const DAY = 86_400
const EVERYONE = { sitOut: [], joinedBy: [], ignoring: [], secrets: false }
const view = (game, asked = {}) => recoveryView(game, { ...EVERYONE, ...asked })
const rows = (game, asked) =>
  Object.fromEntries(
    view(game, asked).characters[0].rows.map(({ label, cells }) => [label, cells.map(({ text }) => text)]),
  )
const rested = (game, line = {}) => {
  const { clock } = game.world
  return game.do({ type: 'rest-until-fit', ...line }).world.clock - clock
}

function rocksfall(values = { hp: 10, strain: 3, strDamage: 3, dexDrain: 1 }) {
  return new Game(ruleSets.rocksfall)
    .add('Ana', { level: 3, con: 16, fort: 2, maxHp: 30, ...values })
    .add('Eve', { level: 1, skills: 'Heal +9' })
}
const redAge = (values) =>
  new Game(ruleSets['red-age']).add('Kesh', {
    tradition: 'Sorcerer',
    level: 5,
    vigor: 12,
    spirit: 15,
    maxHp: 30,
    ...values,
  })

test('Rocksfall: each ailment has its time, with care and without', () => {
  const game = rocksfall().do({ type: 'add-effect', label: 'Sickened', targets: ['Ana'], lasts: '30 hours' })
  expect(rows(game)).toEqual({
    '20 hit points': ['3 days 8 h', '2 days'],
    '3 strain': ['3 h', '3 h'],
    '3 Str damage': ['1 day 8 h', '1 day'],
    '1 Dex drain': ['not by this rest', 'not by this rest'],
    Sickened: ['1 day 6 h', '1 day 6 h'],
  })
  expect(recoveryText(view(game))).toMatch(/^Bed rest: 3 days 8 h\n {2}Ana, 20 hit points: 3 days 8 h\n/)
  expect(view(game).regimens[1]).toMatchObject({
    label: 'With care from Eve',
    odds: expect.stringContaining('75%'),
  })
})

test('Red Age: an Extended Rest against Long Rests', () => {
  expect(rows(redAge({ hp: 5, mana: 2, fatigue: 25, life: 3 }))).toMatchObject({
    '25 hit points': ['7 days', '8 h'],
    '15 Mana': ['7 days', '8 h'],
    '25 Fatigue': ['7 days', '2 days 8 h'],
    '13 Life': ['7 days', 'not by this rest'],
  })
})

test.each(['rocksfall', 'red-age'])(
  '%s: where no die decides, the rest takes just as long as was forecast',
  (rules) => {
    const random = stream('recovery', 1)
    const upTo = (most) => throwDice({ count: 1, sides: most }, random)[0]
    for (let trial = 0; trial < 25; trial++) {
      const game =
        rules === 'rocksfall'
          ? rocksfall({
              hp: upTo(29),
              strain: upTo(4) - 1,
              conDamage: upTo(2) - 1,
              wisDamage: upTo(7) - 1,
              nonlethal: upTo(9) - 1,
            })
          : redAge({ hp: upTo(29), mana: upTo(17), reserve: upTo(17), fatigue: upTo(40) })
      game.do({
        type: 'add-effect',
        label: 'Blinded',
        targets: [game.world.creatures[0].id],
        lasts: upTo(4 * DAY),
      })
      const { args, fit } = view(game).regimens[trial % 2]
      expect(durationText(rested(game, { ...args, dice: args.carer ? [20] : [] }))).toBe(fit)
      expect(view(game).regimens[trial % 2].fit).toBe('now')
    }
  },
)

test('resting until fit heals as a rest of that length does, in one line for each number', () => {
  const [fit, plain] = [rocksfall(), rocksfall()]
  plain.do({ type: 'rest', duration: rested(fit) })
  expect(fit.world).toEqual(plain.world)
  expect(fit.events.filter(({ meter }) => meter === 'hp')).toMatchObject([{ from: 10, to: 30 }])
  expect(fit.refusal({ type: 'rest-until-fit' }).code).toBe('no-change')
})

test('what is unticked, or secret, is not waited for', () => {
  expect(rested(rocksfall(), { ignoring: ['hp', 'strDamage'] })).toBe(3 * 3600)
  const cursed = () =>
    rocksfall({ hp: 28 })
      .do({ type: 'damage', targets: ['Ana'], amount: 9, secret: true })
      .do({ type: 'add-effect', label: 'Shaken', targets: ['Ana'], lasts: '9 days', private: true })
  expect([Object.keys(rows(cursed())), rested(cursed())]).toEqual([['2 hit points'], 8 * 3600])
  expect([
    rows(cursed(), { secrets: true })['11 hit points'][0],
    rested(cursed(), { secrets: true }),
  ]).toEqual(['2 days', 9 * DAY])
})

test('it halts for a bleed, which the forecast warns of, and for a reminder', () => {
  const game = rocksfall().do({ type: 'start-bleed', who: 'Ana', amount: 1 })
  expect([view(game).warnings[0], rested(game)]).toEqual([
    expect.stringContaining('Bleeding 1 could kill'),
    6,
  ])
  expect(rested(rocksfall().do({ type: 'remind', text: 'Rent', on: 'day 2' }))).toBe(DAY)
})

/** The share of many real rests, with seeded dice, that are over by each forecast time. */
function compareWithPlay(game, place, trials) {
  const start = { world: game.world, rules: game.rules, override: false }
  const resting = game.world.creatures.map(({ id }) => id)
  const regimen = game.rules.regimens(start, resting)[place]
  const { fit } = prognosis(start, { ...EVERYONE, resting, regimen })
  const lengths = Array.from({ length: trials }, (_, trial) => {
    const random = stream('play', trial)
    const answer = (request) => ({ faces: throwDice(request.dice, random), typed: false })
    return (
      drive(start, dispatch({ type: 'rest-until-fit', ...regimen.args }), { answer }).world.clock -
      game.world.clock
    )
  })
  let chance = 0
  const gaps = [...fit].map(([seconds, more]) =>
    Math.abs((chance += more) - lengths.filter((one) => one <= seconds).length / trials),
  )
  return {
    gap: Math.max(...gaps),
    strays: lengths.filter((one) => !fit.has(one) && one < Math.max(...fit.keys())),
  }
}

test('Drain has the exact chances of its d3 a night', () => {
  expect(rows(redAge({ drain: 4 }))['4 Drain'][1]).toBe('67% in 1 day 8 h, 96% in 2 days 8 h')
})

test.each([0, 1])(
  'Red Age regimen %i: the chances of Drain and Soulburn are those of real rests',
  (place) => {
    const game = redAge({ drain: 14, hp: 9 }).do({
      type: 'roll-table',
      table: 'prices-moderate',
      roll: 3,
      who: 'Kesh',
    })
    expect(Object.keys(rows(game))).toContain('Soulburnt')
    const { gap, strays } = compareWithPlay(game, place, 300)
    expect([gap < 0.07, strays]).toEqual([true, []])
  },
)

const FEVER =
  'Fever: disease; save Fort DC 14; onset 1 day; frequency 1/day; effect 1d2 Con and 1d3 Dex; cure 2 saves'
const VENOM = 'Venom: poison; save Fort DC 14; frequency 1/round for 4 rounds; effect 1d2 Str; cure 1 save'
const afflicted = (affliction, dice, values = {}) =>
  rocksfall({ con: 40, maxHp: 200, ...values }).do({ type: 'afflict', targets: ['Ana'], affliction, dice })

test('a healer who beats a poison’s DC adds 4 to that save', () => {
  const after = (dice) =>
    afflicted(VENOM, [2, 1])
      .do({ type: 'tend', who: 'Ana', healer: 'Eve' })
      .do({ type: 'pass-time', duration: 6, dice })
  expect(after([6, 8]).effects('Ana')).toEqual([])
  expect(after([5, 8, 2]).effects('Ana')).toMatchObject([{ label: 'Venom' }])
})

test('a disease’s chance of a cure is exact, and better with care', () => {
  // 45% a save, and two running: 20% by the second day. Eve adds 4 on a d20 of 6 or more, which makes it 60%.
  const game = afflicted(FEVER.replace('1d2 Con and ', ''), [2])
  const cures = game.rules
    .regimens(
      game,
      game.world.creatures.map(({ id }) => id),
    )
    .map(
      (regimen) =>
        prognosis(game, { ...EVERYONE, resting: [game.creature('Ana').id], regimen }).characters[0]
          .mendings[0].times,
    )
  expect(cures[0].get(2 * DAY)).toBeCloseTo(0.45 ** 2, 9)
  expect(cures[1].get(2 * DAY)).toBeCloseTo(0.6 ** 2, 9)
})

test.each([
  ['a disease', FEVER, [2], { fort: 7, conDamage: 3, hp: 150 }],
  ['a poison', VENOM, [2, 2], {}],
])('the chances of %s and its damage are those of real rests', (_, affliction, dice, values) => {
  const { gap, strays } = compareWithPlay(afflicted(affliction, dice, values), 0, 300)
  expect([gap < 0.07, strays]).toEqual([true, []])
})

test('a disease that can kill has its risk shown, and halts the rest before it does', () => {
  const game = afflicted(
    'Rot: disease; save Fort DC 14; onset 1 day; frequency 1/day for 2 days; effect 4 Con',
    [2],
    { con: 8 },
  )
  // She fails on 11 in 20, and with 4 Con gone on 13.
  expect(view(game).characters[0].rows[0].cells[0].danger).toBe('36% dying or dead')
  expect([rested(game, { dice: [2] }), game.told]).toEqual([DAY, expect.stringContaining('Rot could kill')])
})

test('Mana that Soulburn has taken is forecast too, and calls for the Extended Rest at once', () => {
  const game = redAge({}).do({ type: 'roll-table', table: 'prices-moderate', roll: 3, who: 'Kesh' })
  expect(compareWithPlay(game, 0, 100)).toMatchObject({ strays: [] })
  expect(rows(game)['11 Mana'][0]).toBe('7 days')
})

test('a fallen foe’s bleed holds up no rest', () => {
  const game = rocksfall()
    .add('Ogre', { maxHp: 9, hp: -1 }, 'npc')
    .do({ type: 'start-bleed', who: 'Ogre', amount: 1 })
  expect([rested(game), game.effects('Ogre')]).toEqual([3 * DAY + 8 * 3600, []])
})
