import type { Account } from './events'
import { emit, type Rule } from './rule'
import type { Audience, Tone } from './values'

interface Telling {
  who?: string | null
  tone?: Tone
  ruling?: string
  audience?: Audience
}

/** The entry's heading, and what Undo says it will take back. The first one told stands. */
export function* title(text: string, who: string | null = null): Rule {
  yield* emit({ type: 'titled', who, text })
}

/** The outcome in a few words, shown under the heading. The last one told stands. */
export function* verdict(text: string, tone: Tone, who: string | null = null): Rule {
  yield* emit({ type: 'judged', who, text, tone })
}

/** One line of the journal. Give `who`: lines about an NPC stay with the GM. */
export function* say(text: string, { who = null, tone = 'plain', ruling, audience }: Telling = {}): Rule {
  yield* emit({ type: 'said', who, text, tone, ...(ruling && { ruling }) }, audience)
}

/** "Source 4 → 2"; silent when nothing changed. */
export function* counted(who: string, meter: string, label: string, from: number, to: number): Rule {
  if (from !== to) yield* emit({ type: 'counted', who, meter, label, from, to })
}

export function* tally(
  who: string,
  what: Extract<Account, { type: 'tallied' }>['what'],
  text: string,
  amount = 1,
): Rule {
  yield* emit({ type: 'tallied', who, what, text, amount })
}
