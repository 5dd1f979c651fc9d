import { z } from 'zod'
import { table } from '../tables/table'
import { audience, id, roller, scalar } from './values'

export const rulesId = z.enum(['rocksfall', 'red-age'])
export type RulesId = z.infer<typeof rulesId>

/** Game time: whole seconds, and in a fight the slot before (or after) whose turn it falls. */
export const moment = z.object({ seconds: z.int(), slot: id.nullable(), after: z.boolean().optional() })
export type Moment = z.infer<typeof moment>

/** A command kept for later: what a timer, a tick or a follow-up will run. */
const trigger = z.looseObject({ type: z.string() })
export type Trigger = z.infer<typeof trigger>

export const creature = z.object({
  id,
  name: z.string(),
  player: z.string(),
  kind: z.enum(['pc', 'npc']),
  status: z.enum(['active', 'retired', 'dead']),
  /** Kept from the player screen and the players' export. */
  hidden: z.boolean(),
  /** Made for one fight, and cleared away with it. */
  extra: z.boolean(),
  level: z.int().nullable(),
  maxHp: z.int().nullable(),
  wounds: z.int(),
  /** The whole modifier when typed in; null leaves it to the rule set. */
  initiative: z.int().nullable(),
  roller: roller.nullable(),
  notes: z.string(),
  /** The rule set's own numbers. */
  sheet: z.record(z.string(), z.unknown()),
})
export type Creature<Sheet = Record<string, unknown>> = Omit<z.infer<typeof creature>, 'sheet'> & {
  sheet: Sheet
}

export const effectKind = z.enum(['condition', 'spell', 'zone', 'affliction', 'note'])

export const effect = z.object({
  id,
  label: z.string(),
  kind: effectKind,
  targets: z.array(id),
  source: id.nullable(),
  note: z.string(),
  conditions: z.array(z.string()),
  modifiers: z.array(z.object({ stat: z.string(), amount: z.number() })),
  /** What the rule that began it needs to remember. */
  data: z.record(z.string(), scalar),
  /** Set until its onset; meanwhile it does nothing and only the GM knows of it. */
  begins: moment.nullable(),
  ends: moment.nullable(),
  /** In words, what ends it other than time: "until a DC 15 Heal check". */
  until: z.string(),
  onBegin: trigger.nullable(),
  /** Runs when its time is up, not when it is dismissed. */
  onEnd: trigger.nullable(),
  /** Once a round, at the start of its first target's turn. */
  tick: z.object({ trigger, next: z.int(), left: z.int().nullable(), lethal: z.boolean() }).nullable(),
  audience,
})
export type Effect = z.infer<typeof effect>

export const slot = z.object({
  id,
  /** Null once its creature has moved or left: the marker stays for what ends on it. */
  creature: id.nullable(),
  /** Who left the fight from here, so that coming back gives no second turn in one round. */
  left: id.optional(),
  initiative: z.int().nullable(),
  modifier: z.int(),
  rollOff: z.int().nullable(),
  /** The last round whose order has come to this slot. */
  reached: z.int(),
  waiting: z.enum(['delay', 'ready']).nullable(),
  note: z.string(),
})
export type Slot = z.infer<typeof slot>

export const fight = z.object({
  id,
  name: z.string(),
  status: z.enum(['prepared', 'running', 'paused']),
  round: z.int(),
  turn: id.nullable(),
  slots: z.array(slot),
  slotsMade: z.int(),
})
export type Fight = z.infer<typeof fight>

export const followUp = z.object({
  id,
  label: z.string(),
  cause: z.string(),
  who: id.nullable(),
  /** The words on its button. */
  verb: z.string(),
  trigger,
})
export type FollowUp = z.infer<typeof followUp>

export const session = z.object({ number: z.int(), title: z.string(), open: z.boolean() })

export const world = z.object({
  rules: rulesId,
  name: z.string(),
  clock: z.int(),
  session,
  roller,
  creatures: z.array(creature),
  effects: z.array(effect),
  fights: z.array(fight),
  followUps: z.array(followUp),
  /** Only the rulings changed from their defaults. */
  rulings: z.record(z.string(), z.union([z.string(), z.number()])),
  /** House tables, and this campaign's edits of built-in ones. */
  tables: z.array(table),
  /** What the rule set keeps for the whole campaign. */
  lore: z.record(z.string(), z.unknown()),
  idsMade: z.int(),
})
export type World = z.infer<typeof world>

/** Eight in the morning of day 1. */
export const CAMPAIGN_START = 8 * 3600

export function newWorld(rules: RulesId, name: string): World {
  return {
    rules,
    name,
    clock: CAMPAIGN_START,
    session: { number: 1, title: '', open: true },
    roller: 'app',
    creatures: [],
    effects: [],
    fights: [],
    followUps: [],
    rulings: {},
    tables: [],
    lore: {},
    idsMade: 0,
  }
}
