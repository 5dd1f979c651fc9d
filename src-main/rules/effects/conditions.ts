import type { Tags } from '../core/basics/tags'
import { capitalised, nameKey } from '../core/basics/words'
import type { Condition } from '../core/engine/rule-set'
import type { ConditionId } from '../core/world/vocabulary'
import type { Ending, Modifier } from '../core/world/world'

/** What every rule set says of a condition. Its table adds what only it cares about. */
export interface ConditionRow {
  /** By default its id, capitalised. */
  label?: string
  spellings?: readonly string[]
  text: string
  modifiers?: readonly Modifier[]
  /** It does its bearer no harm. */
  helpful?: true
  /** Words of a stat block's "Immune" that keep it off. */
  immunities?: Tags
  endsOn?: Ending
}

export function conditionLabel(id: string, row: ConditionRow): string {
  return row.label ?? capitalised(id)
}

export function conditionList<Id extends ConditionId, Row extends ConditionRow>(
  ids: readonly Id[],
  rows: Record<Id, Row>,
  remark: (row: Row) => string | false | undefined,
  isGrave: (row: Row) => boolean,
): Condition[] {
  return ids.map((value) => {
    const row = rows[value]
    const label = conditionLabel(value, row)
    const detail = [row.text, remark(row)].filter(Boolean).join(' ')
    return {
      value,
      label,
      detail,
      names: [label, ...(row.spellings ?? [])],
      helpful: row.helpful ?? false,
      grave: isGrave(row),
      tags: row.immunities ?? [],
      endsOn: row.endsOn,
    }
  })
}

const bare = (words: string): string => nameKey(words).replace(/[\s-]/g, '')

/** The condition that a label names, labelled in the spelling that was used. */
export function namedCondition(conditions: readonly Condition[], label: string): Condition | undefined {
  const key = bare(label)
  for (const condition of conditions) {
    const spelling = condition.names.find((name) => bare(name) === key)
    if (spelling || bare(condition.value) === key) return { ...condition, label: spelling ?? condition.label }
  }
  return undefined
}

/** Letters to add, drop or change. */
export function distance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index)
  for (const [down, letter] of [...a].entries()) {
    const next = [down + 1]
    for (const [across, other] of [...b].entries()) {
      const changed = (row[across] ?? 0) + Number(letter !== other)
      next.push(Math.min(changed, (row[across + 1] ?? 0) + 1, (next[across] ?? 0) + 1))
    }
    row = next
  }
  return row.at(-1) ?? 0
}

/** The three names most like this one, of those within `most` letters of it. */
export function nearestNames(names: readonly string[], wanted: string, most = Infinity): string[] {
  return names
    .map((one) => ({ one, gap: distance(nameKey(wanted), nameKey(one)) }))
    .filter(({ gap }) => gap <= most)
    .sort((a, b) => a.gap - b.gap)
    .slice(0, 3)
    .map(({ one }) => one)
}

/** The condition that a label nearly names: "Stun", "Paralysis" or "Nauseted". */
export function nearCondition(conditions: readonly Condition[], label: string): Condition | undefined {
  const key = bare(label)
  if (key.length < 4 || namedCondition(conditions, label)) return undefined
  const gap = (name: string): number => (name.startsWith(key) ? 1 : distance(key, name))
  const ranked = conditions
    .map((condition) => ({ condition, gap: Math.min(...condition.names.map(bare).map(gap)) }))
    .sort((a, b) => a.gap - b.gap)
  return ranked.find((one) => one.gap <= (key.length < 7 ? 1 : 2))?.condition
}
