/** How a blow becomes damage. It is pure, so play and the odds share it. */
import { isWeapon, type Piece } from '../core/basics/damage-types'
import type { Tags } from '../core/basics/tags'
import { sum } from '../core/basics/values'
import type { HeldDefence } from '../core/engine/game'
import type { Defence } from '../core/world/defence'
import { defencesAgainst, type MetDefence } from './defences'

export interface Incoming extends Piece {
  tags: Tags
  /** Only where a save halves it. */
  save?: 'made' | 'failed'
}

interface Step {
  text: string
  by?: MetDefence
  to(amount: number): number
}

const halve = (amount: number): number => Math.floor(amount / 2)

/** It stops `most` of each blow, while it has points left. */
function stopping(by: MetDefence, text: string, most = by.amount ?? 0): Step {
  return { text, by, to: (amount) => Math.max(0, amount - Math.min(most, by.left ?? Infinity)) }
}

/** Of two alike the stronger counts, and then the one that does not run out. */
function best(found: MetDefence[]): MetDefence[] {
  const lasting = ({ left }: MetDefence): number => Number(left === undefined)
  return found.toSorted((a, b) => (b.amount ?? 0) - (a.amount ?? 0) || lasting(b) - lasting(a)).slice(0, 1)
}

const distinct = (found: MetDefence[]): MetDefence[] => [
  ...new Map(found.map((one) => [one.label, one])).values(),
]

/** After the save, in this order. */
const REDUCTIONS: [Defence['kind'], (found: MetDefence[]) => Step[]][] = [
  ['half', (found) => distinct(found).map((by) => ({ text: `half (${by.label})`, by, to: halve }))],
  [
    'vulnerable',
    (found) =>
      distinct(found).map((by) => ({
        text: `vulnerable to ${by.label}`,
        by,
        to: (amount) => amount + halve(amount),
      })),
  ],
  [
    'immune',
    (found) =>
      best(found).map((by) =>
        stopping(by, by.left === undefined ? `immune to ${by.label}` : 'absorbed', Infinity),
      ),
  ],
  ['resist', (found) => best(found).map((by) => stopping(by, `resist ${by.amount}`))],
  ['dr', (found) => best(found).map((by) => stopping(by, `DR ${by.amount}`))],
]

function saveSteps(defences: readonly HeldDefence[], { save, tags }: Omit<Incoming, 'amount'>): Step[] {
  if (!save) return []
  const [improved] = defencesAgainst(defences, 'improved-evasion', tags)
  if (save === 'failed') return improved ? [{ text: 'improved evasion', by: improved, to: halve }] : []
  const by = improved ?? defencesAgainst(defences, 'evasion', tags)[0]
  return [by ? { text: 'evasion', by, to: () => 0 } : { text: 'half on a save', to: halve }]
}

function stepsFor(defences: readonly HeldDefence[], piece: Omit<Incoming, 'amount'>): Step[] {
  const reductions = defences.length === 0 ? [] : REDUCTIONS
  return [
    ...saveSteps(defences, piece),
    ...reductions.flatMap(([kind, steps]) => steps(defencesAgainst(defences, kind, piece.tags))),
  ]
}

/** Damage of one type meets a resistance once, however many dice it came from. So does all weapon damage. */
function byType<One extends Omit<Incoming, 'amount'>>(
  pieces: readonly One[],
): [Omit<Incoming, 'amount'>, One[]][] {
  const groups = Map.groupBy(pieces, ({ type, nonlethal = false, save }) =>
    [type && isWeapon(type) ? 'weapon' : type, nonlethal, save].join(),
  )
  return [...groups.values()].flatMap((all) =>
    all[0] ? [[{ ...all[0], tags: all.flatMap(({ tags }) => tags) }, all]] : [],
  )
}

export interface Reduced extends Incoming {
  /** "20 fire, half on a save, resist 5: 5" */
  text: string
  /** Each step that changed it, with how much it stopped. */
  steps: { by?: MetDefence; stopped: number }[]
}

export function reduce(defences: readonly HeldDefence[], blow: readonly Incoming[]): Reduced[] {
  return byType(blow).map(([piece, all]) => {
    let amount = sum(all)
    const texts = [`${amount} ${piece.nonlethal ? 'nonlethal ' : ''}${piece.type ?? 'damage'}`]
    const steps: Reduced['steps'] = []
    for (const { text, by, to } of stepsFor(defences, piece)) {
      const stopped = amount - to(amount)
      if (stopped === 0) continue
      amount -= stopped
      texts.push(text)
      steps.push({ by, stopped })
    }
    return { ...piece, amount, steps, text: `${texts.join(', ')}: ${amount}` }
  })
}

/** The chance of each amount. */
export type Chances = ReadonlyMap<number, number>

export function chancesOf(pairs: Iterable<readonly [amount: number, chance: number]>): Chances {
  const chances = new Map<number, number>()
  for (const [amount, chance] of pairs)
    if (chance > 0) chances.set(amount, (chances.get(amount) ?? 0) + chance)
  return chances
}

export function together(one: Chances, other: Chances): Chances {
  return chancesOf([...one].flatMap(([a, p]) => [...other].map(([b, q]) => [a + b, p * q] as const)))
}

export type Thrown = Omit<Incoming, 'amount'> & { chances: Chances }

/** What gets through of each type, over all that a blow's dice can show. */
function throughChances(defences: readonly HeldDefence[], blow: readonly Thrown[]): Chances[] {
  return byType(blow).map(([piece, all]) => {
    const steps = stepsFor(defences, piece)
    const thrown = all.map(({ chances }) => chances).reduce(together)
    return steps.length === 0
      ? thrown
      : chancesOf(
          [...thrown].map(([amount, chance]) => [steps.reduce((left, { to }) => to(left), amount), chance]),
        )
  })
}

export function takenChances(defences: readonly HeldDefence[], blow: readonly Thrown[]): Chances {
  return throughChances(defences, blow).reduce(together, new Map([[0, 1]]))
}

export function meanTaken(defences: readonly HeldDefence[], blow: readonly Thrown[]): number {
  let mean = 0
  for (const chances of throughChances(defences, blow))
    for (const [amount, chance] of chances) mean += amount * chance
  return mean
}
