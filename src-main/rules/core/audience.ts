import { isAccount, type Account, type Change, type GameEvent } from './events'
import type { Audience } from './values'
import type { Creature, World } from './world'

/** What happens to a visible NPC is plain to the table; its numbers are not. */
const PLAIN_TO_SEE: readonly Account['type'][] = ['titled', 'judged', 'row-hit']

/** Gives an event its audience and its creature's name. A rule can narrow the audience or, for a visible NPC, widen it. */
export function stamp(world: World, event: Change | Account, asked: Audience | undefined): GameEvent {
  if (!isAccount(event)) return { ...event, audience: 'gm' }
  const subject = world.creatures.find(({ id }) => id === event.who)
  const words = 'text' in event ? event.text : event.label
  const secret = (subject && isUnseen(world, subject)) || namesHidden(world, words)
  const usual = subject?.kind === 'npc' && !PLAIN_TO_SEE.includes(event.type) ? 'gm' : 'all'
  return { ...event, ...(subject && { name: subject.name }), audience: secret ? 'gm' : (asked ?? usual) }
}

/** Hidden by the GM, or made for a fight that has not begun. */
function isUnseen({ fights }: World, { id, hidden, extra }: Creature): boolean {
  if (hidden || !extra || !fights.some(({ status }) => status === 'prepared')) return hidden
  const own = fights.filter(({ slots }) => slots.some(({ creature }) => creature === id))
  return own.length > 0 && own.every(({ status }) => status === 'prepared')
}

/** Whole words only: a hidden Rat must not hide every "concentration". */
function spaced(words: string): string {
  return ` ${words
    .toLowerCase()
    .replace(/[\s\p{P}]+/gu, ' ')
    .trim()} `
}

export function namesHidden(world: World, words: string): boolean {
  return world.creatures.some((one) => isUnseen(world, one) && spaced(words).includes(spaced(one.name)))
}
