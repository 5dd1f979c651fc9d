import { now, type Rule } from '../../core/engine/rule'
import { setting } from '../../core/world/rulings'
import { clamp, sum, type Part } from '../../core/basics/values'
import type { World } from '../../core/world/world'
import { d } from '../../core/basics/dice'
import { roll } from '../../dice/roll'
import { hasCondition } from '../../effects/effects'
import { modifiers } from '../../pathfinder/stats/totals'
import { need } from '../../creatures/fields'
import { armorFailure, shieldFailure } from '../../pathfinder/sheet/armor'
import { SHIELDS } from '../rulings'
import { character, type Character } from '../sheet'
import type { Spell } from './spell'

const DEAF_FAILURE = 20

export function isSpoken({ verbal, metamagic }: Spell): boolean {
  return verbal && !metamagic.includes('Silent')
}

export function isGestured({ somatic, metamagic }: Spell): boolean {
  return somatic && !metamagic.includes('Still')
}

/** In percent, for spells with gestures. */
export function failureParts(world: World, subject: Character): Part[] {
  const { sheet } = subject
  const armor = sheet.armorFailure ?? (sheet.armor && armorFailure(sheet.armor))
  const shield =
    setting(world, SHIELDS) === 'add' &&
    (sheet.shieldFailure ?? (sheet.shield && shieldFailure(sheet.shield)))
  return [
    { label: 'armour', amount: Number(armor) },
    { label: 'shield', amount: Number(shield) },
    ...modifiers(world, subject, ['spell-failure']),
  ]
}

export function gearFailure(world: World, subject: Character): number {
  return clamp(sum(failureParts(world, subject)), 0, 100)
}

function* spoils(who: string, cause: string, chance: number): Rule<boolean> {
  if (chance === 0) return false
  const label = `Spell failure from ${cause} (fails on ${chance} or less)`
  const asked = {
    who,
    purpose: `${cause} failure`,
    label,
    dice: d(100),
    bands: [chance + 1],
    ruling: 'spell-failure' as const,
  }
  return (yield* roll(asked)).total <= chance
}

/** What spoiled the spell ahead of its magic check, if anything did. */
export function* spellFailure(who: string, spell: Spell): Rule<string | null> {
  if (isGestured(spell)) {
    // Gear of an unknown name has no figure until the GM gives one.
    const { sheet } = yield* character(who)
    if (sheet.armor) yield* need(who, 'armorFailure', 0)
    if (sheet.shield && setting(yield* now(), SHIELDS) === 'add') yield* need(who, 'shieldFailure', 0)
    if (yield* spoils(who, 'armour', gearFailure(yield* now(), yield* character(who)))) return 'armour'
  }
  const deaf = isSpoken(spell) && hasCondition(yield* now(), who, 'deafened')
  return deaf && (yield* spoils(who, 'deafness', DEAF_FAILURE)) ? 'deafness' : null
}
