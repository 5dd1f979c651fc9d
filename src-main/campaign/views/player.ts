import type { PlayerView } from '../../api/player'
import { isKnown } from '../../rules/core/engine/audience'
import type { Card, Meter } from '../../rules/core/engine/card'
import type { Command } from '../../rules/core/engine/requests'
import { isAccount, type GameEvent } from '../../rules/core/world/events'
import { entryText } from '../../rules/core/journal/lines'
import type { Creature, Fight, Slot, World } from '../../rules/core/world/world'
import { isDown } from '../../rules/encounter/turns'
import { party } from '../../rules/creatures/creatures'
import { clockText } from '../../rules/time/dates'
import { runningFight } from '../../rules/time/moment'
import type { Entry } from '../../store/entries'
import type { Campaign } from '../campaign'
import { forecastView } from './forecast'
import { publicEvents } from './public-events'

/** Commands whose heading is a result in itself. */
const TELLING_TITLES = ['damage', 'heal']
/** Commands that only keep house: their lines would push the last real result off the screen. */
const HOUSEKEEPING = ['next-turn', 'delay', 'ready', 'act-now', 'set-ruling']

/** Someone who was in plain sight when it happened may have been hidden since. */
function nowHidden(world: World, event: GameEvent): boolean {
  if (!isAccount(event)) return false
  const named = event.forPlayers ? [] : [event.who, ...(event.mentions ?? [])]
  return world.creatures.some(({ id, hidden }) => hidden && named.includes(id))
}

function resultOf(world: World, entry: Entry): PlayerView['result'] {
  const events = publicEvents(entry.events.filter((event) => !nowHidden(world, event)))
  const { title, verdict, lines } = entryText(events)
  const eventful = HOUSEKEEPING.includes(entry.kind)
    ? events.some(({ type }) => type === 'rolled' || type === 'counted')
    : lines.length > 0 || TELLING_TITLES.includes(entry.kind)
  if (!title || !(verdict || eventful)) return null
  return { title, verdict, lines: lines.map(({ segments, tone }) => ({ segments, tone })) }
}

function lastResult({ world, present }: Campaign): PlayerView['result'] {
  for (const entry of present.recent) {
    const result = resultOf(world, entry)
    if (result) return result
  }
  return null
}

/** On a hidden creature's turn the marker stays where it was, or opens the round: an empty turn would give it away. */
function seenTurn(
  campaign: Campaign,
  { slots, turn }: Fight,
  seen: Map<string | null, Creature>,
): Creature | undefined {
  const sofar = slots.slice(0, slots.findIndex(({ id }) => id === turn) + 1)
  const acts = ({ id, creature }: Slot): boolean => {
    const subject = seen.get(creature)
    return subject !== undefined && (id === turn || !isDown(campaign, subject))
  }
  const slot = sofar.findLast(acts) ?? slots.find(acts)
  return slot && seen.get(slot.creature)
}

function shownMeters({ casts, meters }: Card): Meter[] {
  return casts ? meters : []
}

/** Only the party's own numbers: a chance against an NPC would give away its saves, and a roll's parts a secret. */
function oddsOf(campaign: Campaign, cast: Command): PlayerView['odds'] {
  const members = party(campaign.world).filter(({ hidden }) => !hidden)
  const caster = members.find(({ id }) => id === cast.who)
  if (!caster) return null
  const { summary, bars, targets, ways, advice } = forecastView(campaign, cast, members)
  const title = `If ${caster.name} casts ${typeof cast.spell === 'string' ? cast.spell : 'it'}`
  return summary ? { title, summary, bars, targets, ways, advice } : null
}

/** An allow-list: each value is picked by name, so nothing added to the world later can slip through. */
export function playerView(campaign: Campaign, weighed: Command | null = null): PlayerView {
  const { world, rules } = campaign
  const seen = new Map<string | null, Creature>(
    world.creatures.filter(({ hidden }) => !hidden).map((one) => [one.id, one]),
  )
  const fight = runningFight(world)
  const turn = fight && seenTurn(campaign, fight, seen)
  return {
    name: world.name,
    time: clockText(world, world.clock),
    fight: fight
      ? {
          name: isKnown(world, fight) ? fight.name : 'Fight',
          round: fight.round,
          order: fight.slots.flatMap(({ creature, waiting }) => {
            const one = seen.get(creature)
            if (!one) return []
            const isParty = one.kind === 'pc'
            // What an NPC is waiting for is the GM's to reveal.
            const state = isDown(campaign, one) ? 'down' : isParty ? waiting : null
            return [{ name: one.name, party: isParty, turn: one === turn, state }]
          }),
        }
      : null,
    party: party(world)
      .filter(({ id }) => seen.has(id))
      .map((member) => ({
        name: member.name,
        turn: member === turn,
        hp: rules.hitPoints(world, member),
        meters: shownMeters(rules.card(world, member)),
      })),
    odds: weighed && oddsOf(campaign, weighed),
    result: lastResult(campaign),
  }
}
