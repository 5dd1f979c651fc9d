import { z } from 'zod'
import { aim, name } from '../../core/basics/values'
import { prohibitedKind } from '../../spells/verdict'
import { duration } from '../../time/duration'

export const HIGHEST_SPELL_LEVEL = 9
const spellLevel = z.int().min(0).max(HIGHEST_SPELL_LEVEL)

/** All that a caster remembers of a spell, apart from its name. */
export const spellParts = z.object({
  level: spellLevel,
  metamagic: z.array(name).max(20),
  /** Levels added with Heighten. */
  heighten: spellLevel,
  verbal: z.boolean(),
  somatic: z.boolean(),
  duration: duration.nullable(),
  prohibited: prohibitedKind.nullable(),
  /** The GM has let this prohibited spell through. */
  allowed: z.boolean(),
})

export const spell = spellParts.extend({ name: z.string(), aim: aim.optional() })
export type Spell = z.infer<typeof spell>

export const PLAIN_SPELL: Omit<Spell, 'level'> = {
  name: '',
  metamagic: [],
  heighten: 0,
  verbal: true,
  somatic: true,
  duration: null,
  prohibited: null,
  allowed: false,
}

export function spellName({ name, level }: Spell): string {
  return name || `a level ${level} spell`
}
