import type { Flip } from '../../api/corrections'
import type { GameEvent } from '../../rules/core/world/events'
import { entryText, type Line } from '../../rules/core/journal/lines'
import { sum } from '../../rules/core/basics/values'
import { capitalised } from '../../rules/core/basics/words'
import type { Played } from './rerun'

/** What a player would ask about first, as the recap counts them. */
const TURNS_OF_FATE = ['backlash', 'surge', 'overdraw', 'price', 'lasting-harm']

const figureless = (text: string): string => text.replace(/[−+]?\d+/g, '#')

/** How an event went, apart from its figures: a wound of 7 or of 8 is the same outcome. */
function outcomeOf(event: GameEvent): string | [] {
  switch (event.type) {
    case 'titled':
      return `${event.who} ${figureless(event.text)}`
    case 'judged':
    case 'said':
      return `${event.who} ${event.tone} ${figureless(event.text)}`
    case 'row-hit':
      return event.text
    case 'rolled':
      return event.dc ? `${event.who} ${event.total >= sum(event.dc)}` : []
    default:
      return []
  }
}

/** The same without its wording, for an entry that an earlier release put in other words. */
function factOf(event: GameEvent): string | [] {
  switch (event.type) {
    case 'titled':
      return `${event.who}`
    case 'counted':
      return `${event.who} ${event.meter} ${event.to > 0}`
    case 'effect-begun':
      return event.effect.targets.join()
    case 'effect-ended':
      return `${event.id} ends`
    case 'judged':
    case 'said':
      return []
    default:
      return outcomeOf(event)
  }
}

function without<Item>(items: Item[], others: Item[], key: (item: Item) => string): Item[] {
  const known = new Set(others.map(key))
  return items.filter((item) => !known.has(key(item)))
}

const wordsOf = ({ segments }: Line): string => segments.map(({ text }) => text).join('')

function fateOf(events: readonly GameEvent[]): string[] {
  const met = TURNS_OF_FATE.filter((what) =>
    events.some((event) => event.type === 'tallied' && event.what === what),
  )
  return met.map((what) => what.replace('-', ' '))
}

/** The actions that ran again and went another way. */
export function flipsOf(played: readonly Played[]): Flip[] {
  return played.flatMap(({ step: { id, old, mark }, events, ran }) => {
    if (!old || !ran) return []
    const gist = old.action.taken === null && mark !== 'corrected' ? factOf : outcomeOf
    if (old.events.flatMap(gist).join() === events.flatMap(gist).join()) return []
    const [was, now] = [entryText(old.events), entryText(events)]
    const [fateWas, fateNow] = [fateOf(old.events), fateOf(events)]
    const [before, after] = [was.verdict?.text, now.verdict?.text]
    const fates = [
      ...without(fateWas, fateNow, String).map((what) => `no ${what}`),
      ...without(fateNow, fateWas, String).map((what) => `new ${what}`),
    ]
    const flipped = before !== after
    return {
      entry: id,
      title: now.title ?? old.title,
      summary: capitalised([flipped && after, fates.join(', ')].filter(Boolean).join(': ')),
      was: [now.title !== was.title && was.title, flipped && before].filter(Boolean).join('. '),
      gone: without(was.lines, now.lines, wordsOf).map(wordsOf),
      added: without(now.lines, was.lines, wordsOf).map(wordsOf),
    }
  })
}
