import type { RocksfallDetail } from '@api/commands'
import type { CommandOf } from './view'

type Cast = CommandOf<'cast'>
type Spell = RocksfallDetail['spells'][number]

/** The part of the cast panel that a remembered spell fills in. */
export interface SpellForm {
  level: number | undefined
  metamagic: string[]
  heighten: number | undefined
  verbal: boolean
  somatic: boolean
  duration: string
  prohibited: NonNullable<Spell['prohibited']> | ''
  allowed: boolean
}

export function spellForm(from: Pick<Cast, Exclude<keyof Spell, 'name'>>): SpellForm {
  return {
    level: from.level ?? 1,
    metamagic: [...(from.metamagic ?? [])],
    heighten: from.heighten || undefined,
    verbal: from.verbal ?? true,
    somatic: from.somatic ?? true,
    duration: typeof from.duration === 'number' ? `${from.duration} s` : (from.duration ?? ''),
    prohibited: from.prohibited ?? '',
    allowed: from.allowed ?? false,
  }
}

export function spellArguments(form: SpellForm): Partial<Cast> {
  return {
    ...form,
    metamagic: [...form.metamagic],
    heighten: form.heighten ?? 0,
    duration: form.duration.trim() || null,
    prohibited: form.prohibited || null,
  }
}

export function findSpell(spells: readonly Spell[], name: string): Spell | undefined {
  return spells.find((spell) => spell.name.toLowerCase() === name.trim().toLowerCase())
}
