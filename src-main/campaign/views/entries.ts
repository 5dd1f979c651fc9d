import type { EntryView } from '../../api/views'
import { entryText } from '../../rules/core/journal/lines'
import { clockText } from '../../rules/time/duration'
import type { Entry } from '../../store/entries'

const told = new WeakMap<Entry, EntryView>()

export function entryView(entry: Entry): EntryView {
  const { id, title, kind, session, clock, fight, round, live, mark, events } = entry
  const view = told.get(entry) ?? {
    ...entryText(events),
    id,
    title,
    kind,
    session,
    time: clockText(clock),
    fight,
    round,
    secret: events.find(({ type }) => type === 'titled')?.audience === 'gm',
    undone: !live,
    mark,
  }
  told.set(entry, view)
  return view
}
