import type { Scalar } from '../rules/core/basics/values'
import { sameName } from '../rules/core/basics/words'
import { misfitField } from '../rules/creatures/fields'
import type { Field } from '../rules/core/engine/field'
import { ruleSets } from '../rules/rule-sets'
import { FIELD_KEYS, FIELDS, isFieldKey, type RuleSet, type SheetKey } from './fields'
import { checkLetters, parseValue, type Parsed } from './value'

/**
 * Only our own export has this heading. Other sheets are not searched for the extra fields, since their
 * "Source" or "Role" means something else.
 */
export const OUR_HEADING = 'Party or NPC'

interface WholeSheet {
  /** By key: the fields that any file can give, then the rest of what is not private. */
  labels: Map<SheetKey, string>
  fields: Map<SheetKey, Field>
}

function wholeSheet(rules: RuleSet): WholeSheet {
  const fields = new Map(ruleSets[rules].fields.filter((one) => !one.private).map((one) => [one.key, one]))
  const labels = new Map<SheetKey, string>(FIELD_KEYS[rules].map((key) => [key, FIELDS[key].label]))
  labels.set('kind', OUR_HEADING)
  for (const { key, label } of fields.values()) {
    // A plain "Mana" heads the maximum.
    if (!labels.has(key)) labels.set(key, [...labels.values()].includes(label) ? `Current ${label}` : label)
  }
  return { labels, fields }
}

/** Everything that our own export carries, so that a field added to a rule set travels with no change here. */
export const WHOLE = { rocksfall: wholeSheet('rocksfall'), 'red-age': wholeSheet('red-age') }

const FLAGS = new Map([
  ['true', true],
  ['yes', true],
  ['false', false],
  ['no', false],
])

function literally({ input }: Field, text: string): Scalar {
  switch (input.type) {
    case 'number':
      return /^[+-]?\d+$/.test(text) ? Number(text) + 0 : text
    case 'flag':
      return FLAGS.get(text.toLowerCase()) ?? text
    case 'choice':
      return (
        input.options.find(({ value, label }) => sameName(value, text) || sameName(label, text))?.value ??
        text
      )
    case 'text':
      return text
  }
}

/** With `exact`, whatever a character's sheet can hold is taken as it stands, and only the rest is interpreted. */
export function parseField(rules: RuleSet, key: SheetKey, written: string, exact: boolean): Parsed {
  const field = WHOLE[rules].fields.get(key)
  const known = isFieldKey(rules, key)
  if (known && (!exact || key === 'name')) return parseValue(key, written)
  const text = written.trim()
  const unreadable = checkLetters(text)
  if (unreadable || !field || text === '') return unreadable ?? { status: 'missing' }
  const value = literally(field, text)
  const misfit = misfitField(field, value)
  if (!misfit && value !== null) return { status: 'read', value }
  return known
    ? parseValue(key, written)
    : {
        status: 'bad',
        reason: `does not fit: it${misfit?.slice(field.label.length).replace(/, not .*/s, '')}`,
      }
}
