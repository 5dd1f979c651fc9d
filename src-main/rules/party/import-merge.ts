/**
 * Importing a character again is a three-way merge: of the sheet, the file, and the file as it was last imported.
 * What the file has not changed since then stays as play left it.
 */
import { drive } from '../core/engine/drive'
import { context, now, type Rule } from '../core/engine/rule'
import type { Scalar, SheetValues } from '../core/basics/values'
import { nameKey } from '../core/basics/words'
import type { Creature } from '../core/world/world'
import { creature } from '../creatures/creatures'
import type { Field } from '../core/engine/field'
import { checkValues, setValue, type Edit } from './set-values'

/** A value that both play and the file have changed. */
export interface Conflict {
  field: Field
  here: Scalar
  inFile: Scalar
  kept: boolean
}

export interface Merged {
  edits: Edit[]
  conflicts: Conflict[]
}

export interface Incoming {
  values: SheetValues
  /** The fields in which the campaign's value wins a conflict. In the others the file's does. */
  keep?: readonly string[]
  /** What the file has for those `values` that the GM typed over it. They are set as typed. */
  typedOver?: SheetValues
}

export function* mergeImport(who: string, { values, keep = [], typedOver = {} }: Incoming): Rule<Merged> {
  const { world: before, rules } = yield* context()
  const subject = yield* creature(who)
  yield* checkValues(subject, values)
  const merged: Merged = { edits: [], conflicts: [] }
  for (const field of rules.fields) {
    const inFile = values[field.key]
    if (inFile === undefined || field.live) continue
    if (field.key in typedOver) {
      merged.edits.push(...(yield* setValue(who, field, inFile)))
      continue
    }
    const last = subject.imported?.[field.key]
    const here = field.get(before, subject)
    // A blank leaves the figure to the rules. One that the GM typed lasts until what it rests on changes.
    const worksOut = inFile === null && field.derived && (last ?? null) === null
    const derived = worksOut ? field.derived?.(yield* now(), yield* creature(who)) : undefined
    if (worksOut ? derived === field.derived?.(before, subject) : inFile === last) continue
    let value = inFile
    if (field.list) value = yield* mergedList(field, subject, String(last ?? ''), String(inFile))
    else if (here !== last && here !== inFile && here !== null && here !== '') {
      const kept = keep.includes(field.key)
      merged.conflicts.push({ field, here, inFile: derived ?? inFile, kept })
      if (kept) continue
    }
    merged.edits.push(...(yield* setValue(who, field, value)))
  }
  return merged
}

/** Takes out what the file has dropped, and puts what it has gained in those places or at the end. */
function* mergedList(field: Field, subject: Creature, last: string, inFile: string): Rule<string> {
  const here = itemsOf(field.get(yield* now(), subject))
  const before = yield* asTheSheetWrites(field, subject, last)
  const after = yield* asTheSheetWrites(field, subject, inFile)
  const dropped = without(before, after)
  const gained = without(without(after, before), without(here, before))
  const kept = here.flatMap((item) => (takeOut(dropped, item) ? gained.splice(0, 1) : [item]))
  return [...kept, ...gained].join(', ')
}

/** A file may spell an item in its own way, such as "dex" for Dexterity. */
function* asTheSheetWrites(field: Field, subject: Creature, text: string): Rule<string[]> {
  const start = yield* context()
  const blank = { ...subject, sheet: start.rules.stored.sheet.parse({}) }
  const run = drive({ ...start, world: { ...start.world, creatures: [blank] } }, field.set(blank, text), {
    answer: () => null,
  })
  if (run.status === 'refused') return itemsOf(text)
  return itemsOf(field.get(run.world, run.world.creatures[0] ?? blank))
}

function itemsOf(list: Scalar): string[] {
  return String(list ?? '')
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean)
}

function takeOut(items: string[], item: string): boolean {
  const index = items.findIndex((one) => nameKey(one) === nameKey(item))
  if (index !== -1) items.splice(index, 1)
  return index !== -1
}

/** An item that is listed twice counts twice. */
function without(items: readonly string[], others: readonly string[]): string[] {
  const left = [...others]
  return items.filter((item) => !takeOut(left, item))
}
