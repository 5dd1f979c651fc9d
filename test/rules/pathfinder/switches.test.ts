import { describe, expect, test } from 'vitest'
import { arena, conditions, effect, fighting, hp, next, totals } from './arena'

const FEATS = 'Power Attack, Deadly Aim, Combat Expertise, Vital Strike, Rapid Shot, Point Blank Shot'
const ARMS = { melee: 'greatsword +13/+8 (2d6+7)', ranged: 'longbow +10/+5 (1d8+2)', bab: 8, feats: FEATS }
const duel = (ana = {}, orc = {}) => arena({ ...ARMS, ...ana }, { ac: 15, maxHp: 100, ...orc })
const strike = (using, dice, more = {}) => ({
  type: 'attack',
  who: 'Ana',
  target: 'Orc',
  using,
  dice,
  ...more,
})
const taken = (game) => 100 - hp(game, 'Orc')
const toHit = (game) => game.events.filter(({ against }) => against === 'AC').map(({ total }) => total)
const ROGUE = { specialAttacks: 'sneak attack +2d6' }

test('case 35: Power Attack, flanking and sneak attack', () => {
  const game = duel(ROGUE, { ac: 22 }).do(strike(['power attack', 'flanking'], [10, 3, 4, 1, 2]))
  expect([toHit(game), taken(game)]).toEqual([[22], 26])
})

test.each([
  ['one hand', 'longsword +13 (1d8)', 6],
  ['two hands', 'greataxe +13 (1d8)', 9],
  ['a sole natural attack', 'bite +13 (1d8)', 9],
  ['a sole tail', 'tail slap +13 (1d8)', 9],
  ['one of several natural attacks', 'bite +13 (1d8), 2 claws +13 (1d4)', 6],
  ['a pair of claws', '2 claws +13 (1d8)', 6],
  ['a secondary natural attack', 'bite +18 (1d6), 2 wings +13 (1d8)', 3, 2],
  ['a bite beside a weapon', 'club +15 (1d6), bite +13 (1d8)', 3, 2],
  ['an off hand', 'longsword +13 (1d6), dagger +13 (1d8)', 3, 2],
  ['a touch', 'touch +13 (1d8)', 0],
])('Power Attack at base attack 8 with %s', (_, melee, bonus, place = 1) => {
  const game = duel({ melee }, { touchAc: 10 }).do(strike(['power attack'], [10, 1], { with: place }))
  expect(taken(game)).toBe(1 + bonus)
})

test.each([
  {
    what: 'Power Attack is multiplied',
    using: ['Power Attack'],
    dice: [20, 10, 1, 1, 1, 1],
    hits: [30, 20],
    taken: 36,
  },
  {
    what: 'Power Attack at base attack 3',
    ana: { bab: 3 },
    using: ['power attack'],
    dice: [10, 1, 1],
    hits: [22],
    taken: 12,
  },
  { what: 'Deadly Aim', using: ['deadly aim'], more: { with: 2 }, dice: [10, 1], hits: [17], taken: 9 },
  {
    what: 'Point-Blank Shot',
    using: ['point-blank shot'],
    more: { with: 2 },
    dice: [10, 1],
    hits: [21],
    taken: 4,
  },
  {
    what: 'Rapid Shot',
    using: ['rapid shot'],
    more: { with: 2, full: true },
    dice: [2, 3, 4],
    hits: [10, 11, 7],
    taken: 0,
  },
  {
    what: 'Rapid Shot that is printed',
    ana: { ranged: 'longbow +8/+8/+3 (1d8)' },
    using: ['rapid shot'],
    more: { with: 2, full: true },
    dice: [2, 3, 4],
    hits: [10, 11, 7],
    taken: 0,
  },
  {
    what: 'Power Attack that is printed',
    ana: { melee: 'greatsword with Power Attack +10 (2d6+16)' },
    using: ['power attack'],
    dice: [10, 1, 1],
    hits: [20],
    taken: 18,
  },
  {
    what: 'Vital Strike’s dice are not multiplied',
    using: ['vital strike'],
    dice: [20, 10, 1, 1, 1, 1, 1, 1],
    hits: [33, 23],
    taken: 20,
  },
  {
    what: 'Improved Vital Strike',
    ana: { feats: 'Improved Vital Strike' },
    using: ['vital strike'],
    dice: [10, 1, 1, 1, 1, 1, 1],
    hits: [23],
    taken: 13,
  },
  { what: 'cover', using: ['cover'], dice: [5], hits: [18], taken: 0 },
  {
    what: 'the GM’s bonus to damage',
    using: [],
    more: { damageBonus: 3 },
    dice: [10, 1, 1],
    hits: [23],
    taken: 12,
  },
])('$what', ({ ana, using, dice, more, ...expected }) => {
  const game = duel(ana).do(strike(using, dice, more))
  expect([toHit(game), taken(game)]).toEqual([expected.hits, expected.taken])
})

