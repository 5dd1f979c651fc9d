import { isAccount, type Account, type GameEvent } from '../../rules/core/world/events'
import type { Part } from '../../rules/core/basics/values'

type Told = Account & GameEvent

/** A row that was rolled in the open would name the affliction it brings before its onset. */
function foretells(events: readonly GameEvent[]): boolean {
  return events.some(
    (event, index) =>
      event.type === 'effect-begun' &&
      event.effect.kind === 'affliction' &&
      event.effect.begins &&
      events.slice(0, index).findLast(({ type }) => type === 'row-hit')?.audience === 'all',
  )
}

function withoutSecrets(parts: Part[]): Part[] {
  return parts.map(({ label, amount, secret }) => ({ label: secret ? 'other' : label, amount }))
}

/** An event as the players read it. A secret part is an NPC's, or in an entry from before format 3. */
function forPlayers({ forPlayers: text, ...event }: Told): Told {
  delete event.mentions
  if (event.type === 'rolled')
    return { ...event, parts: withoutSecrets(event.parts), ...(event.dc && { dc: withoutSecrets(event.dc) }) }
  if (event.type !== 'titled') return { ...event, ...(text && { text }) }
  const heading = { type: event.type, text: text ?? event.text, audience: 'all' } as const
  return event.audience === 'gm'
    ? { ...heading, who: null }
    : { ...heading, who: event.who, name: event.name }
}

/** An allow-list: only what everyone was told, and nothing at all of an entry that has no heading for them. */
export function publicEvents(
  events: readonly GameEvent[],
  stillKnown: (event: Told) => boolean = () => true,
): Told[] {
  const own = events.filter(isAccount)
  const secretHeading = own
    .filter(({ type }) => type === 'titled')
    .slice(0, 1)
    .filter(({ audience }) => audience === 'gm')
  const retold = events.find((event) => event.type === 'retold')
  const accounts = (retold ? [...secretHeading, ...retold.events] : own).filter(stillKnown)
  const heading = accounts.find(({ type }) => type === 'titled')
  if (!(heading?.audience === 'all' || heading?.forPlayers) || foretells(events)) return []
  return accounts.filter((event) => event.audience === 'all' || event === heading).map(forPlayers)
}

/** The fight that an entry happened in, as the players know it. */
export function publicFight({
  fight,
  events,
}: {
  fight: string | null
  events: readonly GameEvent[]
}): string | null {
  return fight && events.some((event) => event.type === 'titled' && event.secretFight) ? 'Fight' : fight
}
