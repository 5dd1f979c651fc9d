import { crc32, gunzipSync, gzipSync } from 'node:zlib'
import { world, type World } from '../rules/core/world/world'
import { bounded, MOST_BYTES, parseStored } from './entries'
import type { Store } from './store'

/** The latest are all kept, for quick undo. Before them, one in each stretch of entries is. */
const KEPT_LATEST = 20
const STRETCH = 500

/** Unpacked. A state holds what many actions added, so it may be far larger than any one of them. */
const MOST_STATE_BYTES = 8 * MOST_BYTES

/** It covers the entry's id too: a whole snapshot under the wrong entry would show a wrong state. */
function checksumOf(entry: number, packed: Buffer): number {
  return crc32(packed, crc32(String(entry)))
}

/** A cache of the world after some live entries. Each is gzipped. */
export class Snapshots {
  constructor(private readonly store: Store) {}

  /** One too large to be read back is not kept, and the journal is replayed instead. */
  save(entry: number, state: World): void {
    const json = Buffer.from(JSON.stringify(state))
    const packed = gzipSync(json, { level: 1 })
    if (json.length > MOST_STATE_BYTES || packed.length > MOST_BYTES) return
    this.store
      .sql('INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?)')
      .run(entry, packed, checksumOf(entry, packed))
  }

  /** Looks only at the stretch that has just aged, so the cost does not grow with the campaign. */
  thin(head: number): void {
    const aged = this.upTo(head, KEPT_LATEST + 1)[KEPT_LATEST]
    if (aged === undefined) return
    this.store
      .sql(
        'DELETE FROM snapshots WHERE entry <= ? AND entry > (SELECT min(entry) FROM snapshots WHERE entry >= ?)',
      )
      .run(aged, aged - (aged % STRETCH))
  }

  /** The entries that have one, newest first. */
  upTo(last: number, count = -1): number[] {
    return this.store
      .sql<{ entry: number }>('SELECT entry FROM snapshots WHERE entry <= ? ORDER BY entry DESC LIMIT ?')
      .all(last, count)
      .map(({ entry }) => entry)
  }

  /** Null for one that cannot be read. */
  read(entry: number): World | null {
    try {
      const { packed, checksum } = this.store
        .sql(`SELECT ${bounded('world', MOST_BYTES)} AS packed, checksum FROM snapshots WHERE entry = ?`)
        .get(entry) as { packed: Buffer; checksum: number }
      if (checksum !== checksumOf(entry, packed)) return null
      return parseStored(
        world,
        gunzipSync(packed, { maxOutputLength: MOST_STATE_BYTES }).toString(),
        'a snapshot',
      )
    } catch {
      return null
    }
  }

  discard(entry: number): void {
    this.store.sql('DELETE FROM snapshots WHERE entry = ?').run(entry)
  }
}
