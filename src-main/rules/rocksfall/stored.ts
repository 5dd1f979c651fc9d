/** What Rocksfall keeps in effects, triggers and the campaign. All of it is part of the file format. */
import { z } from 'zod'
import { id, part, tagged } from '../core/basics/values'
import { weapon } from '../pathfinder/notation/weapons'
import { spellData } from '../spells/known'
import { spellCast } from '../spells/spell-cast'
import * as pathfinder from '../pathfinder/sheet/stored'

export const effectData = z.discriminatedUnion('kind', [
  ...pathfinder.effectData.options,
  tagged('kind', 'double-next', {}),
  tagged('kind', 'half-again', {}),
  tagged('kind', 'open-wounds', {}),
  /** Asleep in a rest that an encounter has broken into. */
  tagged('kind', 'sleeping', {}),
  tagged('kind', 'while-source-is-held', {}),
  /** Casting inside it takes a concentration check. */
  tagged('kind', 'distracting', { dc: z.int() }),
])
export type EffectData = z.infer<typeof effectData>

/** A spell that works, on its way to the tracker. */
const landing = z.object({
  who: id,
  name: z.string(),
  targets: z.array(id),
  seconds: z.int().nullable(),
  /** Rounds until it takes hold. */
  delay: z.int(),
  notes: z.array(z.string()),
  /** For a spell that is cast from its entry. */
  resolved: spellCast.omit({ who: true, targets: true }).optional(),
  /** Seconds until the caster has finished casting it. */
  castingTime: z.int().optional(),
})
export type Landing = z.infer<typeof landing>

export const trigger = z.discriminatedUnion('type', [
  ...pathfinder.trigger.options,
  tagged('type', 'dissipate', { who: id }),
  tagged('type', 'hold-source', { who: id, cause: z.string(), dc: z.array(part) }),
  tagged('type', 'land-spell', landing.shape),
])
export type Trigger = z.infer<typeof trigger>
export type TriggerOf<Type extends Trigger['type']> = Extract<Trigger, { type: Type }>

const feat = z.object({ name: z.string(), cost: z.int() })
export type Feat = z.infer<typeof feat>

const turns = z.array(z.array(id))

const rest = z.object({
  sleepers: z.array(id),
  watches: turns,
  /** Those whose healing a carer doubles. */
  tended: z.array(id),
  /** Its whole length, and how much of that has gone by. */
  seconds: z.int(),
  passed: z.int(),
})
export type Rest = z.infer<typeof rest>

export const ruleData = spellData.extend({
  /** `kept` says that the last night had them. */
  watches: z.object({ turns, kept: z.boolean() }).optional(),
  brokenRest: z.object({ rest, at: z.int() }).nullish(),
  metamagic: z.array(feat).default([]),
  /** Those that are not listed, as the GM has described them. */
  weapons: z.record(z.string(), weapon).optional(),
})
export type RuleData = z.infer<typeof ruleData>

/** The report that what is happening comes of someone's backlash or surge, or reaches someone as a spell's target. */
export interface Cascade {
  kind: 'cascade' | 'spell-target'
  who: string
}
