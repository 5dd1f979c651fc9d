/** A spell as data: an entry of the catalogue, or one of the GM's own. What does not fit stays in its summary. */
import { z } from 'zod'
import { quantity } from '../core/basics/amount'
import { count, name, text } from '../core/basics/values'
import { actionKind } from '../core/world/world'
import { aiming } from '../resolver/delivery'
import { outcome, spellSave } from '../resolver/outcome'
import { spanOr } from '../time/duration'
import { prohibitedKind, verdict } from './verdict'

const word = z.string().trim().toLowerCase().max(60)

export const spellEntry = z.strictObject({
  name,
  /** In Red Age, its least Power. */
  level: z.int().min(0).max(9).meta({ description: '0 to 9' }),
  school: word.default(''),
  subschool: word.optional(),
  descriptors: z.array(word).max(12).default([]),
  castingTime: spanOr('standard', 'move', 'swift', 'immediate', 'action', 'reaction', 'special')
    .default('standard')
    .meta({ description: 'standard, swift, 1 round' }),
  verbal: z.boolean().default(true),
  somatic: z.boolean().default(true),
  range: z
    .union([z.enum(['personal', 'touch', 'close', 'medium', 'long', 'unlimited', 'special']), quantity])
    .default('touch')
    .meta({ description: 'touch, close, medium, long, or feet' }),
  /** A quantity is the most creatures. `area` is whoever stands in it; `none` is a spell on a thing or a place. */
  targets: z
    .union([z.enum(['self', 'area', 'none']), quantity])
    .default(1)
    .meta({ description: '1, level, self, area or none' }),
  area: z.string().max(200).optional().meta({ description: 'Such as “20-ft radius”' }),
  /** It stays in a place, and its targets are those inside. */
  zone: z.boolean().optional().meta({ title: 'A zone, with members' }),
  aroundCaster: z.boolean().optional().meta({ title: 'Its caster is inside' }),
  /** While it lasts its caster may deliver it again, for this action. */
  again: actionKind.optional().meta({ title: 'Action to use it again' }),
  uses: quantity.optional().meta({ title: 'Uses or touches in all', description: 'No limit' }),
  duration: spanOr('instant', 'permanent', 'concentration', 'special')
    .default('instant')
    .meta({ description: 'instant, 1 round/level, permanent' }),
  afterConcentration: spanOr('instant')
    .optional()
    .meta({ title: 'After concentration', description: '2 rounds' }),
  divided: z.boolean().optional().meta({ title: 'Its targets share the duration' }),
  /** These four are Red Age's. */
  hold: z.enum(['sustained', 'concentration']).optional().meta({ title: 'Held' }),
  focus: count.optional().meta({ title: 'Focus cost' }),
  subtle: z.boolean().optional(),
  trigger: z
    .string()
    .trim()
    .max(240)
    .optional()
    .meta({ title: 'Dormant until', description: 'Such as “the door opens”' }),
  save: spellSave.optional(),
  /** `disbelief` and `later` are not rolled at the casting. */
  onSave: z
    .enum(['negates', 'half', 'partial', 'disbelief', 'later'])
    .default('negates')
    .meta({ title: 'A save does' }),
  dc: quantity.optional().meta({ title: 'DC', description: 'The usual one' }),
  ...aiming.shape,
  resistance: z.boolean().default(false).meta({ title: 'Spell resistance applies' }),
  /** Its targets are willing: no attack, resistance or save is rolled. */
  harmless: z.boolean().default(false),
  /** What else keeps it off a creature that is immune, beside its descriptors: "poison". */
  countsAs: z.array(word).max(12).optional(),
  /** Those of the caster's choices that no outcome names. */
  choices: z.array(name).max(24).optional().meta({ title: 'Other choices' }),
  outcomes: z.array(outcome).max(24).default([]),
  summary: text.default(''),
  byHand: text.optional().meta({ title: 'Left to the GM', description: 'What the outcomes do not cover' }),
  /** Whether Rocksfall lets it be cast, the kind that it falls or may fall under, and why. */
  verdict: verdict.default('permitted'),
  under: prohibitedKind.optional().meta({ title: 'Prohibited kind' }),
  reason: z.string().max(300).optional(),
})
export type SpellEntry = z.infer<typeof spellEntry>

export const LONGEST_SPELL_TEXT = 20_000

/** The GM's own may carry the whole of its text, which stays in the library. */
export const ownSpell = spellEntry.extend({ text: z.string().max(LONGEST_SPELL_TEXT).optional() })
export type OwnSpell = z.infer<typeof ownSpell>
