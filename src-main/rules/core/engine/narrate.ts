import type { RulingId } from '../world/vocabulary'
import type { Account } from '../world/events'
import { inFull, type Words } from '../journal/phrase'
import { emit, type Rule } from './rule'
import type { Audience, Tone } from '../basics/values'

type Worded = Extract<Account, { text: string }>
type Unworded<Event> = Event extends unknown ? Omit<Event, 'text'> : never

function* narrate(event: Unworded<Worded>, words: Words, audience?: Audience): Rule {
  const phrased = typeof words === 'string' ? undefined : words
  yield { kind: 'event', event: { ...event, text: inFull(words) }, audience, words: phrased }
}

interface LineOptions {
  who?: string | null
  tone?: Tone
  ruling?: RulingId
  audience?: Audience
}

/** The entry's heading, and what Undo says it will take back. The first one told stands. */
export function title(words: Words, who: string | null = null, { group = false } = {}): Rule {
  return narrate({ type: 'titled', who, ...(group && { group }) }, words)
}

/** The outcome in a few words, shown under the heading. The last one told stands. */
export function verdict(words: Words, tone: Tone, who: string | null = null): Rule {
  return narrate({ type: 'judged', who, tone }, words)
}

/** What the action led to: someone's fall, or a test of their hold on their magic. It comes after the verdict. */
export function sequel(kind: 'fall' | 'magic', words: Words, tone: Tone, who: string | null = null): Rule {
  return narrate({ type: 'judged', who, tone, sequel: kind }, words)
}

/** One line of the journal. Give `who`: lines about an NPC stay with the GM. */
export function say(words: Words, { who = null, tone = 'plain', ruling, audience }: LineOptions = {}): Rule {
  return narrate({ type: 'said', who, tone, ...(ruling && { ruling }) }, words, audience)
}

/** "Source 4 → 2"; silent when nothing changed. */
export function* counted(who: string, meter: string, label: string, from: number, to: number): Rule {
  if (from !== to) yield* emit({ type: 'counted', who, meter, label, from, to })
}

export function tally(
  who: string,
  what: Extract<Account, { type: 'tallied' }>['what'],
  words: Words,
  amount = 1,
): Rule {
  return narrate({ type: 'tallied', who, what, amount }, words)
}
