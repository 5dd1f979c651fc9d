/** What a delivery did, for a headline. */
import { among, forGm, inFull, orElse, type Phrase } from '../core/journal/phrase'
import type { Creature } from '../core/world/world'
import { namesOf } from '../creatures/names'
import type { Delivered, Result } from './deliver'

const FATE_WORDS: Record<Result['fate'], [one: string, many: string]> = {
  saves: ['saves', 'save'],
  'fails-first': ['makes the second save', 'make the second save'],
  fails: ['fails', 'fail'],
  missed: ['is missed', 'are missed'],
  resisted: ['resists', 'resist'],
  unaffected: ['is unaffected', 'are unaffected'],
}

const MOST_NAMES = 6

/** "12 damage", "5–12 damage", or nothing. */
export function damageWords(results: readonly Result[]): string {
  const amounts = results.map(({ taken }) => taken)
  const [least, most] = [Math.min(...amounts), Math.max(...amounts)]
  return most > 0 ? `${least < most ? `${least}–` : ''}${most} damage` : ''
}

function clauses(
  results: readonly Result[],
  seen: Creature[],
  numbers: (target: Creature) => boolean,
): string[] {
  return Object.entries(FATE_WORDS).flatMap(([way, verbs]) => {
    const some = results.filter(({ target, fate }) => fate === way && seen.includes(target))
    if (some.length === 0) return []
    const names = some.length > MOST_NAMES ? some.length : inFull(namesOf(some.map(({ target }) => target)))
    const damage = some.every(({ target }) => numbers(target)) ? damageWords(some) : ''
    if (way === 'fails' && !some.some(({ saving }) => saving))
      return damage ? `${names} ${some.length > 1 ? 'take' : 'takes'} ${damage}` : []
    return `${names} ${verbs[Number(some.length > 1)]}${damage && `, ${damage}`}`
  })
}

/** "Works; Ana saves, 10 damage; Bandit 1, 2 fail, 20 damage; Ogre resists" */
export function withResults(lead: string, { results }: Pick<Delivered, 'results'>): Phrase {
  const told = (numbers: (target: Creature) => boolean): Phrase => {
    const targets = results.map(({ target }) => target)
    return orElse(
      among(targets, (seen) => [lead, ...clauses(results, seen, numbers)].filter(Boolean).join('; ')),
      lead,
    )
  }
  return forGm(
    told(() => true),
    told(({ kind }) => kind === 'pc'),
  )
}
