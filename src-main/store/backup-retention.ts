import { minBy, sumBy } from 'es-toolkit'
import type { BackupReason } from '../api/files'

interface Dated {
  /** An ISO time. */
  takenAt: string
  reason: BackupReason
  bytes: number
}

const LATEST = 5

/** Play went another way after one of these, so no later backup holds what it does. */
export const LAST_OF_THEIR_LINE: readonly BackupReason[] = ['before-restore', 'overwritten', 'offered']

/** The last backup of each of so many hours, days, months and years that have one. A long break from play costs none. */
const PERIODS = [
  { digits: 'YYYY-MM-DDTHH'.length, count: 6 },
  { digits: 'YYYY-MM-DD'.length, count: 8 },
  { digits: 'YYYY-MM'.length, count: 12 },
  { digits: 'YYYY'.length, count: Infinity },
]

/** The room for routine backups: so many times the largest, but no less than is too little to miss. */
const ROOM = { copies: 6, leastBytes: 10 * 2 ** 20 }

function dueByDate<Backup extends Dated>(backups: readonly Backup[]): Backup[] {
  const kept = new Set([...backups.slice(0, LATEST), backups.at(-1)])
  for (const { digits, count } of PERIODS) {
    const periods = Map.groupBy(backups, ({ takenAt }) => takenAt.slice(0, digits))
    for (const [last] of [...periods.values()].slice(0, count)) kept.add(last)
  }
  return backups.filter((backup) => kept.has(backup))
}

/** Drops whichever leaves the smallest gap for its age, until they fit. The latest two and the oldest always stay. */
function fitted<Backup extends Dated>(backups: readonly Backup[]): Backup[] {
  const room = Math.max(ROOM.leastBytes, ...backups.map(({ bytes }) => ROOM.copies * bytes))
  const kept = [...backups]
  const age = (place: number): number =>
    1 + Date.parse(kept[0]?.takenAt ?? '') - Date.parse(kept[place]?.takenAt ?? '')
  while (sumBy(kept, ({ bytes }) => bytes) > room) {
    const between = [...kept.keys()].slice(2, -1)
    kept.splice(minBy(between, (place) => age(place + 1) / age(place - 1)) ?? 2, 1)
  }
  return kept
}

/** Which of one campaign's backups, given newest first, are no longer worth their room. */
export function surplus<Backup extends Dated>(backups: readonly Backup[]): Backup[] {
  const kept = new Set([
    ...fitted(dueByDate(backups.filter(({ reason }) => !LAST_OF_THEIR_LINE.includes(reason)))),
    ...LAST_OF_THEIR_LINE.flatMap((why) =>
      backups.filter(({ reason }) => reason === why).slice(0, why === 'offered' ? Infinity : LATEST),
    ),
  ])
  return backups.filter((backup) => !kept.has(backup))
}
