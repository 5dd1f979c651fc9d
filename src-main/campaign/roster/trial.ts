import { draftValues, type Draft } from '../../roster/draft'
import { drive } from '../../rules/core/engine/drive'
import { LIMITS } from '../../rules/core/basics/limits'
import type { Rule } from '../../rules/core/engine/rule'
import type { RuleSet } from '../../rules/core/engine/rule-set'
import type { SheetValues } from '../../rules/core/basics/values'
import type { Creature, World } from '../../rules/core/world/world'
import { addCreature } from '../../rules/creatures/creatures'
import { misfitField } from '../../rules/creatures/fields'
import { mergeImport, type Merged } from '../../rules/party/import-merge'

export interface Table {
  world: World
  rules: RuleSet
}

/** What importing one draft would do. */
export interface Trial {
  /** As the file has it. */
  kind: Creature['kind'] | undefined
  values: SheetValues
  /** What the file has where the GM typed over it. */
  typedOver: SheetValues
  /** Why the rules refuse a value, by field. */
  refusals: Map<string, string>
  /** A world that holds this character alone. */
  after: World
  /** For one who is already here. */
  merged?: Merged
}

function attempt<Result>(table: Table, rule: Rule<Result>): { world: World; result?: Result } | string {
  const run = drive({ ...table, override: false }, rule, { answer: () => null })
  return run.status === 'refused' ? run.refusal.message : run
}

/**
 * Sets a draft's values through the rules' own fields, in a world that is thrown away. The others are left out
 * of it, so that a long roster costs no more for each character than a short one.
 */
export function tryDraft(
  table: Table,
  draft: Draft,
  match: Creature | undefined,
  keep: string[] = [],
): Trial {
  const trial = tryAsNew(table, draft, match !== undefined)
  if (!match) return trial
  const alone = { ...table.world, creatures: [match] }
  const fitting = Object.fromEntries(Object.entries(trial.values).filter(([key]) => !trial.refusals.has(key)))
  const merge = mergeImport(match.id, { values: fitting, typedOver: trial.typedOver, keep })
  const run = attempt({ world: alone, rules: table.rules }, merge)
  if (typeof run !== 'string') return { ...trial, after: run.world, merged: run.result }
  return { ...trial, after: alone, refusals: trial.refusals.set('name', run) }
}

function tryAsNew({ world, rules }: Table, draft: Draft, withoutLive: boolean): Trial {
  const { name = '', kind, ...given } = draftValues(draft)
  const values: SheetValues = {}
  const refusals = new Map<string, string>()
  if (String(name).length > LIMITS.name) refusals.set('name', `A name has at most ${LIMITS.name} characters.`)
  let after: World = { ...world, creatures: [] }
  const apply = (key: string, rule: Rule<unknown>): void => {
    const run = attempt({ world: after, rules }, rule)
    if (typeof run === 'string') refusals.set(key, run.replace(`${name}: `, ''))
    else after = run.world
  }
  apply('name', addCreature({ name: String(name), kind: 'pc' }))
  for (const field of rules.fields) {
    const value = given[field.key]
    const [subject] = after.creatures
    if (value === undefined || !subject || (withoutLive && field.live)) continue
    // Stored, a figure that the rules work out too would outlive the armour it came from.
    const worksOut =
      draft.fields[field.key]?.status === 'derived' && field.derived?.(after, subject) === value
    values[field.key] = worksOut ? null : value
    const misfit = misfitField(field, value)
    if (misfit) refusals.set(field.key, `${misfit}.`)
    else if (!worksOut) apply(field.key, field.set(subject, value))
  }
  const typedOver = Object.fromEntries(
    Object.entries(draft.fields).flatMap(([key, field]) =>
      field?.inFile === undefined ? [] : [[key, field.inFile]],
    ),
  )
  return { kind: kind === 'pc' || kind === 'npc' ? kind : undefined, values, typedOver, refusals, after }
}
