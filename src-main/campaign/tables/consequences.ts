import { z } from 'zod'
import type { ConsequenceField, ConsequenceKind } from '../../api/tables'
import { memo } from '../../rules/core/basics/memo'
import type { RuleSet } from '../../rules/core/engine/rule-set'
import { capitalised, numeral } from '../../rules/core/basics/words'

type Schema = z.core.JSONSchema.JSONSchema

/** "spiritFatigue" and "spirit-fatigue" both give "spirit fatigue". */
function spaced(key: string): string {
  return key.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replaceAll('-', ' ')
}

function inputOf({ type, enum: values }: Schema): ConsequenceField['input'] {
  if (values) return 'choice'
  if (type === 'array') return 'list'
  if (type === 'boolean') return 'flag'
  return type === 'integer' || type === 'number' ? 'number' : 'text'
}

function fieldsOf(schema: Schema, { conditions, stats }: RuleSet): ConsequenceField[] {
  const labelOf = (value: string): string =>
    [...conditions, ...stats].find((option) => option.value === value)?.label ?? capitalised(spaced(value))
  return Object.entries(schema.properties as Record<string, Schema>)
    .filter(([key]) => key !== 'kind')
    .map(([key, field]) => ({
      key,
      label: field.title ?? capitalised(spaced(key)),
      hint: field.description ?? '',
      required: schema.required?.includes(key) ?? false,
      input: inputOf(field),
      options: (field.enum ?? (field.items as Schema | undefined)?.enum ?? [])
        .map(String)
        .map((value) => ({ value, label: labelOf(value) })),
    }))
}

/** The fields of a flat object. */
export function formOf(object: z.ZodType, rules: RuleSet): ConsequenceField[] {
  return fieldsOf(z.toJSONSchema(object, { io: 'input' }), rules)
}

/** A form for each of a union's flat objects, which are told apart by `kind`. */
export function formsOf(union: z.ZodType, rules: RuleSet): ConsequenceKind[] {
  return (z.toJSONSchema(union, { io: 'input' }).oneOf ?? []).map((schema) => {
    const kind = String((schema.properties?.kind as Schema).const)
    const label = schema.title ?? capitalised(spaced(kind))
    return { kind, label, description: schema.description ?? '', fields: fieldsOf(schema, rules) }
  })
}

/** The editor's forms, from the schema that checks what they give, so the two cannot drift apart. */
export const consequenceKinds = memo((rules: RuleSet): ConsequenceKind[] => formsOf(rules.consequence, rules))

function valueText(value: unknown, field: ConsequenceField): string {
  if (typeof value === 'number') return numeral(value)
  return field.options.find((option) => option.value === value)?.label ?? String(value)
}

/** Fields whose values need no label before them. */
const SELF_EVIDENT = ['label', 'name', 'amount', 'condition', 'until']

/** "Condition: Nauseated · lasts 1 round" */
export function consequenceWords(
  rules: RuleSet,
  consequence: Record<string, unknown>,
): { words: string; detail: string } {
  const kind = consequenceKinds(rules).find((one) => one.kind === consequence.kind)
  if (!kind) return { words: String(consequence.kind), detail: '' }
  // A note repeats the row's own words, and a unit such as `lastsIn` is told with its amount.
  const told = kind.fields.filter(
    ({ key }) => key !== 'note' && !kind.fields.some((other) => key === `${other.key}In`),
  )
  const parts = told.flatMap((field, index) => {
    const value = consequence[field.key]
    const label = field.label.replace(/^\p{Lu}(?=\p{Ll})/u, (capital) => capital.toLowerCase())
    if (value === undefined || value === false || value === '') return []
    if (value === true) return [label]
    const amount = [valueText(value, field), consequence[`${field.key}In`]].filter(Boolean).join(' ')
    if (field.input === 'choice' && amount === (consequence.label ?? consequence.name)) return []
    const speaksForItself = SELF_EVIDENT.includes(field.key) || (index === 0 && field.input === 'choice')
    return [speaksForItself ? amount : `${label} ${amount}`]
  })
  return { words: [kind.label, parts.join(' · ')].filter(Boolean).join(': '), detail: kind.description }
}
