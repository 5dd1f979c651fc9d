import { among, inFull, type Phrase } from '../core/journal/phrase'
import { namesOf } from '../creatures/names'
import type { Delivered, Result } from './deliver'

const ESCAPES: Partial<Record<Result['fate'], [one: string, many: string]>> = {
  unaffected: ['is unaffected', 'are unaffected'],
  missed: ['is missed', 'are missed'],
  resisted: ['resists', 'resist'],
  saves: ['saves', 'save'],
  'fails-first': ['makes the second save', 'make the second save'],
}

/** For a verdict: "Works; Bandit 1, 2 save; Ogre resists". Those whom it took in full go unnamed. */
export function withEscapes(lead: string, { results }: Pick<Delivered, 'results'>): Phrase {
  const escaped = results.filter(({ fate }) => fate !== 'fails')
  const { mentions, wording } = among(
    escaped.map(({ target }) => target),
    (seen) => {
      const clauses = Object.entries(ESCAPES).flatMap(([way, [one, many]]) => {
        const some = escaped.filter(({ target, fate }) => fate === way && seen.includes(target))
        const names = inFull(namesOf(some.map(({ target }) => target)))
        return some.length > 0 ? `${names} ${some.length > 1 ? many : one}` : []
      })
      return [lead, ...clauses].join('; ')
    },
  )
  return { mentions, wording: (known) => wording(known) ?? lead }
}
