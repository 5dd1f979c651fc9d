import { lineText } from '../rules/core/journal/lines'
import type { ReportEntry, ReportSession, Writer } from './report'

/** Keys may be added within a version; none is ever removed or given a new meaning. */
const VERSION = 1

/** An object, left open inside its last key's array. */
function opened(fields: object, key: string): string {
  return JSON.stringify({ ...fields, [key]: [] }).slice(0, -2)
}

function sessionJson({ number, title, playedAt, recap }: ReportSession): string {
  return opened(
    { number, title, playedAt, recap: { totals: recap.totals, characters: recap.characters } },
    'entries',
  )
}

function entryJson(entry: ReportEntry): string {
  const { number, kind, title, verdict, clock, time, fight, round, secret, writtenAt, events } = entry
  const lines = entry.lines.map(lineText)
  const outcome = verdict?.text ?? null
  return JSON.stringify({
    number,
    kind,
    title,
    outcome,
    clock,
    time,
    fight,
    round,
    secret,
    writtenAt,
    lines,
    events,
  })
}

/** One document, with an entry to a line. */
export function jsonWriter(): Writer {
  let last = 'cover'
  return (piece) => {
    const after = last
    last = piece.type
    switch (piece.type) {
      case 'cover': {
        const { campaign, rules, players } = piece.cover
        return opened({ format: 'wildsurge-log', version: VERSION, campaign, rules, players }, 'sessions')
      }
      case 'session':
        return `${after === 'cover' ? '' : '\n]},'}\n${sessionJson(piece.session)}`
      case 'entry':
        return `${after === 'entry' ? ',' : ''}\n${entryJson(piece.entry)}`
      case 'end':
        return `${after === 'cover' ? '' : '\n]}'}\n]}\n`
    }
  }
}
