import { termsOf } from '../../core/basics/amount'
import { isWeapon, type DamageType, type Piece } from '../../core/basics/damage-types'
import { d, diceText, type Dice } from '../../core/basics/dice'
import type { Tags } from '../../core/basics/tags'
import type { Part } from '../../core/basics/values'
import { capitalised } from '../../core/basics/words'
import { say } from '../../core/engine/narrate'
import { now } from '../../core/engine/rule'
import type { Rule } from '../../core/engine/steps'
import type { World } from '../../core/world/world'
import { roll, throwTerm } from '../../dice/roll'
import type { Attack, Sneak } from '../../notation/attacks'
import type { Delivery } from '../../resolver/delivery'
import { damageOutcomes } from '../../resolver/outcome'
import type { Character } from '../sheet/sheet'
import { total } from '../stats/totals'
import { weaponTags } from './weapon-tags'

/** One throw of an attack's damage. */
export interface DamageRoll extends Omit<Piece, 'amount'> {
  dice: Dice
  parts: Part[]
  /** The weapon's own, which always does some harm. */
  own?: boolean
  sneak?: boolean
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
  const { toDamage = [], dice = 0, sneak } = attack.adds ?? {}
  return [
    {
      dice: d(sides, count * (multiple + dice), bonus * multiple),
      parts: [...(moved ?? []), ...(own ? toDamage : [])].map((part) => ({
        ...part,
        amount: part.amount * multiple,
      })),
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
    ...(sneak?.dice && !sneak.stopped
      ? [{ dice: sneak.dice, parts: [], type, nonlethal: attack.nonlethal, sneak: true }]
      : []),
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

function nameOf({ sneak, type }: DamageRoll): string {
  return sneak ? 'sneak attack' : `extra${type ? ` ${type}` : ''} damage`
}

/** "2d6+7 + Power Attack 9 + sneak attack 2d6" */
export function damageText([first, ...rest]: DamageRoll[]): string {
  const own = first
    ? [
        diceText(first.dice),
        ...first.parts.map(({ label, amount }) => `${amount < 0 ? '−' : '+'} ${label} ${Math.abs(amount)}`),
      ]
    : []
  return [
    ...own,
    ...rest.map((one) => `+ ${one.sneak ? nameOf(one) : (one.type ?? 'extra')} ${diceText(one.dice)}`),
  ].join(' ')
}

/**
 * A player who calls "12 plus 9" has rolled more than the weapon. The last figure is any sneak attack, and where there
 * is a figure for each roll they go in order. Gives the amounts that are settled so, the weapon's own first.
 */
function calledAmounts(rolls: DamageRoll[], terms: number[], sneak?: Sneak): Map<DamageRoll, number> {
  const figures = [...terms]
  const last = sneak?.dice && figures.length > 1 ? figures.pop() : undefined
  const plain = rolls.filter((one) => !one.sneak)
  const amounts = figures.length === plain.length ? figures : [figures.reduce((a, b) => a + b, 0)]
  return new Map(
    rolls.flatMap((one, place) => {
      const amount = one.sneak ? last : amounts[place]
      return amount === undefined ? [] : [[one, amount] as const]
    }),
  )
}

export function* rollDamage(attacker: Character, attack: Attack, multiple: number): Rule<Piece[]> {
  const who = attacker.id
  const rolls = damageRolls(yield* now(), attacker, attack, multiple)
  const sneak = attack.adds?.sneak
  const pieces: Piece[] = []
  let called = new Map<DamageRoll, number>()
  for (const [place, one] of rolls.entries()) {
    const { dice, parts } = one
    const purpose = one.sneak ? 'sneak attack' : place > 0 ? 'extra damage' : 'weapon damage'
    const label = place > 0 ? capitalised(nameOf(one)) : multiple > 1 ? `Damage ×${multiple}` : 'Damage'
    let amount = called.get(one)
    if (amount !== undefined) yield* say(`${amount} of it is ${nameOf(one)}`, { who })
    else if (place === 0 && dice.count > 0) {
      const rolled = yield* roll({ who, purpose, label, parts, dice })
      called = rolled.called ? calledAmounts(rolls, rolled.called, sneak) : called
      amount = called.get(one) ?? rolled.total
    } else amount = yield* throwTerm(dice, { who, purpose, label, parts })
    pieces.push(pieceOf(one, amount))
  }
  if (sneak?.stopped)
    yield* say(`No sneak attack counts: ${sneak.stopped}`, {
      who,
      tone: 'warn',
      ruling: 'sneak-attack',
      audience: 'gm',
    })
  return pieces
}
