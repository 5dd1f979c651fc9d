/** Defences that do more than reduce a blow: images, a sanctuary, a shield that strikes back, and the bearer's own handicaps. */
import { d } from '../core/basics/dice'
import type { Tags } from '../core/basics/tags'
import { fire } from '../core/engine/follow-ups'
import { say } from '../core/engine/narrate'
import { context, now } from '../core/engine/rule'
import type { Context } from '../core/engine/rule-set'
import type { Rule } from '../core/engine/steps'
import { phrase } from '../core/journal/phrase'
import type { Defence } from '../core/world/defence'
import type { Creature, Effect, World } from '../core/world/world'
import { creature } from '../creatures/creatures'
import { roll } from '../dice/roll'
import { changeEffect, concerning, effectsOn, hasCondition } from '../effects/effects'
import { endOn } from '../effects/endings'
import { countText, defencesAgainst, defencesOf, unappliedAgainst, useUp, type MetDefence } from './defences'
import { flatDc } from './delivery'
import { SAVES, type Deed } from './outcome'
import { sourceTags } from './traits'

const NEAR_MISS = 5

function* held(who: string, kind: Defence['kind'], tags: Tags): Rule<MetDefence[]> {
  return defencesAgainst(defencesOf(yield* context(), yield* creature(who)), kind, tags)
}

/** Whether an attacker sees through, or strikes through, what has these tags. */
export function ignores(world: World, who: string, tags: Tags): boolean {
  return effectsOn(world, who).some(
    ({ defences = [] }) => defencesAgainst(defences, 'ignores', tags).length > 0,
  )
}

export function imagesOf(world: World, who: string): Effect | undefined {
  return effectsOn(world, who).findLast(({ defences }) => defences?.some(({ kind }) => kind === 'images'))
}

/** The images that can fool this attacker, who must see them. */
function imagesAgainst(world: World, attacker: string, target: string): Effect | undefined {
  const images = imagesOf(world, target)
  const unseen =
    hasCondition(world, attacker, 'blinded') ||
    (hasCondition(world, target, 'invisible') && !ignores(world, attacker, ['invisible']))
  return images && !unseen && !ignores(world, attacker, images.origin?.tags ?? []) ? images : undefined
}

/** After a hit, a die with one face for each image and one more: 1 is the creature itself. */
export function* hitsImage(attacker: string, target: string): Rule<boolean> {
  const images = imagesAgainst(yield* now(), attacker, target)
  if (!images?.count) return false
  const { total } = yield* concerning(
    images,
    roll({
      who: attacker,
      purpose: 'which image',
      label: 'Which image (1 is the real one)',
      dice: d(images.count.left + 1),
      bands: [2],
    }),
  )
  if (total === 1) return false
  yield* concerning(images, useUp(images, target, 1))
  return true
}

/** A miss by 5 or less costs an image too. */
export function* grazeImage(attacker: string, target: string, margin: number): Rule {
  const images = margin >= -NEAR_MISS && imagesAgainst(yield* now(), attacker, target)
  if (images) yield* concerning(images, useUp(images, target, 1))
}

/** Keeps how a creature fared against an effect that it tries only once. */
export function* keepTried({ id }: Pick<Effect, 'id'>, tried: Record<string, boolean>): Rule {
  const effect = (yield* now()).effects.find((one) => one.id === id)
  if (effect && Object.entries(tried).some(([who, passed]) => effect.tried?.[who] !== passed))
    yield* changeEffect(id, { tried: { ...effect.tried, ...tried } })
}

