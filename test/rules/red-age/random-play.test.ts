import fc from 'fast-check'
import seedrandom from 'seedrandom'
import { expect, test } from 'vitest'
import { applyEvent } from '../../../src-main/rules/core/world/apply'
import { dispatch } from '../../../src-main/rules/core/engine/dispatch'
import { drive } from '../../../src-main/rules/core/engine/drive'
import { gameEvent } from '../../../src-main/rules/core/world/events'
import { redAge } from '../../../src-main/rules/red-age'
import { kesh, withCaster } from './party'

const of = fc.constantFrom
const who = of('Kesh', 'Vey', 'Hag')
const power = fc.nat(6)
const line = (type, needed, optional = {}) =>
  fc.record(
    { type: of(type), ...needed, ...optional },
    { requiredKeys: ['type', ...Object.keys(needed)], noNullPrototype: true },
  )
const means = {
  shortOfMana: of('overdraw', 'overcast'),
  sacrifice: of('bone'),
  brunt: of('pushed', 'shouldered'),
  helpers: fc.array(fc.record({ who, mana: fc.nat(2) }), { maxLength: 1 }),
}
const cast = line(
  'cast',
  { who, power },
  {
    ...means,
    spell: of('Fly', 'Ward'),
    hold: of('none', 'sustained', 'concentration'),
    lasts: of('1 hour', null),
    castingTime: of('action', '1 minute'),
    wait: fc.boolean(),
    trigger: of('', 'dusk'),
  },
)
const command = fc.oneof(
  { arbitrary: cast, weight: 5 },
  line('counterspell', { who, power, incomingPower: power, against: who }, means),
  line('second-sight', { who, power, depth: of('look', 'examine', 'open', 'study') }),
  line('rest', { kind: of('short', 'long', 'extended') }, { joinedBy: of(['Hag']) }),
  line('pass-time', { duration: of('1 round', '10 minutes', '8 days') }),
  line('damage', { targets: fc.tuple(who), amount: of('1d6') }),
  line('roll-table', { who, table: of(...redAge.tables(kesh().world).map(({ id }) => id)) }),
  line('invest', { who, instrument: of('bone'), mana: fc.nat(20) }),
  line('trigger-spell', { effect: of('Fly (dormant)') }),
  of({ type: 'resolve-follow-up' }, { type: 'dismiss-follow-up' }),
)

function answering(random) {
  const below = (limit) => Math.floor(random() * limit)
  return ({ kind, form, dice }) => {
    if (kind === 'roll')
      return { faces: Array.from({ length: dice.count }, () => 1 + below(dice.sides)), typed: false }
    return { value: form.type === 'one' ? form.options[below(form.options.length)].value : form.suggested }
  }
}

test('in random play the stored events replay to the same world, no pool leaves its bounds, and refusals are forecast', () => {
  fc.assert(
    fc.property(
      fc.array(fc.tuple(command, fc.boolean()), { minLength: 20, maxLength: 30 }),
      fc.nat(),
      (lines, seed) => {
        const game = withCaster(kesh({ instruments: 'Implement, Talisman: bone' }), 'Vey').add(
          'Hag',
          {},
          'npc',
        )
        const answer = answering(seedrandom(String(seed)))
        for (const [given, override] of lines) {
          const { refusal } = game.forecast(given)
          const run = drive({ world: game.world, rules: redAge, override }, dispatch(given), { answer })
          if (!override) expect(run.refusal?.code).toBe(refusal?.code)
          if (run.status !== 'done') continue
          const stored = JSON.parse(JSON.stringify(run.events)).map((event) => gameEvent.parse(event))
          expect(stored.reduce(applyEvent, game.world)).toEqual(run.world)
          game.world = run.world
          for (const { name, sheet } of run.world.creatures) {
            expect(Object.values(redAge.stored.sheet.parse(sheet)).filter((value) => value < 0)).toEqual([])
            expect(game.card(name).meters.filter(({ value, max }) => value > max)).toEqual([])
          }
        }
      },
    ),
    { seed: 3, numRuns: 25 },
  )
}, 120_000)
