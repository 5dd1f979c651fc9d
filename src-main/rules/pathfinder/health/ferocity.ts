/** A creature with ferocity fights on below 0 hit points, staggered and losing 1 each round. With Diehard only its own efforts cost it. */
import { now } from '../../core/engine/rule'
import type { TriggerRule } from '../../core/engine/rule-set'
import type { Rule } from '../../core/engine/steps'
import { beginEffect, effectsOfKind, endEffect, type EffectPlan } from '../../effects/effects'
import { changeWounds } from '../../party/wounds'
import { hasFeature } from '../sheet/features'
import { character, type Character, type Sheet } from '../sheet/sheet'
import type { TriggerOf } from '../sheet/stored'
import { fightsOn, hitPoints } from '../stats/hit-points'

export function* checkFerocity(subject: Character): Rule {
  const world = yield* now()
  const [ferocity] = effectsOfKind(world, subject.id, 'ferocity')
  const raging = fightsOn(world, subject)
  if (ferocity && !raging) yield* endEffect(ferocity)
  if (ferocity || !raging) return
  const plan = {
    targets: [subject.id],
    conditions: ['staggered'],
    data: { kind: 'ferocity' },
    until: 'until healed or dead',
  } satisfies Partial<EffectPlan>
  if (hasFeature(subject, 'Diehard')) {
    const note =
      'Each standard action costs it 1 hit point, and it falls at minus its Con score. The app takes that for an attack or a cast.'
    yield* beginEffect({ ...plan, label: 'Diehard', note })
    return
  }
  yield* beginEffect({
    ...plan,
    label: 'Ferocity',
    note: 'Below 0 hit points it loses 1 each round, and falls at minus its Con score.',
    tick: { trigger: { type: 'fight-on' }, lethal: subject.kind === 'pc' },
  })
}

/** As with the dying, the point that is lost is no fresh injury. */
export const fightOn: TriggerRule<TriggerOf<'fight-on'>, Sheet> = {
  *run(_, tick): Rule {
    if (tick && (hitPoints(yield* now(), yield* character(tick.who))?.current ?? 0) < 0)
      yield* changeWounds(tick.who, 1)
  },
}

/** After a standard action. */
export function* exert(who: string): Rule {
  const subject = yield* character(who)
  if (hasFeature(subject, 'Diehard') && fightsOn(yield* now(), subject)) yield* changeWounds(who, 1)
}
