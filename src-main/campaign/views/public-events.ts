import type { GameEvent } from '../../rules/core/events'

/** A row that was rolled in the open would name the affliction it brings before its onset. */
function foretells(events: readonly GameEvent[]): boolean {
  return (
    events.some(({ type, audience }) => type === 'row-hit' && audience === 'all') &&
    events.some(
      (event) => event.type === 'effect-begun' && event.effect.kind === 'affliction' && event.effect.begins,
    )
  )
}

/** An allow-list: only what everyone was told, and nothing at all of an entry whose heading they were not. */
export function publicEvents(events: readonly GameEvent[]): GameEvent[] {
  if (events.find(({ type }) => type === 'titled')?.audience !== 'all' || foretells(events)) return []
  return events.filter(({ audience }) => audience === 'all')
}
