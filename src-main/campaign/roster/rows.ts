import { difference } from 'es-toolkit'
import type { PreviewCell, PreviewRow } from '../../api/roster'
import type { DraftField } from '../../roster/draft'
import type { SheetKey } from '../../roster/fields'
import { WHOLE } from '../../roster/whole'
import type { RuleSet } from '../../rules/core/engine/rule-set'
import type { Scalar } from '../../rules/core/basics/values'
import { listed } from '../../rules/core/basics/words'
import type { World } from '../../rules/core/world/world'
import type { Field } from '../../rules/core/engine/field'
import { editText, valueText, type Edit } from '../../rules/party/set-values'
import type { Candidate } from './plan'

const ROLES = { pc: 'Party', npc: 'NPC' }

/** One character as the preview shows it. */
export function previewRow(rules: RuleSet, candidate: Candidate): PreviewRow {
  const { source, draft, name, ticked, kind, match, near, trial } = candidate
  const cells = [...WHOLE[rules.id].labels.keys()].map((key) => [
    key,
    cellOf(candidate, key, WHOLE[rules.id].fields.get(key)),
  ])
  return {
    file: source.id,
    draft: draft.id,
    name,
    ticked,
    kind,
    companion: draft.companion,
    owner: draft.owner,
    changes: match ? changesOf(candidate) : null,
    near: near && { name: near.name, taken: near === match },
    conflicts: (trial.merged?.conflicts ?? []).map(({ field, here, inFile, kept }) => ({
      field: field.key,
      label: field.label,
      here: valueText(here),
      inFile: valueText(inFile),
      kept,
    })),
    cells: Object.fromEntries(cells) as PreviewRow['cells'],
  }
}

function textOf(value: Scalar | undefined): string {
  return typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value ?? '')
}

/** A trial's world holds one character. */
function valueIn(world: World, field: Field | undefined, way: 'get' | 'derived' = 'get'): string {
  const [subject] = world.creatures
  return textOf(subject && field?.[way]?.(world, subject))
}

function changesOf({ trial, match, kind }: Candidate): string[] {
  const { edits = [], conflicts = [] } = trial.merged ?? {}
  const plain = edits.filter(({ field }) => !conflicts.some((conflict) => conflict.field === field))
  return [
    ...plain.map(changeText),
    ...(match && match.kind !== kind ? [`Role ${ROLES[match.kind]} → ${ROLES[kind]}`] : []),
    ...(match?.extra ? ['Will stay after the fight'] : []),
  ]
}

function changeText(edit: Edit): string {
  const { field, from, to } = edit
  if (!field.list) return editText(edit)
  const [before = [], after = []] = [from, to].map((list) => textOf(list).split(', ').filter(Boolean))
  const [gained, lost] = [difference(after, before), difference(before, after)]
  const parts = [gained.length > 0 && `gains ${listed(gained)}`, lost.length > 0 && `loses ${listed(lost)}`]
  return `${field.label}: ${parts.filter(Boolean).join(', ') || textOf(to)}`
}

function cellOf({ draft, trial, match, problems }: Candidate, key: SheetKey, field?: Field): PreviewCell {
  const read: DraftField = draft.fields[key] ?? { status: 'missing', value: null }
  const problem = problems.find((one) => one.field === key)
  if (problem) return { status: 'bad', text: read.text ?? textOf(read.value), note: problem.message }
  if (read.status === 'none') return { status: 'none', text: '—', note: 'Has no such score' }
  const standing = match && key !== 'name' ? valueIn(trial.after, field) : ''
  const inFile = key in trial.values ? textOf(read.value) : undefined
  if (standing && standing !== inFile && !trial.merged?.edits.some((edit) => edit.field === field)) {
    const note = `Kept as the campaign has it${inFile ? `; the file has ${inFile}` : ''}`
    return { status: 'kept', text: '', fallback: standing, note }
  }
  // A figure that rests on the file's armour is not the one for the armour that the campaign keeps.
  if (read.value !== null && !(match && trial.values[key] === null)) {
    const from = read.status === 'fixed' ? 'Typed here' : `Read from ${read.place ?? 'the file'}`
    return { status: read.status, text: textOf(read.value), note: read.note ?? from }
  }
  const fallback = valueIn(trial.after, field, 'derived')
  return fallback
    ? { status: 'derived', text: '', fallback, note: 'Worked out by the rules' }
    : { status: 'missing', text: '', note: 'Not in the file' }
}
