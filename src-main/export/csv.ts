import { csvText } from '../roster/spreadsheet-text'
import { lineText } from '../rules/core/journal/lines'
import { marksOf, type ReportEntry, type ReportSession, type Writer } from './report'

const COLUMNS: Record<string, (entry: ReportEntry, session: ReportSession) => string | number | null> = {
  session: (_entry, session) => session.number,
  session_title: (_entry, session) => session.title,
  entry: ({ number }) => number,
  time: ({ time }) => time,
  fight: ({ fight }) => fight,
  round: ({ round }) => round,
  kind: ({ kind }) => kind,
  character: ({ events }) => events.find(({ type }) => type === 'titled')?.name ?? null,
  title: ({ title }) => title,
  outcome: ({ verdict }) => verdict?.text ?? null,
  details: (entry) =>
    entry.lines.map((line) => [lineText(line), ...marksOf(line, entry)].join('; ')).join('\n'),
  audience: ({ secret }) => (secret ? 'gm' : 'all'),
  written_at: ({ writtenAt }) => writtenAt,
}

const row = (cells: unknown[]): string => csvText([cells])

/** One row for each entry. */
export function csvWriter(): Writer {
  let session: ReportSession
  return (piece) => {
    if (piece.type === 'cover') return row(Object.keys(COLUMNS))
    if (piece.type === 'session') session = piece.session
    return piece.type === 'entry' ? row(Object.values(COLUMNS).map((cell) => cell(piece.entry, session))) : ''
  }
}
