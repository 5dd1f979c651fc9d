import seedrandom from 'seedrandom'
import { expect, test } from 'vitest'
import { dispatch } from '../../../src-main/rules/core/engine/dispatch'
import { drive } from '../../../src-main/rules/core/engine/drive'
import { percent } from '../../../src-main/rules/core/basics/words'
import { plainOdds, rocksfall } from '../../../src-main/rules/rocksfall'
import { row, table } from './table'

const FACES = Array.from({ length: 20 }, (_, index) => index + 1)
const barsOf = (game, command) =>
  Object.fromEntries(game.forecast(command).bars.map(({ label, chance }) => [label, chance]))
const close = (chances) =>
  Object.fromEntries(Object.entries(chances).map(([key, chance]) => [key, expect.closeTo(chance, 10)]))

/** Pushes the chance round the three tables until none is left moving: mild, moderate, severe, death. */
function settle(start) {
  let on = [0, 1, 2].map((index) => Number(index === start))
  const ends = [0, 0, 0, 0]
  for (let step = 0; step < 40; step++) {
    const [a, b, c] = on
    ;[a * 0.95, b * 0.9, c * 0.9, c * 0.05].forEach((chance, grade) => (ends[grade] += chance))
    on = [b * 0.05, (a + c) * 0.05, b * 0.05]
  }
  return ends
}

function startTable(source, miss) {
  if (miss < 1) return 0
  const line = source <= 4 ? '001' : source <= 8 ? '011' : source <= 12 ? '012' : '122'
  return Number(line[miss <= 4 ? 0 : miss <= 8 ? 1 : 2])
}

function bruteForce(bonus, source, strain) {
  const odds = { clean: 0, worksWithBacklash: 0, fails: 0, mild: 0, moderate: 0, severe: 0, instantDeath: 0 }
  for (const face of FACES) {
    const miss = 12 + source + 2 * strain - face - bonus
    const outcome = miss >= 5 ? 'fails' : miss >= 1 || face === 1 ? 'worksWithBacklash' : 'clean'
    odds[outcome] += 0.05
    if (outcome === 'clean') continue
    const [mild, moderate, severe, death] = settle(startTable(source, miss))
    odds.mild += mild / 20
    odds.moderate += moderate / 20
    odds.severe += (severe + death) / 20
    odds.instantDeath += death / 20
  }
  return odds
}

test('plain odds equal a brute force', () => {
  for (const [bmb, intMod] of [
    [0, -5],
    [2, 1],
    [5, 3],
    [12, 5],
    [21, 8],
  ])
    for (const strain of [0, 1, 3])
      for (let source = 0; source <= 19; source++) {
        const dc = 12 + source + 2 * strain
        const castable = dc - bmb - intMod <= 20
        expect(plainOdds({ bmb, intMod, source, strain })).toMatchObject({
          castable,
          dc,
          ...(castable ? close(bruteForce(bmb + intMod, source, strain)) : { clean: 0, fails: 0 }),
        })
      }
})

test('unluck, armour and a threat all count', () => {
  const game = table({ armor: 'Hide', source: 6 }).do(row('3B', 15))
  const atLeast = (need) => FACES.flatMap((a) => FACES.filter((b) => Math.min(a, b) >= need)).length / 400
  const reaches = atLeast(12) * 0.8
  expect(barsOf(game, { type: 'cast', who: 'Ana', level: 3, threatened: true })).toEqual(
    close({
      'Source lost': 1 - atLeast(12),
      spoiled: atLeast(12) * 0.2,
      clean: reaches * atLeast(10),
      'with backlash': reaches * (atLeast(6) - atLeast(10)),
      fails: reaches * (1 - atLeast(6)),
    }),
  )
})

