/** What the base game keeps in effects and triggers. All of it is part of the file format. */
import { z } from 'zod'
import { id, tagged } from '../../core/basics/values'
import { ability } from './sheet'

export const bleedOf = z.enum(['hp', ...ability.options])
export type BleedOf = z.infer<typeof bleedOf>

export const effectData = z.discriminatedUnion('kind', [
  tagged('kind', 'bleed', { of: bleedOf, average: z.number() }),
  tagged('kind', 'dying', {}),
  tagged('kind', 'stable', {}),
  tagged('kind', 'collapsed', {}),
  tagged('kind', 'nonlethal', {}),
  tagged('kind', 'regeneration-stopped', {}),
])

export const trigger = z.discriminatedUnion('type', [
  tagged('type', 'dying-check', { who: id }),
  tagged('type', 'die-of-wounds', { who: id }),
  tagged('type', 'heal-nonlethal', { who: id }),
  tagged('type', 'show-age', { who: id, frailty: z.int() }),
])
export type Trigger = z.infer<typeof trigger>
export type TriggerOf<Type extends Trigger['type']> = Extract<Trigger, { type: Type }>
