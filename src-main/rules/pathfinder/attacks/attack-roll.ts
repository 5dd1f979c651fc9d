import type { Strike } from '../../attacks/attack'
import { d } from '../../core/basics/dice'
import type { Tags } from '../../core/basics/tags'
import { sum, type Audience, type Part } from '../../core/basics/values'
import { say } from '../../core/engine/narrate'
import { context, mark, type Rule } from '../../core/engine/rule'
import type { World } from '../../core/world/world'
import { roll } from '../../dice/roll'
import { effectsOn, hasCondition } from '../../effects/effects'
import type { Attack } from '../../notation/attacks'
import { defencesOf, immunityTo } from '../../resolver/defences'
import { sourceTags } from '../../resolver/traits'
import { attacking, failsByChance, grazeImage, hitsImage, ignores } from '../../resolver/wards'
import { featBonuses, hasFeature, hasUncannyDodge } from '../sheet/features'
import { character, type Character } from '../sheet/sheet'
import { armorClass } from '../stats/armor-class'
import { check } from '../stats/checks'
import { bonusesTo } from '../stats/conditions'
import { needDefence } from '../stats/saves'
import { total } from '../stats/totals'

const BLIND_MISS_CHANCE = 50

/** One attack roll. Its parts are the attack's own; conditions and effects are added to them. */
export interface Swing extends Pick<Attack, 'name' | 'kind' | 'touch' | 'threat' | 'adds'> {
  parts: Part[]
  tags: Tags
}

/** The best miss chance that the attacker does not ignore. Being partly elsewhere is no concealment. */
function concealment(world: World, attacker: Character, target: Character, tags?: Tags): number {
  const effects = effectsOn(world, target.id)
  const counted = bonusesTo(world, target.id, ['miss-chance'], tags).filter(({ label }) => {
    const from = effects.find((effect) => effect.label === label)?.origin?.tags ?? []
    return !ignores(world, attacker.id, [
      label,
      ...from,
      ...(from.includes('ethereal') ? [] : ['concealment']),
    ])
  })
  return Math.max(0, ...counted.map(({ amount }) => amount)) + sum(counted.filter(({ amount }) => amount < 0))
}

export function missChance(world: World, attacker: Character, target: Character, tags?: Tags): number {
  const own = concealment(world, attacker, target, tags)
  return Math.min(
    100,
    Math.max(
      own,
      hasCondition(world, attacker.id, 'blinded') && !ignores(world, attacker.id, ['concealment'])
        ? BLIND_MISS_CHANCE
        : 0,
    ),
  )
}

/** In melee, Blind-Fight rerolls a miss for concealment, and takes away all that an invisible attacker gains. */
function fightsBlind(subject: Character, kind: Attack['kind']): boolean {
  return kind === 'melee' && hasFeature(subject, 'Blind-Fight')
}

/** The attacker is invisible, and that costs the target its Dex. */
export function isCaughtUnseen(
  world: World,
  attacker: Character,
  target: Character,
  kind: Attack['kind'],
): boolean {
  return (
    hasCondition(world, attacker.id, 'invisible') &&
    !ignores(world, target.id, ['invisible']) &&
    !hasUncannyDodge(target) &&
    !fightsBlind(target, kind)
  )
}

/** It is marked with its outcome. The players never read a roll against an NPC's AC. */
export function* attackRoll(
  who: string,
  at: string,
  { name, kind, touch, threat, adds, parts, tags: own }: Swing,
): Rule<Strike> {
  const target = yield* needDefence(at, touch ? 'touchAc' : 'ac')
  const attacker = yield* character(who)
  const present = yield* context()
  const { world } = present
  const tags = [...own, ...sourceTags(present, who), `by ${who}`, `at ${at}`]
  const audience: Audience | undefined = target.kind === 'npc' || target.hidden ? 'gm' : undefined
  const asked = {
    parts: [
      ...parts,
      ...(total(world, attacker, `${kind}-attack`, tags) ?? []).filter(
        ({ label }) => label !== 'invisible' || !fightsBlind(target, kind),
      ),
    ],
    dc: [
      ...(armorClass(world, target, {
        touch,
        denied: isCaughtUnseen(world, attacker, target, kind),
        against: tags,
      }) ?? []),
      ...(total(world, target, `${kind}-ac`, tags) ?? []),
      ...(adds?.toAc ?? []),
    ],
    against: touch ? 'touch AC' : 'AC',
    threat,
    audience,
  }
  let margin = 0
  function* strikes(purpose: string, label: string, bands: number[]): Rule<number> {
    const all = [...asked.parts, ...featBonuses(attacker, purpose)]
    const rolled = yield* check(who, { ...asked, parts: all, purpose, label, bands: [2, 20, ...bands] })
    const { natural, passed } = rolled
    margin = rolled.margin
    if (natural !== (passed ? 1 : 20)) return passed ? natural : 0
    yield* say(`A natural ${natural} always ${passed ? 'misses' : 'hits'}`, {
      who,
      ruling: 'attacks',
      audience,
    })
    return passed ? 0 : natural
  }
  function* goesAstray(chance: number, title = 'Miss chance'): Rule<boolean> {
    const label = `${title} (misses on ${chance} or less)`
    return (
      (yield* roll({ who, purpose: 'miss chance', label, dice: d(100), bands: [chance + 1], audience }))
        .total <= chance
    )
  }
  function* outcome(): Rule<Strike> {
    const natural = yield* strikes('attack', name, [threat])
    const chance = missChance(world, attacker, target, tags)
    const rerolls =
      fightsBlind(attacker, kind) &&
      !effectsOn(world, at).some(({ origin }) => origin?.tags.includes('ethereal'))
    if (natural === 0) yield* grazeImage(who, at, margin)
    if (
      natural === 0 ||
      (chance > 0 && (yield* goesAstray(chance)) && (!rerolls || (yield* goesAstray(chance, 'Blind-Fight'))))
    )
      return 'miss'
    if ((yield* failsByChance(who, 'attack')) || (yield* hitsImage(who, at))) return 'miss'
    if (
      natural < threat ||
      immunityTo(defencesOf(present, target), [
        'critical hits',
        ...tags.filter((tag) => tag === 'ghost touch'),
      ])
    )
      return 'hit'
    return (yield* strikes('confirm', 'To confirm the critical', [])) > 0 ? 'critical' : 'hit'
  }
  const result = yield* attacking(who, at, tags, outcome())
  yield* mark(result)
  return result
}
