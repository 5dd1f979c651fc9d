import { now, type Rule } from '../../core/engine/rule'
import { sum, type Part } from '../../core/basics/values'
import type { World } from '../../core/world/world'
import { diceOf, type Dice } from '../../core/basics/dice'
import { roll } from '../../dice/roll'
import { isWeapon, type Blow, type DamageType } from '../../core/world/damage-types'
import type { Attack } from '../notation/attacks'
import type { Character } from '../sheet/sheet'
import { total } from '../stats/totals'

const NATURAL = /\b(bite|claw|talon|slam|gore|sting|hoo[fv]|tail|wing|tentacle|pincer)/

/** What a weapon counts as against damage reduction, by the words in its name. */
const QUALITIES: Record<string, RegExp> = {
  bludgeoning:
    /\b(bite|claw|slam|hoo[fv]|tail|wing|tentacle|pincer|unarmed|fist|rock|sling|sap|flail|morningstar|mace|bash)|club|hammer|staff/,
  piercing:
    /\b(bite|gore|sting|dagger|rapier|short ?sword|lance|javelin|dart|trident|pick|spike|morningstar|halberd|scythe|ranseur)|spear|bow/,
  slashing:
    /\b(bite|claw|talon|dagger|scimitar|falchion|glaive|guisarme|halberd|scythe|sickle|kukri|kama|whip|katana)|axe|(?<!short ?)sword|blade/,
  magic: /(^|\s)\+\d/,
  silver: /silver|mithr[ai]l|(^|\s)\+[3-9]/,
  'cold iron': /cold iron|(^|\s)\+[3-9]/,
  adamantine: /adamantine|(^|\s)\+[4-9]/,
  good: /\bholy|(^|\s)\+[5-9]/,
  evil: /\bunholy|(^|\s)\+[5-9]/,
  lawful: /axiomatic|(^|\s)\+[5-9]/,
  chaotic: /anarchic|(^|\s)\+[5-9]/,
}

/** A creature's blows carry its own alignment, and its natural weapons are magic if its DR is. */
export function qualitiesOf({ sheet }: Character, { name }: Attack): string[] {
  const words = name.toLowerCase()
  return [
    ...Object.keys(QUALITIES).filter((quality) => QUALITIES[quality]?.test(words)),
    ...(sheet.creatureType.toLowerCase().match(/\b(good|evil|lawful|chaotic)\b/g) ?? []),
    ...(NATURAL.test(words) && /magic/i.test(sheet.dr) ? ['magic'] : []),
  ]
}

/** One throw of an attack's damage. It never comes to less than `least`. */
export interface Piece {
  dice: Dice
  parts: Part[]
  least: number
  type: DamageType | null
}

/** The weapon's own dice and bonus count once for each multiple of a critical, and extra dice once. */
export function piecesOf(world: World, attacker: Character, attack: Attack, multiple: number): Piece[] {
  const type = attack.damageType ?? (attack.touch || attack.automatic ? null : 'weapon')
  const { count, sides, bonus } = diceOf(attack.damage)
  const harmless = count === 0 && bonus === 0
  const moved =
    type && isWeapon(type) && !harmless
      ? total(world, attacker, attack.kind === 'melee' ? 'melee-damage' : 'damage')
      : null
  const own = {
    dice: { count: count * multiple, sides, bonus: bonus * multiple },
    parts: (moved ?? []).map((part) => ({ ...part, amount: part.amount * multiple })),
    least: harmless ? 0 : 1,
    type,
  }
  return [
    own,
    ...attack.extra.map(({ damage, damageType }) => ({
      dice: diceOf(damage),
      parts: [],
      least: 0,
      type: damageType,
    })),
  ]
}

export function blowOf(
  attacker: Character,
  attack: Attack,
  alsoCountsAs: readonly string[],
): Omit<Blow, 'amount' | 'type'> {
  return { nonlethal: attack.nonlethal, overcomes: [...qualitiesOf(attacker, attack), ...alsoCountsAs] }
}

export function* rollDamage(
  attacker: Character,
  attack: Attack,
  multiple: number,
): Rule<Pick<Blow, 'amount' | 'type'>[]> {
  const rolled: Pick<Blow, 'amount' | 'type'>[] = []
  for (const { dice, parts, least, type } of piecesOf(yield* now(), attacker, attack, multiple)) {
    const extra = rolled.length > 0
    const asked = { who: attacker.id, purpose: extra ? 'extra damage' : 'weapon damage', dice, parts }
    const label = extra
      ? `Extra${type ? ` ${type}` : ''} damage`
      : multiple > 1
        ? `Damage ×${multiple}`
        : 'Damage'
    const amount = dice.count > 0 ? (yield* roll({ ...asked, label })).total : dice.bonus + sum(parts)
    rolled.push({ amount: Math.max(least, amount), type })
  }
  return rolled
}
