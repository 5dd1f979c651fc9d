import { z } from 'zod'
import { LIMITS } from '../rules/core/basics/limits'
import { id, name, type Aim, type Tone } from '../rules/core/basics/values'
import type { OwnSpell, SpellEntry } from '../rules/spells/spell-entry'
import { verdict, type Verdict } from '../rules/spells/verdict'
import { replying } from './call'
import type { Changed } from './library'
import type { ConsequenceField, ConsequenceKind } from './tables'

export type { OwnSpell, Verdict }

export interface SpellRow {
  name: string
  level: number
  school: string
  /** As it stands in this campaign. Null in Red Age, which prohibits nothing. */
  verdict: Verdict | null
  /** `campaign` is a copy of an own spell that the library no longer has. */
  origin: 'catalogue' | 'library' | 'campaign'
  /** The app applies an outcome beyond the timer. */
  applied: boolean
  /** For the caster who was named. */
  price: { cost: string; risk: string; tone: Tone } | null
}

export interface SpellList {
  rows: SpellRow[]
  total: number
  schools: string[]
  /** Why the library's spells are missing, if they are. */
  trouble: string | null
}

/** Worked out for the caster who was named, or else at level 1. */
export interface SpellView extends SpellRow {
  entry: OwnSpell
  /** The title of the book, for a spell of the catalogue. */
  book: string | null
  casterLevel: number
  heading: string
  facts: Record<string, string>
  outcomes: string[]
  choices: string[]
  reason: string
}

/** A spell that a few typed letters may mean. */
export interface SpellOffer {
  name: string
  /** Null for a free name, which is only paid for and timed. */
  entry: SpellEntry | null
  choices: string[]
  /** Whose side it is usually cast on. Null for a spell that takes no targets. */
  aimedAt: 'allies' | 'foes' | null
  /** Null for an area. */
  mostTargets: number | null
  /** How this caster last aimed it. */
  last: Aim | undefined
}

export interface SpellForms {
  header: ConsequenceField[]
  outcomes: ConsequenceKind[]
}

const query = z.object({
  words: z.string().max(LIMITS.text).default(''),
  level: z.int().optional(),
  school: z.string().optional(),
  verdict: verdict.optional(),
  own: z.boolean().optional(),
  /** The caster, whose own spells come first among equal matches. */
  who: id.nullish(),
  most: z.int().min(1),
})
export type SpellQuery = z.infer<typeof query>

/** A spell as it is being typed. */
const draft = z.record(z.string(), z.unknown())
export type SpellDraft = { outcomes: { kind: string; [field: string]: unknown }[]; [field: string]: unknown }

export const spellCalls = {
  'spell-list': replying<SpellList>()(query),
  spell: replying<SpellView | null>()(z.object({ name: z.string().max(LIMITS.text), who: id.nullish() })),
  /** The likeliest first. */
  'spell-offers': replying<{ words: string; offers: SpellOffer[] }>()(
    z.object({ words: z.string().max(LIMITS.text), who: id }),
  ),
  'spell-forms': replying<SpellForms>()(z.undefined()),
  /** What is wrong with it, or else its outcomes in words. */
  'check-spell': replying<{ problems: string[]; outcomes: string[] }>()(
    z.object({ draft, who: id.nullish() }),
  ),
  'read-spell-text': replying<OwnSpell>()(z.object({ text: z.string() })),
  'save-spell': replying<Changed>()(z.object({ draft, replacing: name.nullable() })),
}
