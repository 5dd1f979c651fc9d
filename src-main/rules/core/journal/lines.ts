import { isAccount, type Account, type GameEvent } from '../world/events'
import { sum, type Tone } from '../basics/values'
import { itemised, numeral } from '../basics/words'

export interface Segment {
  text: string
  style: 'plain' | 'strong' | 'die'
}

/** One line of an entry, as the window and every export tell it. */
export interface Line {
  segments: Segment[]
  /** The labelled parts behind its totals. */
  detail: string
  tone: Tone
  ruling: string | null
  /** It tells only of dice, and not what came of them. */
  roll: boolean
  typed: boolean
  override: boolean
  secret: boolean
}

export interface EntryText {
  /** Null when the events hold none, as when the players may not see it. */
  title: string | null
  verdict: { text: string; tone: Tone } | null
  lines: Line[]
}

type Told = Exclude<Account, { type: 'titled' | 'judged' | 'tallied' }>

const plain = (text: string): Segment => ({ text, style: 'plain' })
const strong = (text: string): Segment => ({ text, style: 'strong' })

function rolled(
  event: Extract<Account, { type: 'rolled' }>,
  owner: string,
): Pick<Line, 'segments' | 'detail'> {
  const { label, dice, faces, natural, parts, total, called, dc, against = 'DC' } = event
  const added = total - natural
  const segments = [
    plain(`${owner}${label} `),
    ...faces.map((face): Segment => ({ text: String(face), style: 'die' })),
  ]
  if (called) {
    const terms = called.length > 1 ? `${called.join(' + ')} = ` : ''
    segments.push(plain(`${faces.length > 0 ? ' ' : ''}called ${terms}`), strong(numeral(total)))
  } else {
    if (added !== 0) segments.push(plain(` ${added < 0 ? '−' : '+'} ${Math.abs(added)}`))
    if (added !== 0 || faces.length > 1) segments.push(plain(' = '), strong(numeral(total)))
  }
  if (dc) segments.push(plain(` against ${against} ${sum(dc)}`))
  const explained = parts.length > 0 || faces.length > 1 || added !== 0 || dc
  const thrown = itemised([{ label: dice, amount: 0 }, ...parts]).replace(`${dice} 0`, dice)
  return {
    segments,
    detail: explained
      ? `${called ? 'The sheet has ' : ''}${thrown}${dc && dc.length > 1 ? ` · ${against}: ${itemised(dc)}` : ''}`
      : '',
  }
}

function counted({ label, from, to }: Extract<Account, { type: 'counted' }>, lead: string): Segment[] {
  return [plain(`${lead}${label} ${numeral(from)} → `), strong(numeral(to))]
}

function lineOf(event: Told & GameEvent, subject: string | null): Line {
  const owner = event.name && event.who !== subject ? `${event.name}: ` : ''
  const line: Line = {
    segments: [],
    detail: '',
    tone: event.type === 'said' ? event.tone : 'plain',
    ruling: event.ruling ?? null,
    roll: event.type === 'rolled',
    typed: event.type === 'rolled' && event.typed && !event.called,
    override: event.type === 'overrode',
    secret: event.audience === 'gm',
  }
  switch (event.type) {
    case 'rolled':
      return { ...line, ...rolled(event, owner) }
    case 'row-hit':
      return {
        ...line,
        segments: [plain(`${owner}${event.tableName}, ${numeral(event.total)}: `), strong(event.text)],
      }
    case 'counted':
      return { ...line, segments: counted(event, owner) }
    default:
      return {
        ...line,
        segments: [plain(event.name && event.text.includes(event.name) ? event.text : owner + event.text)],
      }
  }
}

/** What an event adds to the line before it: a table's row follows its die, and one creature's numbers run together. */
function continuation(previous: Told & GameEvent, event: Told & GameEvent): Segment[] | null {
  if (event.type === 'row-hit' && previous.type === 'rolled' && previous.label === event.tableName)
    return [plain(previous.total === previous.faces[0] ? ' ' : ': '), strong(event.text)]
  const alike = previous.who === event.who && previous.audience === event.audience
  if (event.type === 'counted' && previous.type === 'counted' && alike) return counted(event, ' · ')
  return null
}

/** The last verdict, then who fell, then the last word on each one's magic, unless that verdict sums it up. */
function headline(all: Extract<Account, { type: 'judged' }>[]): EntryText['verdict'] {
  const own = all.findLast(({ sequel }) => !sequel)
  const magic = all.filter((one, place) => {
    const replaced = all
      .slice(place + 1)
      .some((later) => later.who === one.who && (later === own || later.sequel === 'magic'))
    return one.sequel === 'magic' && !replaced
  })
  const parts = [...(own ? [own] : []), ...all.filter(({ sequel }) => sequel === 'fall'), ...magic]
  const { tone } = parts.find((one) => one.tone === 'bad') ?? parts[0] ?? {}
  return tone ? { text: parts.map(({ text }) => text).join(' · '), tone } : null
}

/** An entry's events in words. A line names its creature unless the heading is about them already. */
export function entryText(events: readonly GameEvent[]): EntryText {
  const accounts = events.filter(isAccount)
  const heading = accounts.find((event) => event.type === 'titled')
  const lines: Line[] = []
  let previous: (Told & GameEvent) | undefined
  for (const event of accounts) {
    if (event.type === 'titled' || event.type === 'judged' || event.type === 'tallied') continue
    const last = lines.at(-1)
    const tail = last && previous && continuation(previous, event)
    if (last && tail)
      lines.splice(-1, 1, {
        ...last,
        roll: false,
        ruling: event.ruling ?? last.ruling,
        segments: [...last.segments, ...tail],
      })
    else lines.push(lineOf(event, heading?.group ? null : (heading?.who ?? null)))
    previous = event
  }
  return {
    title: heading?.text ?? null,
    verdict: headline(accounts.filter((event) => event.type === 'judged')),
    lines,
  }
}

/** A line as plain text, with its dice in square brackets. */
export function lineText({ segments, detail }: Line): string {
  const words = segments.map(({ text, style }) => (style === 'die' ? `[${text}]` : text)).join('')
  return detail ? `${words} (${detail})` : words
}
