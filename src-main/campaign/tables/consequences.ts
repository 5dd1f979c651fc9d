import { z } from 'zod'
import type { ConsequenceField, ConsequenceKind } from '../../api/tables'
import type { RuleSet } from '../../rules/core/rule-set'
import { capitalised, listed, numeral } from '../../rules/core/words'

type Schema = z.core.JSONSchema.JSONSchema

/** "spiritFatigue" and "spirit-fatigue" both give "spirit fatigue". */
function spaced(key: string): string {
  return key.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replaceAll('-', ' ')
}

function branches(schema: Schema): Schema[] {
  return (schema.oneOf ?? schema.anyOf)?.flatMap(branches) ?? [schema]
}

function valuesOf(schema: Schema): string[] {
  return branches(schema)
    .flatMap((branch) => branch.enum ?? [branch.const])
    .filter((value) => typeof value === 'string')
}

function inputOf(schema: Schema): ConsequenceField['input'] {
  const all = branches(schema)
  const numeric = all.some(({ type }) => type === 'integer' || type === 'number')
  if (schema.type === 'array') return 'choices'
  if (schema.type === 'boolean') return 'flag'
  if (all.some((branch) => branch.type === 'string' && valuesOf(branch).length === 0)) return 'text'
  if (valuesOf(schema).length === 0) return 'number'
  return numeric ? 'mixed' : 'choice'
}

function kindOf(schema: Schema, { conditions, stats }: RuleSet): ConsequenceKind {
  const { kind: tag, ...properties } = schema.properties as Record<string, Schema>
  const kind = String(tag?.const)
  const labelOf = (value: string): string =>
    [...conditions, ...stats].find((option) => option.value === value)?.label ?? capitalised(spaced(value))
  return {
    kind,
    label: schema.title ?? capitalised(spaced(kind)),
    description: schema.description ?? '',
    fields: Object.entries(properties).map(([key, field]) => ({
      key,
      label: field.title ?? capitalised(spaced(key)),
      hint: field.description ?? '',
      required: schema.required?.includes(key) ?? false,
      input: inputOf(field),
      options: valuesOf((field.items as Schema | undefined) ?? field).map((value) => ({
        value,
        label: labelOf(value),
      })),
    })),
  }
}

const known = new WeakMap<RuleSet, ConsequenceKind[]>()

/** The editor's forms, from the schema that checks what they give, so the two cannot drift apart. */
export function consequenceKinds(rules: RuleSet): ConsequenceKind[] {
  const kinds =
    known.get(rules) ??
    branches(z.toJSONSchema(rules.consequence, { io: 'input' })).map((schema) => kindOf(schema, rules))
  known.set(rules, kinds)
  return kinds
}

function valueText(value: unknown, field: ConsequenceField): string {
  if (Array.isArray(value)) return listed(value.map((one) => valueText(one, field)))
  if (typeof value === 'number') return numeral(value)
  return field.options.find((option) => option.value === value)?.label ?? String(value)
}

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
    return [index === 0 && field.required ? amount : `${label} ${amount}`]
  })
  return { words: [kind.label, parts.join(' · ')].filter(Boolean).join(': '), detail: kind.description }
}
