import { LIMITS } from '../core/basics/limits'
import type { Scalar } from '../core/basics/values'
import { numeral } from '../core/basics/words'
import type { Field, FieldInput } from '../core/engine/field'
import { say } from '../core/engine/narrate'
import { askOnce, context, refuse, type Rule } from '../core/engine/rule'
import type { Creature } from '../core/world/world'
import { changeSheet, creature } from './creatures'
import { stemOf } from './names'

export function numberInput(min: number, max: number, blankable = true): FieldInput {
  return { type: 'number', min, max, blankable }
}

export type ScalarKey<Sheet> = {
  [Key in keyof Sheet]: Sheet[Key] extends Scalar ? Key : never
}[keyof Sheet] &
  string

/** A field that is one value of the sheet. */
export function sheetField<Sheet extends object>(
  key: ScalarKey<Sheet>,
  label: string,
  group: string,
  input: FieldInput,
  derived?: Field<Sheet>['derived'],
): Field<Sheet> {
  return {
    key,
    label,
    group,
    input,
    get: (_, { sheet }) => sheet[key] as Scalar,
    set: ({ id }, value) => changeSheet(id, { [key]: value }),
    ...(derived && { derived }),
  }
}

/** Why a value does not fit its field, or null when it does. */
export function misfitField({ label, input }: Field, value: Scalar): string | null {
  const shown = (): string => JSON.stringify(value).slice(0, 40)
  switch (input.type) {
    case 'number': {
      const fits =
        value === null
          ? input.blankable
          : typeof value === 'number' && Number.isInteger(value) && value >= input.min && value <= input.max
      return fits
        ? null
        : `${label} must be a whole number from ${numeral(input.min)} to ${input.max}, not ${value === null ? 'blank' : shown()}`
    }
    case 'text': {
      const { most = LIMITS.text } = input
      return typeof value === 'string' && value.length <= most
        ? null
        : `${label} must be text of at most ${most} characters`
    }
    case 'choice':
      return input.options.some((option) => option.value === value)
        ? null
        : `${label} must be one of ${input.options.map((option) => `"${option.value}"`).join(', ')}, not ${shown()}`
    case 'flag':
      return typeof value === 'boolean' ? null : `${label} must be true or false, not ${shown()}`
  }
}

/** A number that a rule needs: asked for once if the character lacks it, then remembered, for an NPC's copies too. */
export function* need(who: string, key: string, suggested: number): Rule<number> {
  const subject = yield* creature(who)
  const { world, rules } = yield* context()
  const field = rules.fields.find((one) => one.key === key)
  if (field?.input.type !== 'number')
    return yield* refuse('no-field', `"${key}" is not one of a character's numbers.`)
  const valueOf = (one: Creature): Scalar | undefined => field.get(world, one) ?? field.derived?.(world, one)
  const known = valueOf(subject)
  if (typeof known === 'number') return known
  const { min, max } = field.input
  const question = {
    who: subject.id,
    purpose: `missing ${key}`,
    lacking: `${field.label} of ${subject.name}`,
  }
  const value = yield* askOnce(question, { type: 'number', min, max, suggested })
  const copies = world.creatures.filter(
    (one) =>
      one !== subject &&
      one.kind === 'npc' &&
      subject.kind === 'npc' &&
      stemOf(one) === stemOf(subject) &&
      typeof valueOf(one) !== 'number',
  )
  for (const one of [subject, ...copies]) yield* field.set(one, value)
  const alike = copies.length > 0 ? ', as for its copies' : ''
  yield* say(`${subject.name}: ${field.label} is ${numeral(value)}${alike}`, { who: subject.id })
  return value
}
