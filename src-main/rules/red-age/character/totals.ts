/** The one door for every number of a Red Age character. */
import type { HitPoints } from '../../core/engine/rule-set'
import { clamp, sum, type Part } from '../../core/basics/values'
import { capitalised } from '../../core/basics/words'
import type { World } from '../../core/world/world'
import { modifiersTo } from '../../effects/modifiers'
import { STATS, type Character, type Stat } from './sheet'
import type { Modifiable } from './stat-names'

export const CASTER_LEVEL = 'caster-level'

/** Stands in for a blank score, when only the change in its modifier matters. */
const AVERAGE_SCORE = 10

function modifierFor(score: number): number {
  return Math.floor(Math.max(0, score) / 3) - 3
}

/** What effects on the score do to its modifier. */
function change(world: World, { id, sheet }: Character, stat: Stat): number {
  const score = sheet[stat] ?? AVERAGE_SCORE
  return modifierFor(score + sum(modifiersTo(world, id, stat))) - modifierFor(score)
}

export function derivedModifier(world: World, subject: Character, stat: Stat): number | null {
  const score = subject.sheet[stat]
  return score === null ? null : modifierFor(score) + change(world, subject, stat)
}

function modifier(world: World, subject: Character, stat: Stat): number | null {
  const typed = subject.sheet[`${stat}Mod`]
  return typed === null ? derivedModifier(world, subject, stat) : typed + change(world, subject, stat)
}

/** An NPC may have a caster level and no other. */
export function derivedProf({ level, sheet }: Character): number | null {
  const known = level ?? sheet.casterLevel
  return known === null ? null : clamp(Math.ceil(known / 2), 0, 5)
}

export function prof(subject: Character): number | null {
  return subject.sheet.prof ?? derivedProf(subject)
}

/** Null when the sheet does not say enough. */
export function derivedSave(world: World, subject: Character, stat: Stat): Part[] | null {
  const own = modifier(world, subject, stat)
  const trained = prof(subject)
  if (own === null || trained === null) return null
  return [
    { label: capitalised(stat), amount: own },
    subject.sheet.proficientSaves.includes(stat)
      ? { label: 'PROF', amount: trained }
      : { label: 'half PROF', amount: Math.floor(trained / 2) },
  ]
}

/** A typed figure already holds the usual modifier, so only a change in that is added to it. */
function typedParts(world: World, subject: Character, typed: Part, stat: Stat): Part[] {
  const amount = change(world, subject, stat)
  return amount === 0 ? [typed] : [typed, { label: `changed ${capitalised(stat)}`, amount }]
}

function saveParts(world: World, subject: Character, stat: Stat): Part[] | null {
  const amount = subject.sheet[`${stat}Save`]
  const base =
    amount === null
      ? derivedSave(world, subject, stat)
      : typedParts(world, subject, { label: `${capitalised(stat)} save`, amount }, stat)
  return base && [...base, ...modifiersTo(world, subject.id, 'saves', `${stat}-save`)]
}

/** A player character with no tradition is no caster; of an NPC we cannot tell. */
export function derivedCasterLevel({ kind, level, sheet }: Character): number | null {
  if (sheet.tradition) return level && Math.max(0, level - sheet.levelsBehind)
  return kind === 'pc' ? 0 : null
}

export function casterLevel(subject: Character): number | null {
  return subject.sheet.casterLevel ?? derivedCasterLevel(subject)
}

/** A typed caster level, as a roster gives, goes on keeping step with the level. */
export function levelUp({ level, sheet: { casterLevel, levelsBehind } }: Character): Record<string, number> {
  return casterLevel !== null && casterLevel + levelsBehind === level ? { casterLevel: casterLevel + 1 } : {}
}

/** The better of Dexterity and Wits. */
function initiativeParts(world: World, subject: Character): Part[] {
  const own = (stat: Stat): number => modifier(world, subject, stat) ?? -Infinity
  const stat = own('wits') > own('dexterity') ? 'wits' : 'dexterity'
  if (subject.initiative !== null)
    return typedParts(world, subject, { label: 'initiative', amount: subject.initiative }, stat)
  return Number.isFinite(own(stat)) ? [{ label: capitalised(stat), amount: own(stat) }] : []
}

function baseOf(world: World, subject: Character, stat: Modifiable): Part[] | null {
  if (stat === 'initiative') return initiativeParts(world, subject)
  if (stat === CASTER_LEVEL) return [{ label: 'caster level', amount: casterLevel(subject) ?? 0 }]
  const score = STATS.find((one) => one === stat)
  if (!score) return []
  const amount = subject.sheet[score]
  return amount === null ? null : [{ label: capitalised(score), amount }]
}

/** Null when the sheet lacks the number that it starts from. */
export function total(world: World, subject: Character, stat: Modifiable): Part[] | null {
  const saved = STATS.find((one) => `${one}-save` === stat)
  if (saved) return saveParts(world, subject, saved)
  const base = baseOf(world, subject, stat)
  return base && [...base, ...modifiersTo(world, subject.id, stat)]
}

/** What Soulburn leaves. */
export function effectiveLevel(world: World, subject: Character): number {
  return Math.max(0, sum(total(world, subject, CASTER_LEVEL) ?? []))
}

export function hitPoints(_: World, { maxHp, wounds, sheet }: Character): HitPoints | null {
  return maxHp === null ? null : { current: maxHp - wounds - sheet.restOnlyDamage, max: maxHp }
}
