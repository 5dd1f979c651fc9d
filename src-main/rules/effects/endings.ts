/** Effects that end on an event, and not on the clock. */
import { say, sequel } from '../core/engine/narrate'
import { context, incidentally, now } from '../core/engine/rule'
import type { Context } from '../core/engine/rule-set'
import type { Rule } from '../core/engine/steps'
import { among, inFull, phrase, type Words } from '../core/journal/phrase'
import type { ConditionId } from '../core/world/vocabulary'
import type { Effect, Ending, World } from '../core/world/world'
import { creature, isDown } from '../creatures/creatures'
import { namesOf } from '../creatures/names'
import { durationText } from '../time/duration'
import { momentAfter, fightHasEnded } from '../time/moment'
import { changeEffect, concerning, effectsOn, endEffect, dependentEffects } from './effects'

/** Frees one target. The effect ends with its last, unless it is a place. */
export function* release(effect: Effect, who: string, why: Words): Rule {
  const targets = effect.targets.filter((target) => target !== who)
  if (targets.length === 0 && effect.kind !== 'zone') return yield* endEffect(effect, why)
  yield* changeEffect(effect.id, { targets })
  yield* say(phrase`${effect} leaves ${yield* creature(who)}: ${why}`, { who, audience: 'all' })
}

const REASONS: Record<Ending, string> = {
  damage: 'broken by the wound',
  attack: 'ended by the attack',
  'attack-roll': 'spent on the attack',
  hit: 'spent on the hit',
  save: 'spent on the save',
  check: 'spent on the check',
  cast: 'another spell is cast',
  'acts-normally': 'wits regained',
  'source-falls': 'its source has fallen',
  'fight-ends': 'the fight is over',
  rest: 'a rest begins',
}

/** Something has happened to a creature, or it has done something. */
export function* endOn(ending: Ending, who: string): Rule {
  const { world, rules } = yield* context()
  const ends = (id: ConditionId): boolean =>
    rules.conditions.some(({ value, endsOn }) => value === id && endsOn === ending)
  for (const effect of effectsOn(world, who))
    if (effect.endsOn?.includes(ending) || effect.conditions.some(ends))
      yield* release(effect, who, REASONS[ending])
}

export function hasFallen(present: Context, who: string | null): boolean {
  const { world, rules } = present
  const subject = world.creatures.find(({ id }) => id === who)
  if (subject?.status !== 'active' || isDown(present, subject)) return true
  return rules.conditionsOf(world, subject).includes('unconscious')
}

/** Whoever harm has just brought down goes into the headline. */
export function* announceFalls(before: World): Rule {
  const present = yield* context()
  const { creatures } = present.world
  if (creatures === before.creatures) return
  const fallen = creatures.filter((one, place) => {
    const was = before.creatures[place]
    const harmed = was !== one && was?.id === one.id && one.status === 'active'
    return harmed && hasFallen(present, one.id) && !hasFallen({ ...present, world: before }, one.id)
  })
  if (fallen.length === 0) return
  const words = among(fallen, (seen) => `${inFull(namesOf(seen))} ${seen.length > 1 ? 'fall' : 'falls'}`)
  yield* sequel('fall', words, fallen.some(({ kind }) => kind === 'pc') ? 'bad' : 'good')
}

/** A spell that outlasts its caster's concentration runs on for that long. */
function* giveUp(effect: Effect, ending: Ending): Rule {
  const { outlasts } = effect
  if (!outlasts || ending === 'fight-ends') return yield* endEffect(effect, REASONS[ending])
  yield* concerning(effect, runOut(effect, outlasts, ending))
}

function* runOut(effect: Effect, seconds: number, ending: Ending): Rule {
  const endsOn = effect.endsOn?.filter((one) => one !== 'source-falls' && one !== 'rest')
  yield* changeEffect(effect.id, { endsOn, ends: momentAfter(yield* now(), seconds), until: '' })
  yield* say(phrase`${effect} lasts ${durationText(seconds)} more: ${REASONS[ending]}`, {
    who: effect.targets[0] ?? null,
  })
}

/** Ends what rested on a creature that has fallen, or on a fight that is over. */
export function* endUnsupported(before: World): Rule {
  const present = yield* context()
  const over = fightHasEnded(before, present.world)
  for (const effect of dependentEffects(present.world)) {
    const met = effect.endsOn?.find((one) =>
      one === 'fight-ends' ? over : one === 'source-falls' && hasFallen(present, effect.source),
    )
    if (met) yield* incidentally(giveUp(effect, met))
  }
}

/** Ends what does not last through a rest, unless its source sits that out. */
export function* endAtRest(sitOut: readonly string[]): Rule {
  for (const effect of (yield* now()).effects)
    if (effect.endsOn?.includes('rest') && !sitOut.includes(effect.source ?? ''))
      yield* incidentally(giveUp(effect, 'rest'))
}
