import type { Chances, Course } from '../../core/engine/recovery'
import type { Context } from '../../core/engine/rule-set'
import type { World } from '../../core/world/world'
import { afflictionsOn, mendable } from '../../pathfinder/health/afflictions'
import { addChance, courseOdds } from '../../pathfinder/health/course-odds'
import { healerOf, untended } from '../../pathfinder/health/tending'
import { levelOf } from '../../pathfinder/sheet/sheet'
import { bleedOf } from '../../pathfinder/sheet/stored'
import type { Character } from '../sheet'
import { nightsIn, timeForNights } from './sleep'

/** For each affliction, when it is over, and when what it has dealt is healed too. `carer` doubles that healing. */
export function illnessChances(
  start: Context,
  course: Course,
  subject: Character,
  carer?: Character,
): Chances[] {
  const [world = start.world] = course
  function worldAt(clock: number): World {
    const latest = course.findLast((one) => one.clock < clock) ?? world
    const effects = latest.effects.filter(({ ends }) => !ends || ends.seconds > clock)
    return effects.length === latest.effects.length ? latest : { ...latest, effects }
  }
  return afflictionsOn(world, subject.id).flatMap((effect): Chances[] => {
    const healer = untended(world, subject.id).includes(effect) ? carer : healerOf(world, effect)
    const odds = courseOdds({ ...start, world }, effect, healer, worldAt)
    if (!odds) return []
    const ledgers = bleedOf.options
      .filter((of) => effect.data.dealt[of] ?? odds.damageTo[of])
      .map((of) => ({
        rate: (carer ? 2 : 1) * (of === 'hp' ? Math.max(1, levelOf(subject)) : 1),
        free: mendable(world, subject, of),
        held: effect.data.dealt[of] ?? 0,
        dealt: odds.damageTo[of],
      }))
    const [over, healed] = [new Map<number, number>(), new Map<number, number>()]
    let harms = false
    for (const { at, damages } of odds.endings) {
      const seconds = Math.max(0, at - world.clock)
      // A save that falls at the very end of a night comes before that night's healing.
      const slept = nightsIn(Math.max(0, seconds - 1))
      damages.forEach((chance, packed) => {
        let nights = 0
        for (const { rate, free, held, dealt } of ledgers) {
          const freed = held + (dealt?.(packed) ?? 0)
          if (freed > 0)
            nights = Math.max(nights, Math.ceil((Math.max(0, free - rate * slept) + freed) / rate))
        }
        harms ||= nights > 0
        addChance(over, seconds, chance)
        addChance(healed, nights > 0 ? timeForNights(slept + nights) : seconds, chance)
      })
    }
    const key = effect.id
    const damage = harms ? [{ key, label: `Damage from ${effect.label}`, times: healed }] : []
    return [{ key, times: over, fatal: odds.fatal }, ...damage]
  })
}
