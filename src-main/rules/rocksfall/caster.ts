import { sum, type Part } from '../core/basics/values'
import { setting } from '../core/world/rulings'
import type { World } from '../core/world/world'
import { negativeLevels } from '../pathfinder/health/negative-levels'
import { levelOf } from '../pathfinder/sheet/sheet'
import { modifierOf } from '../pathfinder/stats/abilities'
import { cannotAct, stoppedBy } from '../pathfinder/stats/actions'
import { modifiers } from '../pathfinder/stats/totals'
import { HOUR } from '../time/duration'
import { ownConditions } from './conditions'
import { CASTER_LEVEL, MANIFEST_EXTRAS, MYSTIC_DISCOUNT } from './rulings'
import type { Character } from './sheet'

const MANIFEST_CONCENTRATION = 4

export function isMystic({ sheet }: Character): boolean {
  return /\bmystic\b/i.test(sheet.class)
}

export function isManifest({ sheet }: Character): boolean {
  return /\bmanifest\b/i.test(sheet.class)
}

export function isHerbalist({ sheet }: Character): boolean {
  return /\bherbalist\b/i.test(sheet.class)
}

function hasManifestExtras(world: World, subject: Character): boolean {
  return isManifest(subject) && setting(world, MANIFEST_EXTRAS) === 'on'
}

export function classBmb(subject: Character): number {
  if (isMystic(subject) || isManifest(subject)) return levelOf(subject) + 1
  return isHerbalist(subject) ? Math.ceil((levelOf(subject) * 3) / 4) : 0
}

export function bmbOf(subject: Character): number {
  return subject.sheet.bmb ?? classBmb(subject)
}

export function classDiscount(world: World, subject: Character): number {
  return isMystic(subject) && setting(world, MYSTIC_DISCOUNT) === 'by-level'
    ? 1 + Math.floor(levelOf(subject) / 4)
    : 0
}

export function capacityParts(world: World, subject: Character): Part[] {
  return [
    { label: 'twice BMB', amount: 2 * bmbOf(subject) },
    { label: 'Con', amount: modifierOf(world, subject, 'con') },
    ...modifiers(world, subject, ['capacity']),
  ]
}

export function capacityOf(world: World, subject: Character): number {
  return Math.max(0, sum(capacityParts(world, subject)))
}

export function maxStrain(world: World, subject: Character): number {
  return Math.max(1, modifierOf(world, subject, 'con'))
}

/** The doses that a move action takes in. A standard action takes twice as many. */
export function dosesPerMove(world: World, subject: Character): number {
  return Math.max(1, modifierOf(world, subject, 'con'))
}

/** Seconds until fresh Source dissipates. */
export function holdingTime(world: World, subject: Character): number {
  return Math.max(1, levelOf(subject)) * HOUR * (hasManifestExtras(world, subject) ? 2 : 1)
}

function drained(world: World, { id }: Character): Part[] {
  const levels = negativeLevels(world, id)
  return levels > 0 ? [{ label: 'negative levels', amount: -levels }] : []
}

export function magicCheckParts(world: World, subject: Character): Part[] {
  return [
    { label: 'BMB', amount: bmbOf(subject) },
    { label: 'Int', amount: modifierOf(world, subject, 'int') },
    ...drained(world, subject),
    ...modifiers(world, subject, ['magic-check']),
  ]
}

export function concentrationParts(world: World, subject: Character): Part[] {
  return [
    { label: 'level', amount: levelOf(subject) },
    { label: 'Con', amount: modifierOf(world, subject, 'con') },
    ...(hasManifestExtras(world, subject) ? [{ label: 'Manifest', amount: MANIFEST_CONCENTRATION }] : []),
    ...drained(world, subject),
    ...modifiers(world, subject, ['concentration']),
  ]
}

export function casterLevel(world: World, subject: Character): number {
  const own = setting(world, CASTER_LEVEL) === 'bmb' ? bmbOf(subject) : levelOf(subject)
  return Math.max(1, own - negativeLevels(world, subject.id))
}

/** Before the spell's level. */
export function saveDcParts(world: World, subject: Character): Part[] {
  return [
    { label: 'base', amount: 10 },
    { label: 'Int', amount: modifierOf(world, subject, 'int') },
    ...modifiers(world, subject, ['save-dc']),
  ]
}

export function saveDc(world: World, subject: Character, spellLevel: number): number {
  return spellLevel + sum(saveDcParts(world, subject))
}

/** Why they can cast no spell at all. */
export function cannotCast(world: World, subject: Character): string[] {
  return [
    ...cannotAct(world, subject),
    ...stoppedBy(world, subject.id, 'casting'),
    ...ownConditions(world, subject.id).map(({ label }) => label),
    ...(subject.sheet.strain >= maxStrain(world, subject) ? ['At maximum strain'] : []),
  ]
}
