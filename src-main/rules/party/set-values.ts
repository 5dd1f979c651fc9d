import { context, now, refuse, type Rule } from '../core/engine/rule'
import type { Scalar, SheetValues } from '../core/basics/values'
import { numeral } from '../core/basics/words'
import type { Creature } from '../core/world/world'
import { creature } from '../creatures/creatures'
import { misfitField } from '../creatures/fields'
import type { Field } from '../core/engine/field'

export interface Edit {
  field: Field
  from: Scalar
  to: Scalar
}

export function valueText(value: Scalar): string {
  return typeof value === 'number' ? numeral(value) : String(value ?? '') || 'blank'
}

export function editText({ field, from, to }: Edit): string {
  return (field.private ?? field.quiet)
    ? `${field.label} changed`
    : `${field.label} ${valueText(from)} → ${valueText(to)}`
}

export function* checkValues({ name }: Creature, given: SheetValues): Rule {
  const { rules } = yield* context()
  for (const [key, value] of Object.entries(given)) {
    const field = rules.fields.find((one) => one.key === key)
    const problem = field ? misfitField(field, value) : `a ${rules.name} character has no "${key}"`
    if (problem) yield* refuse('bad-input', `${name}: ${problem}.`)
  }
}

/** No edit if the value is already so. */
export function* setValue(who: string, field: Field, value: Scalar): Rule<Edit[]> {
  const from = field.get(yield* now(), yield* creature(who))
  if (from === value) return []
  yield* field.set(yield* creature(who), value)
  const to = field.get(yield* now(), yield* creature(who))
  return from === to ? [] : [{ field, from, to }]
}

/** Checks every value, then sets those that differ. */
export function* setValues(ref: string, given: SheetValues): Rule<Edit[]> {
  const { rules } = yield* context()
  const subject = yield* creature(ref)
  yield* checkValues(subject, given)
  const edits: Edit[] = []
  for (const field of rules.fields) {
    const value = given[field.key]
    if (value !== undefined) edits.push(...(yield* setValue(subject.id, field, value)))
  }
  return edits
}