/** Whether a sanctuary stays the attacker's hand. Each attacker saves once for the whole casting. */
export function* staysHand(attacker: string, target: string, tags: Tags): Rule<boolean> {
  const { game, id: rulesId } = (yield* context()).rules
  for (const { effect, amount = 0 } of yield* held(target, 'sanctuary', tags)) {
    if (!effect) continue
    const about = { tags: ['spell', 'save', ...(effect.origin?.tags ?? [])], damaging: true }
    const passed =
      effect.tried?.[attacker] ??
      (yield* game.save(attacker, SAVES[rulesId].at(-1) ?? '', flatDc(amount, effect.label), about))
    yield* keepTried(effect, { [attacker]: passed })
    if (passed) continue
    yield* say(
      phrase`${effect} keeps ${yield* creature(attacker)} from attacking ${yield* creature(target)}`,
      {
        who: attacker,
        tone: 'warn',
        audience: 'all',
      },
    )
    return true
  }
  return false
}

/** What a creature's wards do to one who has just struck it hand to hand. */
export function* strikeBack(target: string, attacker: string): Rule {
  for (const effect of effectsOn(yield* now(), target))
    if (effect.onStruck)
      yield* concerning(effect, fire(effect.onStruck, phrase`${effect}`, { effect, who: attacker }))
}

/** What the GM has to apply to a creature's own deed, in words. */
export function unappliedTo(present: Context, who: string, deed: Deed): string | undefined {
  const defences = effectsOn(present.world, who).flatMap((effect) => effect.defences ?? [])
  return unappliedAgainst(defences, [`own ${deed}`])
}

export function* remindOf(who: string, deed: Deed): Rule {
  const words = unappliedTo(yield* context(), who, deed)
  if (words) yield* say(words, { who, tone: 'warn', audience: 'gm' })
}

/** The percentages of its own attacks or spells that come to nothing, as while it blinks. */
export function ownFailures(world: World, who: string, deed: Deed): { label: string; amount: number }[] {
  return effectsOn(world, who).flatMap(({ defences = [], label }) =>
    defencesAgainst(defences, 'chance', [`own ${deed}`]).map(({ amount = 0 }) => ({ label, amount })),
  )
}

export function* failsByChance(who: string, deed: Deed): Rule<boolean> {
  for (const { label, amount } of ownFailures(yield* now(), who, deed)) {
    const asked = { who, purpose: 'own failure', label: `${label} (no effect on ${amount} or less)` }
    if ((yield* roll({ ...asked, dice: d(100), bands: [amount + 1] })).total <= amount) return true
  }
  return false
}

/** What the GM has to apply to an attack roll, from either side. */
function unappliedToAttack(present: Context, who: string, target: Creature, tags: Tags): string[] {
  const about = ['attack roll', ...tags.map((tag) => `${tag} attack roll`)]
  return [unappliedTo(present, who, 'attack'), unappliedAgainst(defencesOf(present, target), about)].flatMap(
    (words) => words ?? [],
  )
}

/** An attack roll, with the reminders before it and the effects that it uses up after. */
export function* attacking<Result>(who: string, at: string, tags: Tags, rolling: Rule<Result>): Rule<Result> {
  for (const words of unappliedToAttack(yield* context(), who, yield* creature(at), tags))
    yield* say(words, { who, tone: 'warn', audience: 'gm' })
  const result = yield* rolling
  yield* endOn('attack-roll', who)
  return result
}

/** For an attack's forecast: what the target's wards do to it, and what is left to the GM. */
export function wardNotes(present: Context, who: string, target: Creature, tags: Tags): string[] {
  const images = imagesAgainst(present.world, who, target.id)
  const sanctuaries = defencesAgainst(defencesOf(present, target), 'sanctuary', ['attack']).flatMap(
    ({ effect, amount }) => {
      const passed = effect?.tried?.[who]
      if (!effect || passed) return []
      return passed === false
        ? `${effect.label} bars this attack.`
        : `${effect.label}: the DC ${amount} save that comes first is counted.`
    },
  )
  return [
    ...sanctuaries,
    ...(images ? [`${images.label} is counted, with ${countText(images.count)} for every swing.`] : []),
    ...effectsOn(present.world, target.id).flatMap(({ label, onStruck }) =>
      onStruck ? `${label} strikes back at a hit in melee.` : [],
    ),
    ...unappliedToAttack(present, who, target, [...tags, ...sourceTags(present, who)]),
  ]
}
