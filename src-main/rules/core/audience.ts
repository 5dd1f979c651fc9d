import { isAccount, type Account, type Change, type GameEvent } from './events'
import type { Audience } from './values'
import type { World } from './world'

/** What happens to a visible NPC is plain to the table; its numbers are not. */
const PLAIN_TO_SEE: readonly Account['type'][] = ['titled', 'judged', 'row-hit']

/** Gives an event its audience and its creature's name. A rule can narrow the audience or, for a visible NPC, widen it. */
export function stamp(world: World, event: Change | Account, asked: Audience | undefined): GameEvent {
  if (!isAccount(event)) return { ...event, audience: 'gm' }
  const subject = world.creatures.find(({ id }) => id === event.who)
  const words = 'text' in event ? event.text : event.label
  const secret = subject?.hidden || namesHidden(world, words)
  const usual = subject?.kind === 'npc' && !PLAIN_TO_SEE.includes(event.type) ? 'gm' : 'all'
  return { ...event, ...(subject && { name: subject.name }), audience: secret ? 'gm' : (asked ?? usual) }
}

export function namesHidden(world: World, words: string): boolean {
  return world.creatures.some(
    ({ hidden, name }) => hidden && words.toLowerCase().includes(name.toLowerCase()),
  )
}
