/** A smite is an effect on its owner whose bonuses count only against one creature. */
import type { Tags } from '../../core/basics/tags'
import { nameKey } from '../../core/basics/words'
import { isKnown } from '../../core/engine/audience'
import { say } from '../../core/engine/narrate'
import { optionsOf } from '../../core/engine/requests'
import { choose, context, now, secretly } from '../../core/engine/rule'
import type { Rule } from '../../core/engine/steps'
import { phrase } from '../../core/journal/phrase'
import type { Modifier, World } from '../../core/world/world'
import { isDown } from '../../creatures/creatures'
import {
  beginEffect,
  changeEffect,
  concerning,
  effectsOfKind,
  endEffect,
  isKind,
  type EffectOf,
  type EffectPlan,
  dependentEffects,
} from '../../effects/effects'
import { character, type Character } from '../sheet/sheet'
import { modifierOf } from '../stats/abilities'
import { traits } from '../stats/creature-traits'
import type { SpecialAbility } from './ability'

type Smite = Extract<SpecialAbility['rule'], { kind: 'smite' }>

function* isAligned(target: Character, alignment: Smite['alignment']): Rule<boolean> {
  const own = traits(target)
  if (!own.includes('unknown alignment')) return own.includes(alignment)
  const answer = yield* secretly(
    choose(
      { who: target.id, purpose: 'alignment', label: `Is ${target.name} ${alignment}?` },
      { type: 'one', options: optionsOf({ yes: 'Yes', no: 'No: the smite is wasted' }), suggested: 'yes' },
    ),
    { effects: true },
  )
  return answer === 'yes'
}

/** The first hit on one of these does the extra damage twice. */
function isSwornFoe({ sheet }: Character, alignment: Smite['alignment']): boolean {
  const type = sheet.creatureType.toLowerCase()
  return (
    /\bdragon\b/.test(type) ||
    (type.includes('outsider') && type.includes(alignment)) ||
    (alignment === 'evil' && /\bundead\b/.test(type))
  )
}

export function* smite(owner: Character, name: string, rule: Smite, at: string): Rule {
  const { alignment, whole, toDamage } = rule
  const target = yield* character(at)
  const who = owner.id
  if (!(yield* isAligned(target, alignment)))
    return yield* say(phrase`It is wasted: ${target} is not ${alignment}`, { who, tone: 'warn' })
  const world = yield* now()
  const cha = Math.max(0, modifierOf(world, owner, 'cha'))
  const toHit = rule.toHit ?? cha
  const against = [`at ${at}`]
  const first = whole && isSwornFoe(target, alignment)
  const modifiers: Modifier[] = [
    { stat: 'attack', amount: toHit, against },
    { stat: 'damage', amount: toDamage * (first ? 2 : 1), against },
    { stat: 'ac', amount: whole ? toHit : 0, type: 'deflection', against: [`by ${at}`] },
  ]
  const plan: EffectPlan = {
    label: name,
    targets: [who],
    source: who,
    modifiers: modifiers.filter(({ amount }) => amount > 0),
    data: { kind: 'smite', at, whole, first },
    until: phrase`against ${target}`,
    ruling: 'class-features',
  }
  yield* isKnown(world, target) ? beginEffect(plan) : secretly(beginEffect(plan), { effects: true })
}

function smitesOn(world: World, who: string, at: string): EffectOf<'smite'>[] {
  return effectsOfKind(world, who, 'smite').filter(({ data }) => data.at === at)
}

/** A paladin's gets past any DR. */
export function smiteTags(world: World, who: string, at: string): Tags {
  return smitesOn(world, who, at).some(({ data }) => data.whole) ? ['smite'] : []
}

export function* afterSmiting(who: string, at: string): Rule {
  for (const effect of smitesOn(yield* now(), who, at).filter(({ data }) => data.first)) {
    const modifiers = effect.modifiers.map((one) =>
      one.stat === 'damage' ? { ...one, amount: one.amount / 2 } : one,
    )
    yield* concerning(effect, changeEffect(effect.id, { modifiers, data: { ...effect.data, first: false } }))
  }
}

/** It lasts until its target falls, or its owner's uses come back. */
export function* endSmites(): Rule {
  const present = yield* context()
  const { world } = present
  for (const effect of dependentEffects(world)) {
    if (!isKind(effect, 'smite')) continue
    const target = world.creatures.find(({ id }) => id === effect.data.at)
    const spent = effectsOfKind(world, effect.targets[0] ?? '', 'uses').some(
      ({ data }) => data.of === nameKey(effect.label),
    )
    const fallen = !target || target.status === 'dead' || isDown(present, target)
    if (fallen || !spent)
      yield* concerning(effect, endEffect(effect, fallen ? 'its target is gone' : 'after the rest'))
  }
}