test.each([
  { using: 'charge', first: 15, ac: 8, second: 13 },
  { using: 'combat expertise', first: 10, ac: 13, second: 10 },
  { using: 'fighting defensively', first: 9, ac: 12, second: 9 },
])('$using moves AC until the next turn, and counts once', ({ using, first, ac, second }) => {
  const game = fighting(duel({}, { ac: 40 }), 'Ana', 'Orc')
  const rolled = (switches) => toHit(game.do(strike(switches, [2])))[0] - 2
  expect([rolled([using]), rolled([using]), rolled([])]).toEqual([first, first, second])
  expect(totals(game.do(next()), 'ac')).toEqual([ac])
  expect(totals(game.do(next()), 'ac')).toEqual([10])
})

test('total defence gives +4 until the next turn, and no attack', () => {
  const game = fighting(duel(), 'Ana', 'Orc').do({ type: 'total-defence', who: 'Ana' }).do(next())
  expect(totals(game, 'ac', 'flat-footed-ac')).toEqual([14, 10])
  expect(game.refusal(strike([], []))).toMatchObject({ code: 'cannot-act', overridable: true })
  expect(totals(game.do(next()), 'ac')).toEqual([10])
})

test.each([
  { using: ['power atack'], says: /nearest are Power Attack/, overridable: false },
  { using: ['deadly aim'], says: /needs a ranged attack/, overridable: false },
  { using: ['charge'], more: { full: true }, says: /needs a single attack/, overridable: false },
  { using: ['charge', 'vital strike'], says: /does not go with/, overridable: true },
  { using: ['power attack'], ana: { feats: '' }, says: /does not have Power Attack/, overridable: true },
])('$using is refused', ({ using, ana, more, says, overridable }) => {
  const { dice: _, ...command } = strike(using, [], more)
  const refusal = { message: expect.stringMatching(says), overridable }
  expect(duel(ana).refusal(command)).toMatchObject(refusal)
  expect(duel(ana).forecast(command).refusal).toMatchObject(refusal)
})

test('how an unlisted weapon is wielded is asked once', () => {
  const game = duel({ melee: 'zweihak +13 (1d8)' })
  game.do(strike(['power attack'], [10, 1], { choices: ['two'] })).do(strike(['power attack'], [10, 1]))
  expect(taken(game)).toBe(20)
})

test('the card remembers a feat’s switch through an attack that it does not fit, and never a charge', () => {
  const game = duel({}, { ac: 40 }).do(strike(['power attack', 'charge'], [2]))
  const on = () =>
    game
      .card('Ana')
      .combat.switches.filter(({ on }) => on)
      .map(({ name }) => name)
  game.do(strike(['deadly aim'], [2], { with: 2 }))
  expect(on()).toEqual(['power attack', 'deadly aim'])
  game.do(strike([], [2]))
  expect(on()).toEqual(['deadly aim'])
})

test('Rapid Shot gives a bow with one attack a full attack', () => {
  const [full] = duel({ melee: '', ranged: 'longbow +5 (1d8)' }).card('Ana').combat.routines
  expect(full).toMatchObject({ full: true, switches: expect.arrayContaining(['rapid shot']) })
})

test('the forecast counts the switches and the sneak attack', () => {
  const { dice: _, ...command } = strike(['power attack', 'flanking'], [])
  const { summary, details } = duel(ROGUE, { ac: 22 }).forecast(command)
  // 55% of 30, and 23 more for the 2.75% that are critical.
  expect(summary).toBe('55% to hit · about 17 damage')
  expect(details).toContain('Damage: 2d6+7 + Power Attack 9 + sneak attack 2d6')
})

