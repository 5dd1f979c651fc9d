/** What the base game keeps in effects and triggers. All of it is part of the file format. */
import { z } from 'zod'
import { id, tagged } from '../../core/basics/values'
import { affliction } from '../notation/affliction'
import { ability } from './sheet'

export const bleedOf = z.enum(['hp', ...ability.options])
export type BleedOf = z.infer<typeof bleedOf>

const grip = z.enum(['grappled', 'pinned', 'attached', 'swallowed'])
export type Grip = z.infer<typeof grip>

export const sustainedAs = z.enum(['rage', 'tireless rage', 'performance', 'own'])

export const effectData = z.discriminatedUnion('kind', [
  tagged('kind', 'bleed', { of: bleedOf, average: z.number() }),
  tagged('kind', 'afflicted', {
    affliction,
    doses: z.int(),
    /** Saves running that have been made. */
    passed: z.int(),
    /** Its first effect has been felt. */
    struck: z.boolean(),
    /** The damage that it has dealt, which does not heal naturally while it lasts. */
    dealt: z.partialRecord(bleedOf, z.int()),
    /** Who makes a Heal check at each save. */
    healer: id.optional(),
  }),
  /** A grapple is one of each: `bonus` is that of the check that won it, and `attack` the one that grabbed. */
  tagged('kind', 'held-by', {
    holder: id,
    grip,
    bonus: z.int(),
    since: z.int(),
    attack: z.string().optional(),
  }),
  tagged('kind', 'holding', { held: id, bonus: z.int() }),
  tagged('kind', 'ferocity', {}),
  tagged('kind', 'dying', {}),
  tagged('kind', 'stable', {}),
  /** `of` is the ability, or the pool that it shares, in lower case. */
  tagged('kind', 'uses', { of: z.string(), daily: z.boolean() }),
  tagged('kind', 'recharge', { of: z.string() }),
  tagged('kind', 'spared', { of: z.string() }),
  tagged('kind', 'aura', { of: z.string() }),
  tagged('kind', 'constant', { of: z.string() }),
  /** What an attack's switch, or total defence, leaves until the next turn. */
  tagged('kind', 'switch', { of: z.string() }),
  /** `of` is the ability's name, and `paid` the clock at which its latest round was. */
  tagged('kind', 'sustained', { of: z.string(), how: sustainedAs, rounds: z.int(), paid: z.int() }),
  /** The others' share of what its source sustains. */
  tagged('kind', 'sustained-for', { of: z.string() }),
  /** `first` until the hit whose extra damage is doubled. */
  tagged('kind', 'smite', { at: id, whole: z.boolean(), first: z.boolean() }),
  /** What a feature does all the time. */
  tagged('kind', 'feature', { of: z.string() }),
  tagged('kind', 'collapsed', {}),
  tagged('kind', 'nonlethal', {}),
  tagged('kind', 'regeneration-stopped', {}),
])

export const trigger = z.discriminatedUnion('type', [
  tagged('type', 'affliction-save', {}),
  tagged('type', 'negative-level-save', { dc: z.int() }),
  tagged('type', 'fight-on', {}),
  tagged('type', 'sustain', {}),
  tagged('type', 'dying-check', { who: id }),
  tagged('type', 'die-of-wounds', { who: id }),
  tagged('type', 'heal-nonlethal', { who: id }),
  tagged('type', 'show-age', { who: id, frailty: z.int() }),
])
export type Trigger = z.infer<typeof trigger>
export type TriggerOf<Type extends Trigger['type']> = Extract<Trigger, { type: Type }>
