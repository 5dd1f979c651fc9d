import type { Strike } from '../../attacks/attack'
import { d } from '../../core/basics/dice'
import type { Tags } from '../../core/basics/tags'
import { sum, type Audience, type Part } from '../../core/basics/values'
import { sameName } from '../../core/basics/words'
import { say } from '../../core/engine/narrate'
import { context, mark, type Rule } from '../../core/engine/rule'
import type { World } from '../../core/world/world'
import { need } from '../../creatures/fields'
import { roll } from '../../dice/roll'
import { hasCondition } from '../../effects/effects'
import type { Attack } from '../../notation/attacks'
import { defencesOf, immunityTo } from '../../resolver/defences'
import { character, levelOf, SIZES, type Character } from '../sheet/sheet'
import { shortName } from '../sheet/stat-names'
import { writtenModifier } from '../stats/abilities'
import { armorClass } from '../stats/armor-class'
import { check } from '../stats/checks'
import { needDefence } from '../stats/saves'
import { total } from '../stats/totals'

const BLIND_MISS_CHANCE = 50

/** One attack roll. Its parts are the attack's own; conditions and effects are added to them. */
export interface Swing extends Pick<Attack, 'name' | 'kind' | 'touch' | 'threat'> {
  parts: Part[]
  tags: Tags
}

export function missChance(world: World, attacker: Character, target: Character, tags?: Tags): number {
  const own = sum(total(world, target, 'miss-chance', tags) ?? [])
  return Math.min(100, Math.max(own, hasCondition(world, attacker.id, 'blinded') ? BLIND_MISS_CHANCE : 0))
}

/** It is marked with its outcome. The players never read a roll against an NPC's AC. */
export function* attackRoll(
  who: string,
  at: string,
  { name, kind, touch, threat, parts, tags }: Swing,
): Rule<Strike> {
  const target = yield* needDefence(at, touch ? 'touchAc' : 'ac')
  const attacker = yield* character(who)
  const present = yield* context()
  const { world } = present
  const audience: Audience | undefined = target.kind === 'npc' || target.hidden ? 'gm' : undefined
  const asked = {
    parts: [...parts, ...(total(world, attacker, `${kind}-attack`, tags) ?? [])],
    dc: [
      ...(armorClass(world, target, {
        touch,
        denied: hasCondition(world, who, 'invisible'),
        against: tags,
      }) ?? []),
      ...(total(world, target, `${kind}-ac`, tags) ?? []),
    ],
    against: touch ? 'touch AC' : 'AC',
    threat,
    audience,
  }
  function* strikes(purpose: string, label: string, bands: number[]): Rule<number> {
    const { natural, passed } = yield* check(who, { ...asked, purpose, label, bands: [2, 20, ...bands] })
    if (natural !== (passed ? 1 : 20)) return passed ? natural : 0
    yield* say(`A natural ${natural} always ${passed ? 'misses' : 'hits'}`, {
      who,
      ruling: 'attacks',
      audience,
    })
    return passed ? 0 : natural
  }
  function* goesAstray(chance: number): Rule<boolean> {
    const label = `Miss chance (misses on ${chance} or less)`
    return (
      (yield* roll({ who, purpose: 'miss chance', label, dice: d(100), bands: [chance + 1], audience }))
        .total <= chance
    )
  }
  function* outcome(): Rule<Strike> {
    const natural = yield* strikes('attack', name, [threat])
    const chance = missChance(world, attacker, target, tags)
    if (natural === 0 || (chance > 0 && (yield* goesAstray(chance)))) return 'miss'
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
  const result = yield* outcome()
  yield* mark(result)
  return result
}

/** By place in `SIZES`. */
const SIZE_BONUS = [8, 4, 2, 1, 0, -1, -2, -4, -8]

function* touchParts(who: string, kind: Attack['kind']): Rule<Part[]> {
  const subject = yield* character(who)
  const bab = yield* need(who, 'bab', Math.floor(levelOf(subject) / 2))
  const ability = kind === 'melee' ? 'str' : 'dex'
  const size = SIZE_BONUS[SIZES.findIndex((one) => sameName(one, subject.sheet.size))]
  return [
    { label: 'base attack', amount: bab },
    { label: shortName(ability), amount: writtenModifier(subject, ability) },
    ...(size ? [{ label: 'size', amount: size }] : []),
  ]
}

/** A touch or a ray: its printed bonus, or else base attack bonus and size, with Str in melee and Dex at range. */
export function* touchAttack(
  who: string,
  at: string,
  kind: Attack['kind'],
  tags: Tags,
  bonus?: number,
): Rule<Strike> {
  const parts = bonus === undefined ? yield* touchParts(who, kind) : [{ label: 'attack', amount: bonus }]
  return yield* attackRoll(who, at, {
    name: kind === 'melee' ? 'Touch attack' : 'Ranged touch attack',
    kind,
    touch: true,
    threat: 20,
    parts,
    tags: [kind, ...tags],
  })
}
