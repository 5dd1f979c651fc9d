import { among, type Phrase } from '../core/journal/phrase'
import { listed } from '../core/basics/words'
import type { Creature } from '../core/world/world'

/** "Bandit" for "Bandit 3". */
export function stemOf({ name }: Creature): string {
  return name.replace(/ \d+$/, '')
}

/** Whom one answer serves: the subject, and those of its numbered copies that lack the same. */
export function sharingAnswer<One extends Creature>(
  all: readonly One[],
  subject: One,
  isBlank: (one: One) => boolean,
): { alike: One[]; whose: string } {
  const alike = all
    .filter((one) => one.id === subject.id || (subject.extra && one.extra && stemOf(one) === stemOf(subject)))
    .filter(isBlank)
  return { alike, whose: alike.length > 1 ? `every ${stemOf(subject)}` : subject.name }
}

function grouped(some: readonly Creature[]): string {
  const groups = new Map<string, string>()
  for (const one of some) {
    const stem = stemOf(one)
    const key = stem === one.name ? one.id : `${stem} `
    const begun = groups.get(key)
    groups.set(key, begun ? `${begun},${one.name.slice(stem.length)}` : one.name)
  }
  return listed([...groups.values()]) || 'nobody'
}

/** "Ana and Bandit 1, 2, 5" */
export function namesOf(some: readonly Creature[]): Phrase {
  return among(some, grouped)
}

/** "Ana takes 7 damage", "Ana and Bo take 7 damage", "4 creatures take 7 damage" */
export function theyDo(some: readonly Creature[], one: string, many: string): Phrase {
  return among(some, (seen) => {
    const names = seen.length > 3 ? `${seen.length} creatures` : listed(seen.map(({ name }) => name))
    return `${names} ${seen.length === 1 ? one : many}`
  })
}

/** The creature that a line about these belongs to, if it is about one only. */
export function soleOf(some: readonly Creature[]): string | null {
  return some.length === 1 ? (some[0]?.id ?? null) : null
}
