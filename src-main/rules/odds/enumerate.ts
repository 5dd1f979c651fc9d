import { drive } from '../core/engine/drive'
import type { Odds } from '../core/engine/odds-summary'
import type { Context, Rule } from '../core/engine/rule'
import { bandsOf, type Band } from './bands'
import { draftAnswer } from './dry-run'

const MOST_PATHS = 2_000

/** Summed chances carry rounding errors, so one this near to 0 or 1 counts as never or always. */
export const NEGLIGIBLE = 1e-9

export function chanceOf({ marks }: Odds, outcome: string): number {
  return marks.get(outcome) ?? 0
}

/**
 * Exact odds from the rule itself. It runs once for each way through its rolls' bands; skipped are skipped and
 * choices take their suggestion.
 */
export function enumerate(start: Context, rule: () => Rule<unknown>): Odds {
  const odds: Odds = { refusal: null, marks: new Map(), skipped: new Map(), rolls: [], certain: [] }
  const met = new Set<string>()
  const pending: Band[][] = [[]]
  for (let paths = 0; paths < MOST_PATHS; paths++) {
    const path = pending.pop()
    if (!path) return odds
    const marks = new Set<string>()
    const skipped = new Set<string>()
    let depth = 0
    const run = drive(start, rule(), {
      answer(request, key) {
        if (request.kind === 'choice') return draftAnswer(request, start)
        if (!met.has(key)) odds.rolls.push(request)
        met.add(key)
        if (depth === path.length) {
          const [first, ...others] = bandsOf(request)
          for (const other of others) pending.push([...path, other])
          if (first) path.push(first)
        }
        return { faces: path[depth++]?.faces ?? [], typed: false }
      },
      mark: (outcome) => marks.add(outcome),
      outsideOdds: (description) => !skipped.add(description),
    })
    if (paths === 0) {
      const firstDie = run.events.findIndex(({ type }) => type === 'rolled')
      odds.certain = firstDie < 0 ? run.events : run.events.slice(0, firstDie)
    }
    if (run.status === 'refused')
      return { ...odds, refusal: run.refusal, marks: new Map(), skipped: new Map() }
    const chance = path.reduce((product, band) => product * band.chance, 1)
    for (const outcome of marks) odds.marks.set(outcome, chanceOf(odds, outcome) + chance)
    skipped.delete('')
    for (const description of skipped)
      odds.skipped.set(description, (odds.skipped.get(description) ?? 0) + chance)
  }
  return { ...odds, marks: new Map(), skipped: new Map() }
}
