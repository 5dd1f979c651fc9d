import { tableOf, type Recap } from './recap'
import { sessionName, type Cover, type ReportEntry, type ReportSession, type Writer } from './report'

/** How one format marks up an account. Each takes plain text, and keeps it text. */
export interface Markup {
  begin?(title: string): string
  end?: string
  heading(level: 1 | 2 | 3 | 4, text: string): string
  aside(text: string): string
  paragraph(text: string): string
  table(head: string[], rows: string[][]): string
  list(items: string[]): string
  charts?(charts: Recap['charts']): string
  entry(entry: ReportEntry, stamp: string): string
}

function opening(markup: Markup, { campaign, rulesName, players }: Cover): string {
  const version = players ? 'Players’ version.' : 'The GM’s version, with its secrets.'
  return (
    (markup.begin?.(campaign) ?? '') +
    markup.heading(1, campaign) +
    markup.aside(`A ${rulesName} campaign. ${version}`)
  )
}

function recapText(markup: Markup, recap: Recap): string {
  const { head, rows } = tableOf(recap)
  const parts = [
    rows.length > 0 ? markup.table(head, rows) : '',
    ...recap.lists.map(({ label, items }) => markup.heading(4, label) + markup.list(items)),
    recap.charts.length > 0 ? (markup.charts?.(recap.charts) ?? '') : '',
  ].join('')
  return parts && markup.heading(3, 'Recap') + parts
}

function sessionText(markup: Markup, session: ReportSession): string {
  const { span } = session.recap
  // Swedish writes the local day as 2031-04-09.
  const played = `Played ${new Date(session.playedAt).toLocaleDateString('sv')}.`
  return (
    markup.heading(2, sessionName(session)) +
    markup.aside(span ? `${played} Game time: ${span}.` : `${played} There is nothing to tell.`) +
    recapText(markup, session.recap)
  )
}

/** An account of the evening, under a heading for each fight and round. Bare turns show only as a quiet round. */
export function proseWriter(markup: Markup): Writer {
  let previous: ReportEntry | null = null
  let quiet = false

  function closeRound(): string {
    const text = quiet ? markup.aside('The turns pass with nothing to record.') : ''
    quiet = false
    return text
  }

  function headings({ fight, round, time, opensFight }: ReportEntry): string {
    const newScene = opensFight || fight !== previous?.fight
    if (!newScene && round === previous?.round) return ''
    const closed = closeRound()
    if (fight === null)
      return closed + markup.heading(3, previous ? `After ${previous.fight}` : 'The session opens')
    quiet = true
    const scene = newScene ? markup.heading(3, fight) + markup.aside(time) : ''
    return closed + scene + markup.heading(4, round === 0 ? 'Surprise round' : `Round ${round}`)
  }

  function entryText(entry: ReportEntry): string {
    const above = headings(entry)
    previous = entry
    if (entry.bareTurn) return above
    quiet = false
    const stamp = [entry.fight === null && entry.time, entry.secret && 'GM only'].filter(Boolean).join(' · ')
    return above + markup.entry(entry, stamp)
  }

  return (piece) => {
    if (piece.type === 'cover') return opening(markup, piece.cover)
    if (piece.type === 'entry') return entryText(piece.entry)
    previous = null
    return closeRound() + (piece.type === 'end' ? (markup.end ?? '') : sessionText(markup, piece.session))
  }
}
