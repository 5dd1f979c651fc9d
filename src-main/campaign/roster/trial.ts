import { draftValues, type Draft } from '../../roster/draft'
import { drive } from '../../rules/core/drive'
import { LIMITS } from '../../rules/core/limits'
import { now, type Rule } from '../../rules/core/rule'
import type { RuleSet } from '../../rules/core/rule-set'
import type { Scalar } from '../../rules/core/values'
import type { Creature, World } from '../../rules/core/world'
import { addCreature } from '../../rules/party/creatures'
import { misfitField } from '../../rules/party/fields'

export interface Table {
  world: World
  rules: RuleSet
}

/** What importing one draft would do. */
export interface Trial {
  /** As the file has it. */
  kind: Creature['kind'] | undefined
  values: Record<string, Scalar>
  /** Why the rules refuse a value, by field. */
  refusals: Map<string, string>
  /** Worlds that hold this character alone. */
  before: World
  after: World
}

function attempt(table: Table, rule: Rule<unknown>): World | string {
  const run = drive({ ...table, override: false }, rule, { answer: () => null })
  return run.status === 'refused' ? run.refusal.message : run.world
}

function* newcomer(name: string): Rule {
  if ((yield* now()).creatures.length === 0) yield* addCreature({ name, kind: 'pc' })
}

/**
 * Sets a draft's values through the rules' own fields, in a world that is thrown away. The others are left out
 * of it, so that a long roster costs no more for each character than a short one.
 */
export function tryDraft({ world, rules }: Table, draft: Draft, match: Creature | undefined): Trial {
  const { name = '', kind, ...given } = draftValues(draft)
  const values: Trial['values'] = {}
  const refusals = new Map<string, string>()
  if (String(name).length > LIMITS.name) refusals.set('name', `A name has at most ${LIMITS.name} characters.`)
  const alone = { ...world, creatures: match ? [match] : [] }
  const before = attempt({ world: alone, rules }, newcomer(String(name))) as World
  let after = before
  for (const field of rules.fields) {
    let value: Scalar | undefined = given[field.key]
    const [subject] = after.creatures
    if (value === undefined || !subject || (match && field.live)) continue
    // Stored, a figure that the rules work out too would outlive the armour it came from. The GM's own figure
    // stays until its cause changes.
    if (draft.fields[field.key]?.status === 'derived' && field.derived?.(after, subject) === value) {
      if (!match || field.derived(before, match) === value) continue
      value = null
    }
    values[field.key] = value
    const misfit = misfitField(field, value)
    const result = misfit ? `${misfit}.` : attempt({ world: after, rules }, field.set(subject, value))
    if (typeof result === 'string') refusals.set(field.key, result.replace(`${subject.name}: `, ''))
    else after = result
  }
  return { kind: kind === 'pc' || kind === 'npc' ? kind : undefined, values, refusals, before, after }
}
