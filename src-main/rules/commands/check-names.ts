/** Finds a check from what a GM types: "perc", "know arcana", "umd", "craft (alchemy)". */
import { listed, nameKey } from '../core/basics/words'
import { refuse, type Rule } from '../core/engine/rule'
import type { Stat } from '../core/world/vocabulary'
import { distance } from '../effects/conditions'

export interface Check {
  stat: Stat
  label: string
  /** Each of these means it, whatever else begins so. */
  short?: readonly string[]
  /** It takes any field of work, as in "Craft (alchemy)". */
  hasFields?: true
  /** These two are set once it is called for. */
  field?: string
  dc?: number
  /** What an opponent rolls against it, if not the same. */
  opposedBy?: string
}

const MOST_NAMED = 3

const wordsOf = (text: string): string[] => nameKey(text).match(/[\p{L}\p{N}]+/gu) ?? []

/** Each typed word begins one of the name's, in order. */
function begins(typed: string[], name: string[]): boolean {
  let from = 0
  return typed.every(
    (word) => (from = 1 + name.findIndex((one, place) => place >= from && one.startsWith(word))),
  )
}

function matches(all: readonly Check[], typed: string[]): Check[] {
  const [first = '', ...rest] = typed
  const whole = typed.join(' ')
  const ways: ((check: Check, name: string[]) => boolean | undefined)[] = [
    ({ short }, name) => name.join(' ') === whole || short?.includes(whole),
    (_, name) => name[0]?.startsWith(first) && begins(typed, name),
    (_, name) => begins(typed, name),
    (_, name) => name.length > 1 && name.map(([initial]) => initial).join('') === whole,
  ]
  for (const way of ways) {
    const found = all.filter((check) => way(check, wordsOf(check.label)))
    if (found.length > 0) return found
  }
  const field = rest.join(' ')
  return all
    .filter(({ hasFields, label }) => hasFields && nameKey(label).startsWith(first))
    .map((check) => ({ ...check, field, label: `${check.label} (${field})` }))
}

function nearest(all: readonly Check[], whole: string): Check[] {
  const gap = ({ label }: Check): number => {
    const name = wordsOf(label)
    return Math.min(
      ...[name.join(' '), ...name].flatMap((one) => [
        distance(whole, one),
        distance(whole, one.slice(0, whole.length)) + 0.5,
      ]),
    )
  }
  return all.length <= 2 * MOST_NAMED
    ? [...all]
    : all.toSorted((a, b) => gap(a) - gap(b)).slice(0, MOST_NAMED)
}

export function* checkNamed(all: readonly Check[], name: string): Rule<Check> {
  const typed = wordsOf(name).filter((word) => word !== 'check')
  const found = typed.length > 0 ? matches(all, typed) : []
  const [only, other] = found
  if (only && !other) return only
  const labels = (some: Check[]): string => listed(some.map(({ label }) => label))
  return yield* only
    ? refuse('ambiguous', `“${name}” fits ${labels(found)}.`)
    : refuse(
        'bad-input',
        `No check is called “${name}”. The nearest are ${labels(nearest(all, typed.join(' ')))}.`,
      )
}
