import { z } from 'zod'
import { LIMITS } from '../basics/limits'
import { tags } from '../basics/tags'
import { audience, id, roller, scalar } from '../basics/values'
import { bonusType } from './bonus-types'
import { calendar } from './calendar'
import { defence } from './defence'
import { table } from './table'
import type { ConditionId, EffectData, RuleData, Stat, Trigger } from './vocabulary'

export const rulesId = z.enum(['rocksfall', 'red-age'])
export type RulesId = z.infer<typeof rulesId>

/** Game time: whole seconds, and in a fight the slot before (or after) whose turn it falls. */
export const moment = z.object({ seconds: z.int(), slot: id.nullable(), after: z.boolean().optional() })
export type Moment = z.infer<typeof moment>

/** Only its outline is known here. `campaign/soundness.ts` checks the rest against the rule set's own list. */
function ofRuleSet<Value>(outline: z.ZodType): z.ZodType<Value> {
  return outline as z.ZodType<Value>
}

const trigger = ofRuleSet<Trigger>(z.looseObject({ type: z.string() }))

const modifier = z.object({
  stat: ofRuleSet<Stat>(z.string()),
  amount: z.number(),
  type: bonusType.optional(),
  /** It counts only on a roll that has one of these tags. */
  against: tags.optional(),
})
export type Modifier = z.infer<typeof modifier>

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
  /** Its name and values as a file last gave them. */
  imported: z.record(z.string(), scalar).optional(),
  /** The rule set's own numbers. */
  sheet: ofRuleSet<object>(z.record(z.string(), z.unknown())),
  /** The values that the players believe, of those that have changed in secret. */
  known: z.record(z.enum(['own', 'sheet']), z.record(z.string(), z.unknown())).nullish(),
})
export type Creature<Sheet = object> = Omit<z.infer<typeof creature>, 'sheet'> & {
  sheet: Sheet
}

export const effectKind = z.enum(['condition', 'spell', 'zone', 'affliction', 'note'])

/** What can end an effect before its time. All but the last three are things that its target does or suffers. */
export const ending = z.enum([
  'damage',
  'attack',
  'attack-roll',
  'hit',
  'save',
  'check',
  'cast',
  'acts-normally',
  'source-falls',
  'fight-ends',
  'rest',
])
export type Ending = z.infer<typeof ending>

const tick = z.object({
  trigger,
  next: z.int(),
  /** The `next` of each of several targets. */
  members: z.record(id, z.int()).optional(),
  left: z.int().nullable(),
  lethal: z.boolean(),
  /** In seconds, if not every round. */
  every: z.int().min(1).optional(),
  /** It costs its target an action, so it is only offered, and only in a fight. */
  waits: z.boolean().optional(),
  /** It strikes all its targets at once, as its source's turn starts. */
  withSource: z.boolean().optional(),
  /** It strikes as the turn ends, and not as it starts. */
  atEnd: z.boolean().optional(),
})
export type Tick = z.infer<typeof tick>

export const actionKind = z.enum(['standard', 'move', 'swift', 'free'])

/** What a spell does to the weapons that have one of the tags in `of`. */
const weaponChange = z.object({
  of: tags,
  counts: tags.optional(),
  extra: z.string().optional(),
  keen: z.boolean().optional(),
  /** Its dice are those of a weapon so many sizes larger. */
  larger: z.int().optional(),
})