test('a Manifest’s odds take the milder of two, and say so', () => {
  const ends = [0, 0, 0, 0]
  for (const face of FACES.filter((one) => one < 14)) {
    const one = settle(startTable(10, 14 - face))
    one.forEach((a, first) => one.forEach((b, second) => (ends[Math.min(first, second)] += (a * b) / 20)))
  }
  const [mild, moderate, severe, death] = [ends[0], ends[1], ends[2] + ends[3], ends[3]].map(percent)
  expect(
    table({ class: 'Manifest', source: 10 }).forecast({ type: 'cast', who: 'Ana', level: 5 }).notes,
  ).toEqual([
    `Backlash ends mild ${mild} · moderate ${moderate} · severe ${severe} · instant death ${death}`,
    expect.stringContaining('assumed to pick'),
  ])
})

test('an edited table changes the odds', () => {
  const game = table({ source: 2, bmb: 12 })
  const command = { type: 'cast', who: 'Ana', level: 1 }
  expect(game.forecast(command).notes[0]).toContain('moderate')
  game.world = {
    ...game.world,
    tables: [{ id: '2A', name: 'Gentle', die: 6, rows: [{ from: 1, to: 6, text: 'A sneeze.' }] }],
  }
  expect(game.forecast(command).notes).toEqual(['Backlash ends mild 5%'])
})

test('seeded play agrees with the odds', () => {
  const { world } = table({ source: 6 })
  const random = seedrandom('odds')
  const answer = (request) =>
    request.kind === 'choice'
      ? { value: request.form.suggested }
      : {
          faces: Array.from(
            { length: request.dice.count },
            () => 1 + Math.floor(random() * request.dice.sides),
          ),
          typed: false,
        }
  const seen = { clean: 0, backlash: 0, fails: 0, '2A': 0, '2B': 0, '2C': 0 }
  const casts = 4000
  for (let time = 0; time < casts; time++) {
    const mark = (outcome) => outcome.startsWith('2') || (seen[outcome] += 1 / casts)
    const { events } = drive(
      { world, rules: rocksfall, override: false },
      dispatch({ type: 'cast', who: 'Ana', level: 3 }),
      { answer, mark },
    )
    const last = events.findLast(({ type }) => type === 'row-hit')
    if (last) seen[last.table] += 1 / casts
  }
  const odds = plainOdds({ bmb: 5, intMod: 3, source: 6 })
  const exact = [odds.clean, odds.worksWithBacklash, odds.fails, odds.mild, odds.moderate, odds.severe]
  Object.values(seen).forEach((share, index) => {
    const deviation = Math.sqrt((exact[index] * (1 - exact[index])) / casts)
    expect(Math.abs(share - exact[index])).toBeLessThan(4 * deviation)
  })
})

test('intake, concentration and burning strain show their chances', () => {
  const game = table({ source: 14, strain: 1 })
  expect(barsOf(game, { type: 'take-fos', who: 'Ana' })).toEqual(close({ holds: 0.15, 'wild surge': 0.85 }))
  expect(barsOf(game, { type: 'concentrate', who: 'Ana', trigger: 'ability-damage' })).toEqual(
    close({ holds: 0.4, 'wild surge': 0.6 }),
  )
  expect(barsOf(game, { type: 'burn-strain', who: 'Ana' })).toEqual(
    close({ 'sheds strain': 0.65, 'wild surge': 0.35 }),
  )
})

test('a check that hangs on rolled damage says which amount it assumes', () => {
  const game = table({ source: 6 })
  const summaryOf = (amount) => game.forecast({ type: 'damage', targets: ['Ana'], amount }).summary
  expect(summaryOf(8)).toMatch(/^Concentration.* against DC \d+/)
  expect(summaryOf('2d6+1')).toBe(`If 2d6+1 comes to 8: ${summaryOf(8)}`)
})

test('the risk chart shows each level now and with one more strain, even with no Source in hand', () => {
  const game = table()
  const [present, strained] = rocksfall.riskChart(game.world, game.creature('Ana')).scenarios
  expect([present, strained].map(({ columns }) => columns[3].bars[0].chance)).toEqual([
    expect.closeTo(0.55),
    expect.closeTo(0.45),
  ])
  expect([present.columns[8].refusal, strained.columns[8].refusal]).toEqual([
    undefined,
    'Out of reach: needs 22',
  ])
  expect(present.columns[3].label).toBe('3 · 6 Source')
})
