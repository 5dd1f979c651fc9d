/** Sneak attack, and what keeps a creature from being flanked. */
import type { Planned } from '../../attacks/attack'
import { d, type Dice } from '../../core/basics/dice'
import { say } from '../../core/engine/narrate'
import type { Context } from '../../core/engine/rule-set'
import type { Rule } from '../../core/engine/steps'
import type { Attack, Sneak } from '../../notation/attacks'
import { defencesOf, immunityTo } from '../../resolver/defences'
import { featuresNamed, hasFeature, levelsIn } from '../sheet/features'
import { levelOf, type Character } from '../sheet/sheet'
import { losesDex } from '../stats/armor-class'
import { isCaughtUnseen, missChance } from './attack-roll'
import { weaponTags } from './weapon-tags'

/** From "sneak attack +3d6", or else from its rogue levels. */
function sneakDice(attacker: Character): Dice | undefined {
  const listed = featuresNamed(attacker, 'sneak attack')
  const [, count, sides] = /(\d{1,2})d(\d{1,2})/.exec(listed.map(({ figures }) => figures).join(' ')) ?? []
  if (Number(count) && Number(sides)) return d(Number(sides), Number(count))
  const level = listed.length > 0 && levelsIn(attacker, 'rogue', 'ninja')
  return level ? d(6, Math.ceil(level / 2)) : undefined
}

/** A spell's attack roll knows nothing of flanking or range, so its sneak attack is named and not rolled. */
export function* nameSneakAttack(attacker: Character, target: Character, kind: Attack['kind']): Rule {
  if (!hasFeature(attacker, 'sneak attack')) return
  const dice = sneakDice(attacker)
  const open = kind === 'melee' ? 'flanked or denied Dex' : 'denied Dex and within 30 ft'
  yield* say(
    `Yours to apply: sneak attack${dice ? ` +${dice.count}d${dice.sides}` : ''}, if this deals damage and ${target.name} is ${open}`,
    { who: attacker.id, ruling: 'sneak-attack', tone: 'warn', audience: 'gm' },
  )
}

const OUTRANKS_BY = 4

/** Why this attacker cannot flank it. Levels that no class gives are read from the sneak dice, and from the target's level. */
export function flankingProof(present: Context, attacker: Character, target: Character): string | undefined {
  if (immunityTo(defencesOf(present, target), ['flanking'])) return 'immune'
  if (!hasFeature(target, 'improved uncanny dodge')) return undefined
  const rogue = levelsIn(attacker, 'rogue', 'ninja') ?? 2 * (sneakDice(attacker)?.count ?? 0) - 1
  const own = levelsIn(target, 'rogue', 'ninja', 'barbarian') ?? levelOf(target)
  return rogue < own + OUTRANKS_BY ? 'improved uncanny dodge' : undefined
}

/** The target as it stands just before the swing decides it. `switches` are the names of those that count. */
export function sneakAttack(
  present: Context,
  { attacker, target }: Planned<Character>,
  attack: Attack,
  switches: string[],
): Sneak | undefined {
  if (!hasFeature(attacker, 'sneak attack') || attack.automatic || attack.damage === '0') return undefined
  const { world } = present
  const open =
    switches.includes('flanking') ||
    losesDex(world, target.id) ||
    isCaughtUnseen(world, attacker, target, attack.kind)
  const tags = weaponTags(world, attacker, attack)
  if (!open || switches.includes('beyond 30 ft') || tags.includes('splash')) return undefined
  const dice = sneakDice(attacker)
  if (!dice) return { stopped: 'its dice are not on the sheet, as in “sneak attack +2d6”' }
  if (
    immunityTo(defencesOf(present, target), [
      'precision damage',
      ...tags.filter((tag) => tag === 'ghost touch'),
    ])
  )
    return { dice, stopped: `${target.name} is immune` }
  return missChance(world, attacker, target, tags) > 0
    ? { dice, stopped: `${target.name} has concealment` }
    : { dice }
}
