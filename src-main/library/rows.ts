import { hash } from 'node:crypto'
import { itemKind, type ItemKind, type Listing } from '../api/library'
import { Problem } from '../api/problem'
import { validationMessage } from '../rules/core/basics/validation'
import { nameKey } from '../rules/core/basics/words'
import { bounded, MOST_BYTES, parseStored } from '../store/entries'
import { damaged } from '../store/failure'
import { KINDS, type Contents, type Item } from './kinds'

export interface Row<Kind extends ItemKind = ItemKind> extends Listing {
  kind: Kind
  key: string
  checksum: string
  data: string
}

export const ROW_COLUMNS = `kind, rules, key, name, summary, checksum, ${bounded('data', MOST_BYTES)} AS data`

function checksumOf({ kind, rules, key, name, summary, data }: Omit<Row, 'checksum'>): string {
  return hash('sha256', [kind, rules, key, name, summary, data].join('\n'), 'base64url')
}

/** An item that could not be read back would damage the library, so it is never written. */
function toRow<Kind extends ItemKind>(kind: Kind, given: Item<Kind>): Row {
  const { noun, schema, summary } = KINDS[kind]
  const refusal = (why: string): Problem =>
    new Problem('bad-input', `The ${noun} ${given.name} cannot be saved: ${why}.`)
  const { data: item, error } = schema.safeParse(given)
  if (error) throw refusal(validationMessage(error))
  const data = JSON.stringify(item)
  if (Buffer.byteLength(data) > MOST_BYTES) throw refusal(`it is larger than ${MOST_BYTES / 2 ** 20} MB`)
  const row = {
    kind,
    rules: item.rules,
    key: nameKey(item.name),
    name: item.name,
    summary: summary(item),
    data,
  }
  return { ...row, checksum: checksumOf(row) }
}

/** Of two items with one name, the later stands. */
export function toRows(contents: Contents): Row[] {
  const rows = itemKind.options.flatMap((kind) => (contents[kind] ?? []).map((item) => toRow(kind, item)))
  return [...new Map(rows.map((row) => [`${row.kind} ${row.rules} ${row.key}`, row])).values()]
}

export function isIntact(row: Row): boolean {
  return row.checksum === checksumOf(row)
}

export function checkRow(row: Row): void {
  if (!isIntact(row)) throw damaged(`"${row.name.slice(0, 60)}" is not as it was saved`)
}

export function toItem<Kind extends ItemKind>(row: Row<Kind>): Item<Kind> {
  checkRow(row)
  return parseStored(KINDS[row.kind].schema, row.data, `"${row.name}"`)
}
