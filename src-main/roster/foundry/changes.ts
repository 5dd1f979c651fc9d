import { quoted } from '../error'
import { listAt, textAt } from '../json'
import { evaluate, type LookUp } from './formula'
import { numberAt, type Item } from './item'

const STACKING = new Set(['', 'untyped', 'untypedPerm', 'dodge', 'racial', 'circumstance', 'penalty'])

/** Applies the items' changes to one number. Formulas that cannot be worked out go to `skipped`. */
export function applyChanges(
  base: number,
  targets: string[],
  items: Item[],
  lookUp: LookUp,
  skipped: Set<string>,
): number {
  let total = base
  let fixed: number | undefined
  const best = new Map<string, number>()
  for (const item of items) {
    for (const change of listAt(item.data, 'changes')) {
      // In the old layout `target` is only a group, such as "ability".
      if (!targets.includes(textAt(change, 'subTarget') || textAt(change, 'target'))) continue
      const formula = textAt(change, 'formula') || '0'
      const operator = textAt(change, 'operator')
      const value =
        operator === 'script'
          ? null
          : evaluate(formula, (path) => (path === 'item.level' ? numberAt(item.data, 'level') : lookUp(path)))
      const type = textAt(change, 'modifier') || textAt(change, 'type')
      if (value === null)
        skipped.add(`the formula ${quoted(formula)} of ${quoted(item.name)} was not counted`)
      else if (operator === 'set' || operator === '=') fixed = value
      else if (value < 0 || STACKING.has(type)) total += value
      else best.set(type, Math.max(value, best.get(type) ?? 0))
    }
  }
  return fixed ?? [...best.values()].reduce((sum, value) => sum + value, total)
}
