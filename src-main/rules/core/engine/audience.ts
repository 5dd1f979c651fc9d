import { canBeSecret, isAccount, type Account, type GameEvent } from '../world/events'
import type { Mention } from '../journal/phrase'
import type { EventStep } from './steps'
import type { Creature, Fight, World } from '../world/world'

/** What happens to a visible NPC is plain to the table; its numbers are not. */
const PLAIN_TO_SEE: readonly Account['type'][] = ['titled', 'judged', 'row-hit']

/** Neither hidden by the GM, nor made for a fight that has not begun. */
export function inSight({ fights }: World, { id, hidden, extra }: Creature): boolean {
  if (hidden || !extra || !fights.some(({ status }) => status === 'prepared')) return !hidden
  const own = fights.filter(({ slots }) => slots.some(({ creature }) => creature === id))
  return own.length === 0 || own.some(({ status }) => status !== 'prepared')
}

/** A fight's name may give away whoever lies hidden in it. */
function nameIsKnown({ creatures }: World, { slots, secretName, knownName }: Fight): boolean {
  if (knownName) return true
  const hidden = new Set<string | null>(creatures.filter((one) => one.hidden).map(({ id }) => id))
  return !secretName && !slots.some(({ creature }) => hidden.has(creature))
}

/** Whether the players may hear of it now. */
export function isKnown(world: World, mention: Mention): boolean {
  const present = <One extends Mention>(all: One[], one: One): One =>
    all.find(({ id }) => id === one.id) ?? one
  if ('sheet' in mention) return inSight(world, present(world.creatures, mention))
  if ('slots' in mention) return nameIsKnown(world, present(world.fights, mention))
  if ('targets' in mention) return mention.audience === 'all' && !mention.begins
  const owner = world.creatures.find(({ id }) => id === mention.who)
  return mention.audience === 'all' && (!owner || inSight(world, owner))
}

/**
 * Gives an event its audience, from its creature and all that it mentions. A rule can narrow that or, for a
 * visible NPC, widen it.
 */
export function stamp(world: World, step: EventStep): GameEvent {
  const { event, audience: asked, words, incidental } = step
  if (!isAccount(event)) {
    const marks = step.secret ? { secret: true as const } : incidental && { incidental }
    return { ...event, ...(canBeSecret(event) && marks), audience: 'gm' }
  }
  const subject = event.who === null ? null : world.creatures.find(({ id }) => id === event.who)
  const heard = words?.wording((mention) => isKnown(world, mention))
  const secret = heard === null || subject === undefined || (subject && !inSight(world, subject))
  const usual = subject?.kind === 'npc' && !PLAIN_TO_SEE.includes(event.type) ? 'gm' : 'all'
  const audience = secret ? 'gm' : (asked ?? usual)
  return {
    ...event,
    ...(subject && { name: subject.name }),
    ...(words?.mentions.length && { mentions: [...new Set(words.mentions.map(({ id }) => id))] }),
    ...(audience === 'all' && heard && 'text' in event && heard !== event.text && { forPlayers: heard }),
    ...(incidental && { incidental }),
    audience,
  }
}

export function isIncidental(event: GameEvent): boolean {
  return isAccount(event) && event.incidental === true
}

/**
 * What a secret act causes is secret. What only fell due meanwhile (`incidental`) keeps its own audience, under
 * a heading that gives nothing away.
 */
export function underHeading(events: GameEvent[], worlds: readonly World[]): GameEvent[] {
  const heading = events.find((event) => event.type === 'titled')
  if (!heading) return events
  const open = heading.audience === 'all'
  const meanwhile = !open && events.some((event) => isIncidental(event) && event.audience === 'all')
  const secretFight = worlds.some((world) =>
    world.fights.some((fight) => fight.status === 'running' && !nameIsKnown(world, fight)),
  )
  return events.map((event) => {
    if (event === heading)
      return {
        ...heading,
        ...(meanwhile && { forPlayers: 'Meanwhile' }),
        ...(secretFight && { secretFight }),
      }
    if (!open && canBeSecret(event) && !('incidental' in event))
      return 'secret' in event ? event : { ...event, secret: true }
    if (open || !isAccount(event)) return event
    return event.audience === 'gm' || isIncidental(event) ? event : { ...event, audience: 'gm' }
  })
}
