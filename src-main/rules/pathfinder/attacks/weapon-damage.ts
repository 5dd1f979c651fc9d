import { termsOf } from '../../core/basics/amount'
import { isWeapon, type DamageType, type Piece } from '../../core/basics/damage-types'
import { d, type Dice } from '../../core/basics/dice'
import type { Tags } from '../../core/basics/tags'
import type { Part } from '../../core/basics/values'
import { now } from '../../core/engine/rule'
import type { Rule } from '../../core/engine/steps'
import type { World } from '../../core/world/world'
import { throwTerm } from '../../dice/roll'
import type { Delivery } from '../../resolver/delivery'
import { damageOutcomes } from '../../resolver/outcome'
import type { Attack } from '../../notation/attacks'
import type { Character } from '../sheet/sheet'
import { total } from '../stats/totals'
import { weaponTags } from './weapon-tags'

/** One throw of an attack's damage. */
export interface DamageRoll extends Omit<Piece, 'amount'> {
  dice: Dice
  parts: Part[]
  /** The weapon's own, which always does some harm. */
  own?: boolean
}

/** What a critical hit adds for each multiple past the first. */
const BURSTS: [name: RegExp, sides: number, type: DamageType][] = [
  [/flaming burst/i, 10, 'fire'],
  [/icy burst/i, 10, 'cold'],
  [/shocking burst/i, 10, 'electricity'],
  [/corrosive burst/i, 10, 'acid'],
  [/thundering/i, 8, 'sonic'],
]

const diceOf = (amount: string): Dice => termsOf(amount)[0] ?? d(0, 0)

/** The weapon's own dice and bonus count once for each multiple of a critical, and extra dice once. */
export function damageRolls(
  world: World,
  attacker: Character,
  attack: Attack,
  multiple: number,
): DamageRoll[] {
  const type = attack.damageType ?? (attack.touch ? undefined : 'weapon')
  const { count, sides, bonus } = diceOf(attack.damage)
  const own = count > 0 || bonus !== 0
  const stat = attack.kind === 'melee' && !attack.automatic ? 'melee-damage' : 'damage'
  const moved =
    own && type && isWeapon(type) ? total(world, attacker, stat, weaponTags(world, attacker, attack)) : null
  return [
    {
      dice: d(sides, count * multiple, bonus * multiple),
      parts: (moved ?? []).map((part) => ({ ...part, amount: part.amount * multiple })),
      type,
      nonlethal: attack.nonlethal,
      own,
    },
    ...attack.extra.map(({ damage, damageType }) => ({
      dice: diceOf(damage),
      parts: [],
      type: damageType ?? undefined,
    })),
    ...BURSTS.filter(([name]) => multiple > 1 && name.test(attack.name)).map(([, sides, type]) => ({
      dice: d(sides, multiple - 1),
      parts: [],
      type,
    })),
  ]
}

/** A weapon that would deal less than 1 deals 1 nonlethal. */
export function pieceOf({ type, nonlethal, own }: DamageRoll, thrown: number): Piece {
  return own && thrown < 1
    ? { amount: 1, type, nonlethal: true }
    : { amount: Math.max(0, thrown), type, nonlethal }
}

/** A hit as the resolver takes it. */
export function hitOf(
  world: World,
  attacker: Character,
  attack: Attack,
  target: string,
  alsoCountsAs: Tags,
  pieces: Piece[],
): Delivery {
  const tags = [...weaponTags(world, attacker, attack), ...alsoCountsAs]
  return {
    kind: 'attack',
    name: attack.name,
    who: attacker.id,
    targets: [target],
    tags,
    outcomes: damageOutcomes(pieces),
  }
}

export function* rollDamage(attacker: Character, attack: Attack, multiple: number): Rule<Piece[]> {
  const pieces: Piece[] = []
  for (const one of damageRolls(yield* now(), attacker, attack, multiple)) {
    const { dice, parts, type } = one
    const extra = pieces.length > 0
    const label = extra
      ? `Extra${type ? ` ${type}` : ''} damage`
      : multiple > 1
        ? `Damage ×${multiple}`
        : 'Damage'
    const purpose = extra ? 'extra damage' : 'weapon damage'
    pieces.push(pieceOf(one, yield* throwTerm(dice, { who: attacker.id, purpose, label, parts })))
  }
  return pieces
}