describe('sneak attack', () => {
  const on = (who, condition) => effect(condition, { targets: [who] })
  test.each([
    { what: 'not on a ready target', using: [], dice: [10, 1, 1], taken: 9 },
    { what: 'on one denied Dex', using: [], first: on('Orc', 'stunned'), dice: [10, 1, 1, 3, 3], taken: 15 },
    { what: 'once on a critical', dice: [20, 10, 1, 1, 1, 1, 3, 3], taken: 24 },
    { what: 'with the weapon against DR', orc: { dr: '10/-' }, dice: [10, 1, 1, 3, 3], taken: 5 },
    { what: 'not through concealment', first: on('Orc', 'concealed'), dice: [10, 99, 1, 1], taken: 9 },
    { what: 'not on an amorphous one', orc: { defensive: 'amorphous' }, dice: [10, 1, 1], taken: 9 },
    { what: 'on the undead', orc: { creatureType: 'undead' }, dice: [10, 1, 1, 3, 3], taken: 15 },
    {
      what: 'by its rogue levels',
      ana: { specialAttacks: 'Sneak Attack', class: 'Rogue' },
      dice: [10, 1, 1, 3, 3, 3],
      taken: 18,
    },
    {
      what: 'not on improved uncanny dodge',
      orc: { defensive: 'improved uncanny dodge' },
      dice: [10, 1, 1],
      taken: 9,
    },
    {
      what: 'by a rogue four levels higher',
      ana: { class: 'Rogue', level: 9 },
      orc: { defensive: 'improved uncanny dodge' },
      dice: [10, 1, 1, 3, 3],
      taken: 15,
    },
    {
      what: 'not from afar',
      using: ['beyond 30 ft'],
      more: { with: 2 },
      first: on('Orc', 'stunned'),
      dice: [10, 1],
      taken: 3,
    },
    {
      what: 'from an invisible attacker',
      using: [],
      first: on('Ana', 'invisible'),
      dice: [10, 1, 1, 3, 3],
      taken: 15,
    },
    { what: 'called as a sum', dice: [{ total: 27 }, { total: '12+9' }], taken: 21 },
    { what: 'called apart', dice: [{ total: 27 }, { total: 12 }, { total: 9 }], taken: 21 },
    {
      what: 'called against the immune',
      orc: { defensive: 'amorphous' },
      dice: [{ total: 27 }, { total: '12+9' }],
      taken: 12,
    },
    {
      what: 'called where the app saw no opening',
      using: [],
      dice: [{ total: 27 }, { total: '12+9' }],
      taken: 21,
    },
    {
      what: 'called with fire',
      ana: { melee: 'rapier +9 (1d6 plus 1d6 fire)' },
      orc: { immune: 'fire' },
      dice: [{ total: 27 }, { total: '5+4+9' }],
      taken: 14,
    },
  ])('$what', ({ ana, orc, using = ['flanking'], first, dice, more, ...expected }) => {
    const game = duel({ ...ROGUE, ...ana }, orc)
    if (first) game.do(first)
    expect(taken(game.do(strike(using, dice, more)))).toBe(expected.taken)
  })

  test('uncanny dodge is not flat-footed as a fight starts', () => {
    const start = (defensive) =>
      fighting(
        duel(ROGUE, { defensive }).do({ type: 'set-ruling', id: 'flat-footed', value: 'on' }),
        'Ana',
        'Orc',
      )
    expect(taken(start('').do(strike([], [10, 1, 1, 3, 3])))).toBe(15)
    expect(conditions(start('uncanny dodge'), 'Orc')).toEqual([])
  })
})

test('a feat that is not applied is marked on the sheet, and named on the attack that it bears on', () => {
  const game = duel({ feats: 'Weapon Focus (longbow), Manyshot, Cleave, Power Atack' }, { ac: 40 })
  expect(game.fact('Ana', 'Feats').warning).toBe(
    'Not applied, so yours to apply: Manyshot, Cleave, Power Atack. “Power Atack” is not known. Is it Power Attack?',
  )
  expect(game.do(strike([], [2, 2], { with: 2, full: true })).told).toContain(
    'Not applied: Manyshot; Power Atack',
  )
  expect(game.do(strike([], [2])).told).not.toContain('Manyshot')
})
