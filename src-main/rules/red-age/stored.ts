/** What Red Age keeps in effects and triggers. All of it is part of the file format. */
import { z } from 'zod'
import { id, tagged } from '../core/basics/values'
import { spellCast } from '../spells/spell-cast'
import { castArgs } from './casting/cast-args'
import { hold } from './casting/landing-record'
import { restKind } from './character/sheet'

const dormant = z.object({
  trigger: z.string(),
  name: z.string(),
  lasts: z.int().nullable(),
  cast: spellCast.optional(),
})

export const effectData = z.discriminatedUnion('kind', [
  tagged('kind', 'spell', { hold, endsWhen: z.string(), dormant: dormant.nullable() }),
  tagged('kind', 'long-casting', { subtle: z.boolean() }),
  /** An affliction that passes only after both its time and a rest. */
  tagged('kind', 'needs-rest', { arrives: z.int(), passes: z.int() }),
  /** A price that allows a save after each Long Rest. */
  tagged('kind', 'price', { longRests: z.int(), soulburn: z.boolean() }),
  tagged('kind', 'transformation', { days: z.int(), dc: z.int(), grip: z.int(), stirs: z.int() }),
  tagged('kind', 'wound', {}),
  tagged('kind', 'sight', { questions: z.int() }),
  tagged('kind', 'study', { rest: restKind, strength: z.int() }),
])
export type EffectData = z.infer<typeof effectData>

export const trigger = z.discriminatedUnion('type', [
  tagged('type', 'finish-casting', castArgs.shape),
  /** A spell that was declared, and waits to see whether it is countered. */
  tagged('type', 'release-spell', castArgs.shape),
  tagged('type', 'die-of-wounds', { who: id }),
  tagged('type', 'roll-insight', { who: id }),
  tagged('type', 'resist-transformation', { effect: id }),
])
export type Trigger = z.infer<typeof trigger>
export type TriggerOf<Type extends Trigger['type']> = Extract<Trigger, { type: Type }>