export const effect = z.object({
  id,
  label: z.string(),
  kind: effectKind,
  targets: z.array(id),
  source: id.nullable(),
  note: z.string(),
  conditions: z.array(ofRuleSet<ConditionId>(z.string())),
  modifiers: z.array(modifier),
  /** Of effects that share this only the strongest modifier counts. With null it adds to any other. */
  stacksAs: z.string().nullable(),
  data: ofRuleSet<EffectData>(z.looseObject({ kind: z.string() })).nullable(),
  defences: z.array(defence).optional(),
  /** What is used up, such as the points that a ward absorbs. */
  count: z.object({ left: z.int(), of: z.int(), noun: z.string().optional() }).optional(),
  endsOn: z.array(ending).optional(),
  /** The seconds for which it goes on once its source has fallen. */
  outlasts: z.int().optional(),
  weapons: z.array(weaponChange).optional(),
  /** What began it, for whatever would end it. Only a spell that can be dispelled has a caster level. */
  origin: z.object({ tags, dc: z.int().optional(), casterLevel: z.int().optional() }).optional(),
  /** It lasts while its target is in that zone, and then for `lingers`. */
  within: z.object({ zone: id, lingers: z.string().optional() }).nullish(),
  /** By creature, whether it won the roll that it makes only once against this: spell resistance, or a sanctuary's save. */
  tried: z.record(id, z.boolean()).optional(),
  /** Runs on whoever enters it. */
  onEnter: trigger.optional(),
  /** Runs on whoever strikes its target hand to hand. */
  onStruck: trigger.optional(),
  /** What its target may aim at `most` creatures on each turn, and at whom it was last aimed. */
  act: z.object({ trigger, action: actionKind, most: z.int(), last: z.array(id) }).optional(),
  /** Set until its onset; meanwhile it does nothing and only the GM knows of it. */
  begins: moment.nullable(),
  ends: moment.nullable(),
  /** In words, what ends it other than time: "until a DC 15 Heal check". */
  until: z.string(),
  onBegin: trigger.nullable(),
  /** Runs when its time is up, not when it is dismissed. */
  onEnd: trigger.nullable(),
  /** It acts again, on each target as that one's turn starts. */
  tick: tick.nullable(),
  audience,
})
export type Effect = z.infer<typeof effect>

/** By id, effects that have changed or ended in secret, as the players know them. Null for one that they think has ended. */
export const knownEffects = z.record(z.string(), effect.nullable())

export const slot = z.object({
  id,
  /** Null once its creature has moved or left: the marker stays for what ends on it. */
  creature: id.nullable(),
  /** Who left the fight from here, so that coming back gives no second turn in one round. */
  left: id.optional(),
  /** For those added to share one initiative: the id of the first of them. */
  group: id.optional(),
  initiative: z.int().nullable(),
  modifier: z.int(),
  rollOff: z.int().nullable(),
  /** The last round whose order has come to this slot. */
  reached: z.int(),
  /** The last round in which its creature paid what a turn owes: delaying does not make it owe again. */
  opened: z.int().optional(),
  /** It has no turn in round 0, the surprise round. */
  surprised: z.literal(true).optional(),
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
  /** Who has died or left since it began. They count for its XP. */
  departed: z.array(id).optional(),
  /** Somebody left it still hidden, so its name stays with the GM. */
  secretName: z.literal(true).optional(),
  /** The players heard its name when it began. Taking that back would tell them of whoever hides later. */
  knownName: z.literal(true).optional(),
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
  audience,
})
export type FollowUp = z.infer<typeof followUp>

export const session = z.object({ number: z.int(), title: z.string(), open: z.boolean() })

/** How the GM matched a spreadsheet's columns to fields. */
export const columnMatch = z.object({
  file: z.string().max(LIMITS.text),
  sheet: z.string().max(LIMITS.text).optional(),
  layout: z.enum(['rows', 'columns']).optional(),
  header: z.int().min(-1).max(LIMITS.number).optional(),
  headings: z.array(z.string().max(LIMITS.text)).max(LIMITS.tableRows),
  /** By heading; null for a column that is not read. */
  fields: z.record(z.string().max(LIMITS.text), id.nullable()),
})
export type ColumnMatch = z.infer<typeof columnMatch>

/** What the fights since the last award are worth to each character. */
export const xpOffer = z.object({ fights: z.int(), latest: z.string(), shares: z.record(id, z.int()) })

export const world = z.object({
  rules: rulesId,
  name: z.string(),
  clock: z.int(),
  calendar: calendar.nullish(),
  session,
  roller,
  creatures: z.array(creature),
  effects: z.array(effect),
  knownEffects: knownEffects.optional(),
  fights: z.array(fight),
  followUps: z.array(followUp),
  xpOffer: xpOffer.nullish(),
  /** Only the rulings changed from their defaults. */
  rulings: z.record(z.string(), z.union([z.string(), z.number()])),
  /** House tables, and this campaign's edits of built-in ones. */
  tables: z.array(table),
  ruleData: ofRuleSet<RuleData>(z.record(z.string(), z.unknown())),
  /** The latest first. */
  columnMatches: z.array(columnMatch).optional(),
  idsMade: z.int(),
})
export type World<Sheet = object> = Omit<z.infer<typeof world>, 'creatures'> & {
  creatures: Creature<Sheet>[]
}

/** Eight in the morning of day 1. */
export const CAMPAIGN_START = 8 * 3600

export function newWorld(rules: RulesId, name: string, rulings: World['rulings'] = {}): World {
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
    rulings,
    tables: [],
    ruleData: {},
    idsMade: 0,
  }
}
