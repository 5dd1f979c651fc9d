import { clamp, sum, type Part } from '../core/values'
import { capitalised } from '../core/words'
import type { Creature, World } from '../core/world'
import { modifiersTo } from '../effects/effects'
import { asCharacter, type Character, type Stat } from './sheet'

export const CASTER_LEVEL = 'caster-level'

export function derivedModifier(world: World, { id, sheet }: Character, stat: Stat): number | null {
  const score = sheet[stat]
  return score === null ? null : Math.floor(Math.max(0, score + sum(modifiersTo(world, id, stat))) / 3) - 3
}

function modifier(world: World, subject: Character, stat: Stat): number | null {
  return subject.sheet[`${stat}Mod`] ?? derivedModifier(world, subject, stat)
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

export function saveParts(world: World, subject: Character, stat: Stat): Part[] | null {
  const typed = subject.sheet[`${stat}Save`]
  const base =
    typed === null
      ? derivedSave(world, subject, stat)
      : [{ label: `${capitalised(stat)} save`, amount: typed }]
  return base && [...base, ...modifiersTo(world, subject.id, 'saves')]
}

/** A player character with no tradition is no caster; of an NPC we cannot tell. */
export function derivedCasterLevel({ kind, level, sheet }: Character): number | null {
  if (sheet.tradition) return level
  return kind === 'pc' ? 0 : null
}

export function casterLevel(subject: Character): number | null {
  return subject.sheet.casterLevel ?? derivedCasterLevel(subject)
}

/** What Soulburn leaves. */
export function effectiveLevel(world: World, subject: Character): number {
  return Math.max(0, (casterLevel(subject) ?? 0) + sum(modifiersTo(world, subject.id, CASTER_LEVEL)))
}

export function initiative(world: World, creature: Creature): Part[] {
  const subject = asCharacter(creature)
  const own =
    subject.initiative === null
      ? (['dexterity', 'wits'] as const)
          .flatMap((stat) => {
            const amount = modifier(world, subject, stat)
            return amount === null ? [] : [{ label: capitalised(stat), amount }]
          })
          .sort((a, b) => b.amount - a.amount)
          .slice(0, 1)
      : [{ label: 'initiative', amount: subject.initiative }]
  return [...own, ...modifiersTo(world, subject.id, 'initiative')]
}
