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
  const { name = '', ...values } = draftValues(draft, rules.id)
  const refusals = new Map<string, string>()
  if (String(name).length > LIMITS.name) refusals.set('name', `A name has at most ${LIMITS.name} characters.`)
  const alone = { ...world, creatures: match ? [match] : [] }
  const before = attempt({ world: alone, rules }, newcomer(String(name))) as World
  let after = before
  for (const field of rules.fields) {
    const value = values[field.key]
    const [subject] = after.creatures
    if (value === undefined || !subject || (match && field.live)) continue
    const misfit = misfitField(field, value)
    const result = misfit ? `${misfit}.` : attempt({ world: after, rules }, field.set(subject, value))
    if (typeof result === 'string') refusals.set(field.key, result.replace(`${subject.name}: `, ''))
    else after = result
  }
  return { values, refusals, before, after }
}
