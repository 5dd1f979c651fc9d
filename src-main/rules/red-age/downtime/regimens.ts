/** Resting until fit: by Long Rests alone, or with an Extended Rest first. */
import { z } from 'zod'
import { LIMITS } from '../../core/basics/limits'
import { sum } from '../../core/basics/values'
import { command } from '../../core/engine/command'
import type { Ailment, Chances, Course, Regimen } from '../../core/engine/recovery'
import { context, mark, now } from '../../core/engine/rule'
import type { Context } from '../../core/engine/rule-set'
import type { Rule } from '../../core/engine/steps'
import { setting } from '../../core/world/rulings'
import type { World } from '../../core/world/world'
import { passTime } from '../../downtime/pass-time'
import { restUntilFit, untilFitArgs } from '../../downtime/until-fit'
import { allEffectsOn, effectsOfKind, isKind } from '../../effects/effects'
import { distribution } from '../../odds/bands'
import { chanceOf, enumerate, NEGLIGIBLE } from '../../odds/enumerate'
import { DAY } from '../../time/duration'
import { LEDGERS } from '../character/fatigue'
import { maxMana } from '../character/mana'
import type { Character, Sheet } from '../character/sheet'
import { life, reserveHp } from '../character/totals'
import { RECOVERY, REST_FATIGUE, REST_HIT_POINTS, REST_SPIRIT_FATIGUE } from '../settings'
import { DRAIN_LIFTED, throwsOff } from './recovery'
import { fallAsleep, restSeconds, restThrough } from './rest'

const NO_EFFECTS: World['effects'] = []

function ailments(world: World, subject: Character, extended: boolean): Ailment[] {
  const { id, wounds, sheet } = subject
  const byRates = setting(world, RECOVERY) !== 'typed'
  const ledger = (key: string, amount: number, what: string, mends: boolean): Ailment[] =>
    amount > 0 ? [{ key, label: `${amount} ${what}`, mends: mends ? 'by rest' : 'never' }] : []
  const body = (nightly: boolean): boolean => byRates && (extended || nightly)
  // Soulburn's share counts as spent, since it comes back empty. A blank pool follows its maximum.
  const [max, unburnt] = [maxMana(world, subject), maxMana({ ...world, effects: NO_EFFECTS }, subject)]
  const spent = (which: 'mana' | 'reserve'): number => (sheet[which] === null ? 0 : unburnt - sheet[which])
  const refills = (sheet.reserve ?? max) > 0 && (sheet.mana ?? max) < max
  const heals = setting(world, REST_HIT_POINTS) > 0 && (reserveHp(subject) ?? 0) > 0
  const lost = wounds + sheet.restOnlyDamage
  return [
    ...ledger('hp', lost, lost === 1 ? 'hit point' : 'hit points', body(heals)),
    ...ledger('life', life(world, subject) ? sheet.lifeLost : 0, 'Life', body(false)),
    ...ledger('reserveHp', sheet.reserveHpSpent, 'Reserve HP', body(false)),
    ...ledger('mana', spent('mana'), 'Mana', extended || refills),
    ...ledger('reserve', spent('reserve'), 'Reserve', extended),
    ...ledger('fatigue', sheet.fatigue, LEDGERS.fatigue, body(setting(world, REST_FATIGUE) > 0)),
    ...ledger(
      'spiritFatigue',
      sheet.spiritFatigue,
      LEDGERS.spiritFatigue,
      body(setting(world, REST_SPIRIT_FATIGUE) > 0),
    ),
    ...(sheet.drain > 0 ? [{ key: 'drain', label: `${sheet.drain} Drain`, mends: 'by dice' } as const] : []),
    ...allEffectsOn(world, id).flatMap((effect): Ailment[] => {
      const { id: key, label } = effect
      if (isKind(effect, 'price')) return [{ key, label, mends: 'by dice' }]
      return isKind(effect, 'needs-rest') ? [{ key, label, mends: 'by rest' }] : []
    }),
  ]
}

