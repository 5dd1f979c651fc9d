import { z } from 'zod'
import { audience, id, part, roller, scalar, tone } from '../basics/values'
import { calendar } from './calendar'
import { table } from './table'
import { columnMatch, creature, effect, fight, followUp, knownEffects, session, slot, xpOffer } from './world'

function event<const Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type>; audience: typeof audience } & Shape> {
  return z.object({ type: z.literal(type), audience, ...shape })
}

const values = z.record(z.string(), z.unknown())

const unseen = {
  /** The players go on believing what was so before. */
  secret: z.literal(true).optional(),
  /** It fell due meanwhile: the action did not cause it. */
  incidental: z.literal(true).optional(),
}

/** Outcomes that change the world. Applying one consults no rule. */
const change = z.discriminatedUnion('type', [
  event('campaign-changed', {
    set: z.object({ name: z.string(), roller, session, columnMatches: z.array(columnMatch) }).partial(),
  }),
  event('calendar-set', { calendar: calendar.nullable() }),
  event('clock-moved', { to: z.int() }),
  event('creature-added', { creature }),
  event('creature-changed', { id, set: creature.omit({ id: true, sheet: true }).partial(), ...unseen }),
  event('sheet-changed', { id, set: values, ...unseen }),
  event('creature-imported', { id, values: z.record(z.string(), scalar) }),
  event('creature-removed', { id }),
  event('effect-begun', { effect }),
  event('effect-changed', { id, set: effect.omit({ id: true }).partial(), ...unseen }),
  event('effect-ended', { id, ...unseen }),
  event('effects-known', { effects: knownEffects }),
  event('fight-added', { fight }),
  event('fight-changed', { id, set: fight.omit({ id: true }).partial() }),
  event('slot-added', { fight: id, slot, before: id.nullable() }),
  event('slots-removed', { fight: id, ids: z.array(id) }),
  event('slot-changed', { fight: id, id, set: slot.omit({ id: true }).partial() }),
  event('fight-removed', { id }),
  event('follow-up-queued', { followUp }),
  event('follow-up-closed', { id }),
  event('xp-offered', { offer: xpOffer.nullable() }),
  event('ruling-set', { id, value: z.union([z.string(), z.number()]) }),
  event('table-saved', { table }),
  event('table-removed', { id }),
  event('rule-data-changed', { set: values }),
])
export type Change = Unstamped<z.infer<typeof change>>

const about = {
  who: id.nullable(),
  /** The creature's at that time. */
  name: z.string().optional(),
  /** The gap in the rules that the line leaned on. */
  ruling: z.string().optional(),
  /** The ids of the creatures, effects and fights that its words name. */
  mentions: z.array(id).optional(),
  /** What the players read in place of its text. */
  forPlayers: z.string().optional(),
  incidental: unseen.incidental,
}

/** Outcomes that only tell what happened. */
const account = z.discriminatedUnion('type', [
  event('titled', {
    ...about,
    text: z.string(),
    /** The players are not told the name of the fight that it happened in. */
    secretFight: z.literal(true).optional(),
    /** Its creature acts with others, so its lines are named like theirs. */
    group: z.literal(true).optional(),
  }),
  /** With a `sequel`, it follows the action's own verdict in the headline and does not replace it. */
  event('judged', { ...about, text: z.string(), tone, sequel: z.enum(['fall', 'magic']).optional() }),
  event('said', { ...about, text: z.string(), tone }),
  event('overrode', { ...about, text: z.string() }),
  event('rolled', {
    ...about,
    label: z.string(),
    dice: z.string(),
    faces: z.array(z.int()),
    natural: z.int(),
    parts: z.array(part),
    total: z.int(),
    dc: z.array(part).optional(),
    against: z.string().optional(),
    typed: z.boolean(),
    /** The terms of a total that was called out. Its `parts` were not added, and only `faces` tells of its dice. */
    called: z.array(z.int()).optional(),
  }),
  event('row-hit', { ...about, table: id, tableName: z.string(), total: z.int(), text: z.string() }),
  /** `meter` names a number that is worth charting over a game session, such as "source". */
  event('counted', { ...about, meter: z.string(), label: z.string(), from: z.int(), to: z.int() }),
  /** For a game session's recap; not shown as a line. */
  event('tallied', {
    ...about,
    what: z.enum(['cast', 'backlash', 'surge', 'overdraw', 'overcast', 'price', 'fos', 'lasting-harm', 'xp']),
    amount: z.int(),
    text: z.string(),
  }),
])
export type Account = Unstamped<z.infer<typeof account>>

/** The players' own account of an entry, where a secret makes it differ from the lines that are marked for all. */
const retold = event('retold', { events: z.array(account) })

export const gameEvent = z.discriminatedUnion('type', [change, account, retold])
export type GameEvent = z.infer<typeof gameEvent>

/** As a rule yields it: the driver adds the audience. */
type Unstamped<Event> = Event extends unknown ? Omit<Event, 'audience'> : never

export function isAccount<Event extends Change | Account | GameEvent>(
  event: Event,
): event is Event & Account {
  return 'who' in event
}

/** Whether it changes something that the players can be wrong about. */
export function canBeSecret({ type }: Pick<GameEvent, 'type'>): boolean {
  return ['creature-changed', 'sheet-changed', 'effect-changed', 'effect-ended'].includes(type)
}
