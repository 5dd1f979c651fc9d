import type { PreviewCell, PreviewRow } from '../../api/roster'
import type { DraftField } from '../../roster/draft'
import type { SheetKey } from '../../roster/fields'
import { WHOLE } from '../../roster/whole'
import type { RuleSet } from '../../rules/core/rule-set'
import type { Scalar } from '../../rules/core/values'
import type { World } from '../../rules/core/world'
import type { Field } from '../../rules/party/fields'
import type { Candidate } from './plan'

const ROLES = { pc: 'Party', npc: 'NPC' }

/** One character as the preview shows it. */
export function previewRow(rules: RuleSet, candidate: Candidate): PreviewRow {
  const { source, draft, name, ticked, kind, match } = candidate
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
    changes: match ? changesOf(rules, candidate) : null,
    cells: Object.fromEntries(cells) as PreviewRow['cells'],
  }
}

function textOf(value: Scalar | undefined): string {
  return String(value ?? '')
}

/** A trial's world holds one character. */
function valueIn(world: World, field: Field | undefined, way: 'get' | 'derived' = 'get'): string {
  const [subject] = world.creatures
  return textOf(subject && field?.[way]?.(world, subject))
}

function changesOf({ fields }: RuleSet, { trial, match, kind }: Candidate): string[] {
  const changes = fields
    .filter(({ key, live }) => !live && key in trial.values)
    .map((field) => [
      field.label,
      ...[trial.before, trial.after].map(
        (world) => valueIn(world, field) || valueIn(world, field, 'derived'),
      ),
    ])
  return [...changes, ['Role', ROLES[match?.kind ?? kind], ROLES[kind]]]
    .filter(([, from, to]) => from !== to)
    .map(([label, from, to]) => `${label} ${from || 'blank'} → ${to || 'blank'}`)
}

function cellOf({ draft, trial, match, problems }: Candidate, key: SheetKey, field?: Field): PreviewCell {
  const read: DraftField = draft.fields[key] ?? { status: 'missing', value: null }
  const problem = problems.find((one) => one.field === key)
  if (problem) return { status: 'bad', text: read.text ?? textOf(read.value), note: problem.message }
  if (read.status === 'none') return { status: 'none', text: '—', note: 'Has no such score' }
  const kept = match && !(key in trial.values) && key !== 'name' ? valueIn(trial.after, field) : ''
  if (kept) return { status: 'kept', text: '', fallback: kept, note: 'Kept as the campaign has it' }
  if (read.value !== null) {
    const from = read.status === 'fixed' ? 'Typed here' : `Read from ${read.place ?? 'the file'}`
    return { status: read.status, text: textOf(read.value), note: read.note ?? from }
  }
  const fallback = valueIn(trial.after, field, 'derived')
  return fallback
    ? { status: 'derived', text: '', fallback, note: 'Worked out by the rules' }
    : { status: 'missing', text: '', note: 'Not in the file' }
}
