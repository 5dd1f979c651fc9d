import type { PlayerView } from '../../api/player'
import type { Card, Meter } from '../../rules/core/engine/card'
import { playersWorld } from '../../rules/core/engine/players-world'
import type { Command } from '../../rules/core/engine/requests'
import type { Context } from '../../rules/core/engine/rule'
import { entryText } from '../../rules/core/journal/lines'
import type { Account } from '../../rules/core/world/events'
import type { Creature, Fight, Slot, World } from '../../rules/core/world/world'
import { findCreatures, isDown, party } from '../../rules/creatures/creatures'
import { clockText } from '../../rules/time/dates'
import { runningFight } from '../../rules/time/moment'
import type { Entry } from '../../store/entries'
import type { Campaign } from '../campaign'
import { forecastView } from './forecast'
import { publicEvents } from './public-events'

type Table = Omit<Context, 'override'>

/** How far back the last result is looked for, among the entries that the players were told of, and among all. */
const MOST_TOLD = 30
const MOST_ENTRIES = 300

/** Commands whose heading is a result in itself. */
const TELLING_TITLES = ['damage', 'heal', 'reveal']
/** Commands that only keep house: their lines would push the last real result off the screen. */
const HOUSEKEEPING = ['next-turn', 'delay', 'ready', 'act-now', 'set-ruling']

/** Someone who was in plain sight when it happened may have been hidden since. */
function nowHidden(world: World, event: Account): boolean {
  const named = event.forPlayers ? [] : [event.who, ...(event.mentions ?? [])]
  return world.creatures.some(({ id, hidden }) => hidden && named.includes(id))
}

function resultOf(entry: Entry, events: ReturnType<typeof publicEvents>): PlayerView['result'] {
  const { title, verdict, lines } = entryText(events)
  const eventful = HOUSEKEEPING.includes(entry.kind)
    ? events.some(({ type }) => type === 'rolled' || type === 'counted')
    : lines.length > 0 || TELLING_TITLES.includes(entry.kind)
  if (!title || !(verdict || eventful)) return null
  return { title, verdict, lines: lines.map(({ segments, tone }) => ({ segments, tone })) }
}

/** Past those in memory too, so that a run of secret actions does not clear the screen. */
function* latestEntries({ present: { recent }, store }: Campaign): Generator<Entry> {
  let page = recent
  for (let read = 0; page.length > 0 && read < MOST_ENTRIES; read += recent.length) {
    yield* page
    page = store.latest(page.at(-1)?.parent ?? 0, recent.length)
  }
}

function lastResult(campaign: Campaign): PlayerView['result'] {
  let told = 0
  for (const entry of latestEntries(campaign)) {
    const events = publicEvents(entry.events, (event) => !nowHidden(campaign.world, event))
    const result = resultOf(entry, events)
    if (result || (events.length > 0 && ++told === MOST_TOLD)) return result
  }
  return null
}

/** On a hidden creature's turn the marker stays where it was, or opens the round: an empty turn would give it away. */
function seenTurn(
  table: Table,
  { slots, turn }: Fight,
  seen: Map<string | null, Creature>,
): Creature | undefined {
  const sofar = slots.slice(0, slots.findIndex(({ id }) => id === turn) + 1)
  const acts = ({ id, creature }: Slot): boolean => {
    const subject = seen.get(creature)
    return subject !== undefined && (id === turn || !isDown(table, subject))
  }
  const slot = sofar.findLast(acts) ?? slots.find(acts)
  return slot && seen.get(slot.creature)
}

function shownMeters({ casts, meters, vitals = [] }: Card): Meter[] {
  return [...vitals, ...(casts ? meters : [])]
}

/** Only the party's own numbers: a chance against an NPC would give away its saves. */
function oddsOf(table: Table, cast: Command): PlayerView['odds'] {
  const members = party(table.world)
  const caster = members.find(({ id }) => id === cast.who)
  if (!caster) return null
  const seen = (ref: unknown): boolean => findCreatures(table.world, String(ref)).length > 0
  const aimed = Object.entries(cast).map(([key, value]) => [
    key,
    ['targets', 'willing'].includes(key) && Array.isArray(value) ? value.filter(seen) : value,
  ])
  const { summary, bars, targets, ways, advice } = forecastView(
    table,
    Object.fromEntries(aimed) as Command,
    members,
  )
  const title = `If ${caster.name} casts ${typeof cast.spell === 'string' ? cast.spell : 'it'}`
  return summary ? { title, summary, bars, targets, ways, advice } : null
}

/** An allow-list: each value is picked by name, so nothing added to the world later can slip through. */
export function playerView(
  campaign: Campaign,
  weighed: Command | null = null,
  page: PlayerView['page'] = null,
): PlayerView {
  const table = { world: playersWorld(campaign.world), rules: campaign.rules }
  const { world, rules } = table
  const seen = new Map<string | null, Creature>(world.creatures.map((one) => [one.id, one]))
  const fight = runningFight(world)
  const turn = fight && seenTurn(table, fight, seen)
  return {
    name: world.name,
    time: clockText(world, world.clock),
    fight: fight
      ? {
          name: fight.name,
          round: fight.round,
          order: fight.slots.flatMap(({ creature, waiting }) => {
            const one = seen.get(creature)
            if (!one) return []
            const isParty = one.kind === 'pc'
            // What an NPC is waiting for is the GM's to reveal.
            const state = isDown(table, one) ? 'down' : isParty ? waiting : null
            return [{ name: one.name, party: isParty, turn: one === turn, state }]
          }),
        }
      : null,
    party: party(world).map((member) => ({
      name: member.name,
      turn: member === turn,
      hp: rules.hitPoints(world, member),
      meters: shownMeters(rules.card(world, member)),
    })),
    odds: weighed && oddsOf(table, weighed),
    page,
    result: lastResult(campaign),
  }
}
