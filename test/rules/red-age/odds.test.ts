import fc from 'fast-check'
import seedrandom from 'seedrandom'
import { expect, test } from 'vitest'
import { dispatch } from '../../../src-main/rules/core/engine/dispatch'
import { drive } from '../../../src-main/rules/core/engine/drive'
import { plainOdds, redAge } from '../../../src-main/rules/red-age'
import { cast, chances, kesh, withCaster } from './party'

function throwsOf(count) {
  return count === 0
    ? [[]]
    : throwsOf(count - 1).flatMap((rest) => Array.from({ length: 20 }, (_, face) => [face + 1, ...rest]))
}

function bruteForce({ power, prof, instruments, focusShort, manaShort, prior, advantage }) {
  const odds = { penalty: 0, none: 0, moderate: 0, serious: 0, brutal: 0, terminal: 0, warped: 0 }
  const short = Math.max(0, power - Math.min(prof, instruments))
  if (short + focusShort + manaShort === 0) return { ...odds, none: 1 }
  const spare = Math.max(0, instruments - Math.min(power, prof))
  odds.penalty = Math.max(
    0,
    focusShort + (short && (short * (short + 1)) / 2 + 1) + Math.ceil(manaShort / 3) + prior - spare,
  )
  const all = throwsOf(1 + Math.abs(advantage))
  for (const faces of all) {
    const die = advantage < 0 ? Math.min(...faces) : Math.max(...faces)
    const total = die === 20 || die === 1 ? die : die - odds.penalty
    const outcome =
      total >= 20
        ? 'none'
        : total >= 16
          ? 'moderate'
          : total >= 6
            ? 'serious'
            : total >= 2
              ? 'brutal'
              : 'terminal'
    odds[outcome] += 1 / all.length
    odds.warped += ({ serious: 1, brutal: 2, terminal: 3 }[outcome] ?? 0) / 6 / all.length
  }
  return odds
}

test('overcasting odds equal a brute force over every face', () => {
  const casts = fc.record({
    power: fc.nat(9),
    prof: fc.nat(5),
    instruments: fc.nat(8),
    focusShort: fc.nat(3),
    manaShort: fc.nat(7),
    prior: fc.nat(4),
    advantage: fc.integer({ min: -2, max: 2 }),
  })
  fc.assert(
    fc.property(casts, (given) => {
      const odds = plainOdds(given)
      for (const [key, chance] of Object.entries(bruteForce(given))) expect(odds[key]).toBeCloseTo(chance, 9)
    }),
    { seed: 7 },
  )
})

/** How often the journal of a command played with seeded dice says each thing. */
function simulate({ world }, command, phrases, runs = 600) {
  const random = seedrandom('red age')
  const seen = phrases.map(() => 0)
  const answer = ({ kind, form, dice }) =>
    kind === 'choice'
      ? { value: form.suggested }
      : {
          faces: Array.from({ length: dice.count }, () => 1 + Math.floor(random() * dice.sides)),
          typed: false,
        }
  for (let run = 0; run < runs; run++) {
    const { events } = drive({ world, rules: redAge, override: false }, dispatch(command), { answer })
    const { text } = events.findLast(({ type }) => type === 'judged')
    phrases.forEach((phrase, index) => (seen[index] += Number(text.includes(phrase)) / runs))
  }
  return seen
}

test.each([
  {
    command: { type: 'cast', power: 5, helpers: [{ who: 'Vey', mana: 3 }], brunt: 'pushed' },
    phrases: ['at no price', 'at a Moderate', 'at a Serious', 'at a Brutal', 'at a Terminal'],
  },
  { command: { type: 'cast', power: 3 }, phrases: ['save holds', 'save fails'] },
  {
    command: { type: 'counterspell', power: 4, incomingPower: 5, incomingLevel: 6 },
    phrases: ['Countered', 'Not countered'],
  },
  {
    command: { type: 'second-sight', depth: 'open', power: 2, gnosis: 4 },
    phrases: ['2 questions', '1 question', '0 questions'],
  },
])(
  'the forecast of $command.type agrees with play on $phrases',
  ({ command, phrases }) => {
    const game = withCaster(kesh({ mana: 4 }), 'Vey')
    const forecast = chances(game.forecast({ ...command, who: 'Kesh' }))
    const played = simulate(game, { ...command, who: 'Kesh' }, phrases)
    expect(forecast).toHaveLength(phrases.length)
    forecast.forEach((chance, index) => expect(Math.abs(played[index] - chance)).toBeLessThan(0.06))
  },
  30_000,
)

test('an overdraw shows its harm first, and an effect’s +D counts', () => {
  const game = kesh({ mana: 2 })
  const command = { type: 'cast', who: 'Kesh', power: 3 }
  expect(game.forecast(command).summary).toBe('Overdraws 3: 15 Spirit Fatigue and 6 rest-only damage')
  expect(chances(game.forecast(command))).toEqual([0.35, 0.65])
  game.do({
    type: 'add-effect',
    label: 'Hex',
    targets: ['Kesh'],
    modifiers: [{ stat: 'advantage', amount: -1 }],
  })
  expect(chances(game.forecast(command))).toEqual([0.1225, 0.8775])
})

test('each of twenty helpers has odds of their own', () => {
  const game = kesh()
  const helpers = Array.from({ length: 20 }, (_, index) => ({ who: `Aide ${index}` }))
  helpers.forEach(({ who }, overcasts) => withCaster(game, who, { overcasts }))
  const { notes } = game.forecast({ type: 'cast', who: 'Kesh', power: 4, helpers })
  expect(notes[0]).toBe(
    'Aide 0 assists: 5% no price · 15% moderate · 50% serious · 20% brutal · 10% terminal',
  )
  expect(notes[19]).toBe('Aide 19 assists: 5% no price · 95% terminal')
})

test('Concentration odds use the better save', () => {
  const game = cast(kesh(), { power: 1, hold: 'concentration' })
  expect(chances(game.forecast({ type: 'concentration', who: 'Kesh' }))).toEqual([0.65, 0.35])
})

test('the risk chart shows what one more Instrument does', () => {
  const game = kesh({ instruments: 'Implement, Raiment' })
  const [standing, more] = redAge.riskChart(game.world, game.creature('Kesh')).scenarios
  expect(chances(standing.columns[3])).toEqual([0.05, 0.1, 0.5, 0.2, 0.15])
  expect(chances(more.columns[3])).toEqual([1])
})

test('a forecast for an NPC with only a name says that it is guessing', () => {
  const { caveat } = kesh().add('Hag', {}, 'npc').forecast({ type: 'cast', who: 'Hag', power: 2 })
  expect(caveat).toMatch(/a guess until you give: Caster level of Hag/)
})

test('a target’s missing save is named as a guess', () => {
  const line = { type: 'save', targets: ['Hag'], stat: 'wits', dc: 12 }
  expect(kesh().add('Hag', {}, 'npc').forecast(line).caveat).toMatch(
    /a guess until you give: Wits save of Hag/i,
  )
})
