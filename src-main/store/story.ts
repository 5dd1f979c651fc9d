import type { Store } from './store'

/** The kind of the entry that ends a correction. It is a note about the story, and no part of it. */
export const CORRECTION = 'correction'

/** SQL for the live actions. The index `entries_in_story` holds just these. */
export const IN_STORY = `live = 1 AND kind <> '${CORRECTION}'`

/**
 * SQL for an undone entry that is the last trace of its action: no correction has run it again. A note that took an
 * earlier one's place has an `undo_to`, and stands for its own correction even once the earlier note is back.
 */
export const LEFT_UNDONE = `live = 0 AND NOT EXISTS (
  SELECT 1 FROM entries AS other
  WHERE (other.original = coalesce(entries.original, entries.id) OR other.id = entries.original)
    AND (other.id > entries.id OR (other.live = 1 AND entries.undo_to IS NULL)))`

/** The id of the oldest among the latest `count` actions; 0 if there are fewer. */
export function oldestOfLatest(store: Store, count: number): number {
  return (
    store
      .sql<{ id: number }>(
        `SELECT id FROM entries WHERE ${IN_STORY} ORDER BY session DESC, id DESC LIMIT 1 OFFSET ?`,
      )
      .get(count - 1)?.id ?? 0
  )
}

/** How many actions a game session has, up to an entry: that entry's number in the GM's export. */
export function countInSession(store: Store, session: number, last = Number.MAX_SAFE_INTEGER): number {
  return (
    store
      .sql<{ count: number }>(
        `SELECT count(*) AS count FROM entries WHERE session = ? AND id <= ? AND ${IN_STORY}`,
      )
      .get(session, last)?.count ?? 0
  )
}

/** The id of the action that has so many after it in its game session. */
export function fromSessionEnd(store: Store, session: number, later: number): number | undefined {
  return store
    .sql<{ id: number }>(
      `SELECT id FROM entries WHERE session = ? AND ${IN_STORY} ORDER BY id DESC LIMIT 1 OFFSET ?`,
    )
    .get(session, later)?.id
}

/** The newest undone entry that was made from this head, if its action is not in the story. */
export function undoneFrom(
  store: Store,
  head: number,
): { id: number; title: string; kind: string } | undefined {
  return store
    .sql<{ id: number; title: string; kind: string }>(
      `SELECT id, title, kind FROM entries WHERE undo_to = ? AND ${LEFT_UNDONE} ORDER BY id DESC LIMIT 1`,
    )
    .get(head)
}

/** The undone actions that were played in a row with this one, oldest first. */
export function undoneWith(store: Store, entry: number): number[] {
  const link = store.sql<{ parent: number }>(
    `SELECT parent FROM entries WHERE id = ? AND parent < id AND kind <> '${CORRECTION}' AND ${LEFT_UNDONE}`,
  )
  const ids: number[] = []
  for (let id = entry, found = link.get(id); found; found = link.get((id = found.parent))) ids.push(id)
  if (ids.length === 0) return []
  ids.reverse()
  for (
    let id = entry, next;
    (next = undoneFrom(store, id)) && next.id > id && next.kind !== CORRECTION;
    id = next.id
  )
    ids.push(next.id)
  return ids
}

/** Makes the path to `to` the live one, in place of the path to `from`. */
export function switchBranch(store: Store, from: number, to: number): void {
  while (from !== to) {
    const leaving = from > to
    const id = leaving ? from : to
    store.setLive(id, !leaving)
    if (leaving) {
      store.snapshots.discard(id)
      from = store.parentOf(id)
    } else to = store.parentOf(id)
  }
}
