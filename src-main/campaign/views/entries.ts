import type { EntryView } from '../../api/views'
import { entryText } from '../../rules/core/journal/lines'
import { clockText, type Dated } from '../../rules/time/dates'
import type { Entry } from '../../store/entries'

const told = new WeakMap<Entry, Dated & { view: EntryView }>()

/** It is dated by the calendar that the campaign has now. */
export function entryView(entry: Entry, { calendar }: Dated): EntryView {
  const { id, title, kind, session, clock, fight, round, live, mark, events } = entry
  const known = told.get(entry)
  if (known && known.calendar === calendar) return known.view
  const view = {
    ...entryText(events),
    id,
    title,
    kind,
    session,
    time: clockText({ calendar }, clock),
    fight,
    round,
    secret: events.find(({ type }) => type === 'titled')?.audience === 'gm',
    undone: !live,
    mark,
  }
  told.set(entry, { calendar, view })
  return view
}
