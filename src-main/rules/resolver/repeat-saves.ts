/** An effect such as hold person offers a new save on each of its victim's turns. */
import { queueOnce } from '../core/engine/follow-ups'
import { phrase } from '../core/journal/phrase'
import { context, now, type Rule } from '../core/engine/rule'
import type { TriggerRule } from '../core/engine/rule-set'
import type { SharedTrigger } from './triggers'
import { say, verdict } from '../core/engine/narrate'
import { listed } from '../core/basics/words'
import type { Effect, World } from '../core/world/world'
import { changeEffect, concerning, effectsOn, endEffect } from '../effects/effects'
import { creature } from '../creatures/creatures'
import { runningFight } from '../time/moment'

type Repeating = Effect & Required<Pick<Effect, 'repeatSave'>>

function repeating(world: World, who: string): Repeating[] {
  return effectsOn(world, who).filter((effect): effect is Repeating => effect.repeatSave !== undefined)
}

export function* offerRepeatSaves(who: string): Rule {
  const owed = repeating(yield* now(), who)
  if (owed.length === 0) return
  yield* queueOnce({
    label: `${(yield* creature(who)).name}: a new save`,
    cause: listed(owed.map(({ label, repeatSave }) => `${label}, DC ${repeatSave.dc}`)),
    who,
    verb: 'Roll',
    trigger: { type: 'repeat-saves', who },
    audience: owed.some(({ audience }) => audience === 'gm') ? 'gm' : 'all',
  })
}

function* saveAgainst(effect: Repeating, who: string): Rule {
  const { stat, dc } = effect.repeatSave
  const { rules } = yield* context()
  const passed = yield* rules.savingThrow(who, stat, [{ label: 'base', amount: dc }], { damaging: false })
  yield* verdict(passed ? 'Passed' : 'Failed', passed ? 'good' : 'bad', who)
  if (!passed) return
  const targets = effect.targets.filter((target) => target !== who)
  if (targets.length === 0) return yield* endEffect(effect, 'thrown off')
  yield* changeEffect(effect.id, { targets })
  yield* say(phrase`${yield* creature(who)} throws off ${effect}`, { who, audience: 'all' })
}

export const repeatSaves: TriggerRule<Extract<SharedTrigger, { type: 'repeat-saves' }>> = {
  *run({ who }): Rule {
    for (const effect of repeating(yield* now(), who)) yield* concerning(effect, saveAgainst(effect, who))
  },
  lapsed({ who }, world) {
    const fight = runningFight(world)
    const acting = fight?.slots.find(({ id }) => id === fight.turn)?.creature
    return acting !== who || repeating(world, who).length === 0
  },
}
