/** What a cast takes from the spell's entry: its verdict, its casting time and the numbers that it lands with. */
import type { Aim } from '../../core/basics/values'
import { now, type Rule } from '../../core/engine/rule'
import { featBonuses } from '../../pathfinder/sheet/features'
import { choiceFor, targetsFor } from '../../spells/cast-args'
import { spanInSeconds } from '../../spells/header'
import type { SpellCast } from '../../spells/spell-cast'
import type { SpellEntry } from '../../spells/spell-entry'
import { ROUND } from '../../time/duration'
import { casterLevel, saveDcParts } from '../caster'
import type { Character } from '../sheet'
import type { Spell } from './spell'

type Aiming = Partial<Aim> & { willing?: boolean }

export function metamagicOn({ duration }: SpellEntry, feats: readonly string[]): Partial<SpellCast> {
  return {
    ...(feats.includes('Extend') && duration !== 'instant' && { stretch: 2 }),
    ...(feats.includes('Empower') && { empowered: true }),
    ...(feats.includes('Maximize') && { maximized: true }),
  }
}

/** With no targets given, they are those of the last time who are still in play. */
export function* aimEntry(subject: Character, spell: Spell, entry: SpellEntry, aim: Aiming): Rule<SpellCast> {
  const world = yield* now()
  const power = spell.level + spell.heighten
  const scale = { level: casterLevel(world, subject), power }
  const again = spell.aim?.targets.filter((target) =>
    world.creatures.some(({ id, status }) => id === target && status === 'active'),
  )
  const targets = yield* targetsFor(entry, subject.id, scale, aim.targets ?? again ?? [])
  const choice = yield* choiceFor(entry, subject.id, aim.choice)
  return {
    spell: entry,
    who: subject.id,
    targets,
    scale,
    dc: [
      ...saveDcParts(world, subject),
      { label: 'spell level', amount: power },
      ...featBonuses(subject, 'spell dc', entry.school),
    ],
    ...(choice && { choice }),
    ...(aim.willing !== undefined && { willing: aim.willing }),
    ...metamagicOn(entry, spell.metamagic),
  }
}

/** 0 for a spell that is cast within its turn. Quicken helps only one that takes a round at most. */
export function castingSeconds({ spell, scale }: SpellCast, { metamagic }: Spell): number {
  const seconds = spanInSeconds(spell.castingTime, scale) ?? 0
  return seconds <= ROUND && metamagic.includes('Quicken') ? 0 : seconds
}