/** The chance of each number of nights until so much is won back, given each night's chance of each gain. */
function nightsToGain(needed: number, gains: (night: number) => readonly number[]): Map<number, number> {
  const done = new Map<number, number>()
  let sofar = [1]
  for (let night = 1; night <= LIMITS.nights && sofar.some((chance) => chance > NEGLIGIBLE); night++) {
    const next = new Array<number>(needed).fill(0)
    for (const [gain, odds] of gains(night).entries())
      for (const [had, chance] of sofar.entries()) {
        if (had + gain < needed) next[had + gain] = (next[had + gain] ?? 0) + chance * odds
        else if (chance * odds > 0) done.set(night, (done.get(night) ?? 0) + chance * odds)
      }
    sofar = next
  }
  return done
}

function chances(start: Context, course: Course, subject: Character, extended: boolean): Chances[] {
  const [world = start.world, second] = course
  const [long, week] = [restSeconds(world, 'long'), restSeconds(world, 'extended')]
  const first = (second?.clock ?? world.clock + long) - world.clock
  const wakes = (night: number): number =>
    extended && first === week ? night * DAY : long + (night - 1) * DAY
  function timed(nights: Map<number, number>): Map<number, number> {
    const times = new Map<number, number>()
    for (const [night, chance] of nights) {
      const seconds = Math.max(first, wakes(night))
      times.set(seconds, (times.get(seconds) ?? 0) + chance)
    }
    return times
  }
  const drained = distribution({ dice: DRAIN_LIFTED })
  const { drain } = subject.sheet
  const saves = effectsOfKind(world, subject.id, 'price').map((price) => {
    let passes = 0
    function tonight(night: number): number[] {
      const clock = world.clock + wakes(night)
      const effects = allEffectsOn(world, subject.id).filter(({ ends }) => !ends || ends.seconds > clock)
      function* save(): Rule {
        if (yield* throwsOff(subject.id, price, price.data.longRests + night)) yield* mark('passes')
      }
      if (passes < 1 - NEGLIGIBLE)
        passes = chanceOf(enumerate({ ...start, world: { ...world, effects } }, save), 'passes')
      return [1 - passes, passes]
    }
    return {
      key: price.id,
      times: timed(nightsToGain(price.data.soulburn ? -sum(price.modifiers) : 1, tonight)),
    }
  })
  return [
    ...(drain > 0 ? [{ key: 'drain', times: timed(nightsToGain(drain, () => drained)) }] : []),
    ...saves,
  ]
}

function regimen(start: Context, resting: string[], extended: boolean): Regimen<Sheet> {
  let slept = false
  return {
    label: extended ? 'An Extended Rest first' : 'Long Rests, one a day',
    args: { extended },
    ailments: (world, subject) => ailments(world, subject, extended),
    *stretch(wanted, since): Rule<boolean> {
      const world = yield* now()
      const isEffect = ({ key }: Ailment): boolean => world.effects.some(({ id }) => id === key)
      const ledgers = wanted.some((one) => one.mends === 'by rest' && !isEffect(one))
      if (!ledgers && !wanted.some(({ mends }) => mends === 'by dice'))
        return yield* restThrough('short', resting, [], since)
      const kind = extended && ledgers ? 'extended' : 'long'
      const awake = slept && kind === 'long' ? Math.max(0, DAY - restSeconds(world, 'long')) : 0
      if ((yield* passTime(awake, since)).halted) return false
      slept = true
      yield* fallAsleep(resting, [])
      return yield* restThrough(kind, resting, [], since)
    },
    chances: (course, subject) => chances(start, course, subject, extended),
  }
}

export function regimens(start: Context, resting: string[]): Regimen<Sheet>[] {
  return [regimen(start, resting, true), regimen(start, resting, false)]
}

export const restUntilFitCommand = command(
  'rest-until-fit',
  { ...untilFitArgs.shape, extended: z.boolean().default(true) },
  (args) =>
    restUntilFit(args, function* (resting): Rule<Regimen<Sheet>> {
      return regimen(yield* context(), resting, args.extended)
    }),
)
