/** A caster directs a spell that is still working: a flaming sphere, the next bolt, a held touch. */
import { z } from 'zod'
import { id, targets, who } from '../core/basics/values'
import { nameKey, plural, sameName } from '../core/basics/words'
import { command } from '../core/engine/command'
import { title, verdict } from '../core/engine/narrate'
import { context, forbid, now, outsideOdds, refuse } from '../core/engine/rule'
import type { Context } from '../core/engine/rule-set'
import type { Rule } from '../core/engine/steps'
import { phrase } from '../core/journal/phrase'
import type { Creature, Effect, World } from '../core/world/world'
import { creature, creatures, isDown } from '../creatures/creatures'
import { namesOf } from '../creatures/names'
import { changeEffect, effectsOn } from '../effects/effects'
import { dryRun } from '../odds/dry-run'
import { useUp } from '../resolver/defences'
import { deliver, tookHold } from '../resolver/deliver'
import type { Delivery } from '../resolver/delivery'
import { withResults } from '../resolver/results'
import { deliveryOdds } from '../resolver/odds'
import { deliveryFrom, keepResisted } from '../resolver/recurring'
import { usesSpent } from './ongoing'
import { deliveryWords } from './spell-odds'

const useArgs = z.object({
  /** By id or label. */
  effect: id,
  /** Whose it is, where two have the same. */
  who: who.optional(),
  targets: targets.min(1),
})

type UseArgs = z.infer<typeof useArgs>

/** The spells that a creature can direct on its turn. */
function spellsInHand(world: World, who: string): Effect[] {
  return effectsOn(world, who).filter(({ act }) => act)
}

function* aimed(args: UseArgs): Rule<{ effect: Effect; caster: Creature; delivery: Delivery }> {
  const world = yield* now()
  const held = args.who ? spellsInHand(world, (yield* creature(args.who)).id) : world.effects
  const [effect, other] = held.filter(
    ({ id, label, act, stacksAs }) =>
      act && (id === args.effect || sameName(label, args.effect) || stacksAs === nameKey(args.effect)),
  )
  if (effect?.act?.trigger.type !== 'recur')
    return yield* refuse('no-effect', `Nobody has a spell “${args.effect}” to direct.`)
  if (other) yield* refuse('ambiguous', `More than one spell is called “${args.effect}”. Use its id.`)
  const ids: string[] = []
  for (const ref of args.targets) ids.push((yield* creature(ref)).id)
  const [{ most }, picked] = [effect.act, new Set(ids).size]
  if (picked > most)
    yield* forbid('too-many', `${effect.label} reaches ${plural(most, 'creature')} at a time, not ${picked}.`)
  const caster = yield* creature(effect.targets[0] ?? '')
  return { effect, caster, delivery: deliveryFrom(effect, effect.act.trigger.delivery, ids) }
}

function* direct(effect: Effect, caster: Creature, delivery: Delivery): Rule {
  const before = yield* now()
  const delivered = yield* deliver(delivery)
  yield* keepResisted(effect, delivered)
  if (effect.act) yield* changeEffect(effect.id, { act: { ...effect.act, last: delivery.targets } })
  const spent = usesSpent(before, yield* now(), delivered, effect.count?.noun === 'charge')
  if (spent > 0) yield* useUp(effect, caster.id, spent)
  yield* verdict(withResults(delivery.name, delivered), tookHold(delivered) ? 'good' : 'plain')
}

export const useSpell = command(
  'use-spell',
  useArgs.shape,
  function* (args): Rule {
    const { effect, caster, delivery } = yield* aimed(args)
    const present = yield* context()
    const struck = namesOf(yield* creatures(delivery.targets))
    yield* title(phrase`${caster} turns ${effect} on ${struck}`, caster.id)
    if (
      effect.act?.action !== 'free' &&
      (caster.status !== 'active' || isDown(present, caster) || isOutOfAction(present, caster))
    )
      yield* forbid('cannot-act', `${caster.name} cannot act.`)
    yield* outsideOdds('', direct(effect, caster, delivery))
  },
  (args, _, start) => {
    const { effect, delivery } = dryRun(start, aimed(args)).result
    return {
      summary: `${deliveryWords(start, delivery)} · a ${effect.act?.action} action`,
      ...deliveryOdds(start, delivery),
    }
  },
)

function isOutOfAction({ world, rules }: Context, caster: Creature): boolean {
  const held = rules.conditionsOf(world, caster)
  return rules.conditions.some(({ value, grave }) => grave && held.includes(value))
}
