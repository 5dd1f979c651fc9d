import { rowChances } from './table-odds'
import type { Table } from '../core/world/table'

/** A table whose chain of jumps takes more rolls than this, on average, is as good as endless. */
export const MOST_ROLLS = 25

/** Enough for the average to have settled, or to have passed the limit. */
const PASSES = 8 * MOST_ROLLS

/** One roll on a table, either by itself or inside a "roll twice". */
interface Step {
  table: Table
  inside: boolean
  /** How many of each further roll it leads to, on average. */
  next: Map<Step, number>
  canEnd: boolean
  rolls: number
}

export interface Loop {
  table: Table
  /** It only goes wrong inside a "roll twice", where rows that would multiply the rolls again are rerolled. */
  inside: boolean
  /** False when it has a way out, but one that is hardly ever taken. */
  endless: boolean
}

/** Every roll that can come about, linked as `rollTable` would follow them. */
function stepsOf(tables: readonly Table[]): Step[] {
  const byId = new Map(tables.map((table) => [table.id, table]))
  const steps = new Map<string, Step>()
  function stepFor(table: Table, inside: boolean): Step {
    const key = `${inside} ${table.id}`
    const step = steps.get(key) ?? { table, inside, next: new Map(), canEnd: false, rolls: 0 }
    steps.set(key, step)
    return step
  }
  for (const table of tables) stepFor(table, false)
  for (const step of steps.values()) {
    const chances = rowChances(step.table)
    step.table.rows.forEach(({ jump }, index) => {
      const chance = chances[index] ?? 0
      const target = jump && byId.get(jump.table)
      if (!target) return void (step.canEnd ||= chance > 0)
      const times = jump.times ?? 1
      const rerolled = step.inside && times > 1
      // A row that only a modifier reaches is no way out, but where it leads must still be sound.
      const next = rerolled ? step : stepFor(target, step.inside || times > 1)
      if (chance > 0) step.next.set(next, (step.next.get(next) ?? 0) + chance * (rerolled ? 1 : times))
    })
  }
  return [...steps.values()]
}

/** The tables on which a roll would never end, or hardly ever. None of them may have gaps or overlaps. */
export function loopsIn(tables: readonly Table[]): Loop[] {
  const steps = stepsOf(tables)
  for (let pass = 0; pass < Math.max(PASSES, steps.length); pass++) {
    for (const step of steps) {
      let rolls = 1
      for (const [next, often] of step.next) {
        rolls += often * next.rolls
        step.canEnd ||= next.canEnd
      }
      step.rolls = rolls
    }
  }
  return steps
    .filter(({ canEnd, rolls }) => !canEnd || rolls > MOST_ROLLS)
    .map(({ table, inside, canEnd }) => ({ table, inside, endless: !canEnd }))
}
