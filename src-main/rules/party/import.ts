import { z } from 'zod'
import { command } from '../core/engine/command'
import { LIMITS } from '../core/basics/limits'
import { context, emit, now, refuse, secretly, type Rule } from '../core/engine/rule'
import { say, title } from '../core/engine/narrate'
import { id, name, sheetValues, who, type SheetValues } from '../core/basics/values'
import { nameKey, plural } from '../core/basics/words'
import { forGm } from '../core/journal/phrase'
import { columnMatch, type Creature } from '../core/world/world'
import { addCreature, changeCreature, creature } from '../creatures/creatures'
import { mergeImport, type Conflict } from './import-merge'
import { inIsolation } from './in-isolation'
import { editText, setValues, valueText } from './set-values'

/** The oldest are forgotten. */
const MOST_COLUMN_MATCHES = 20

const character = z.strictObject({
  name,
  kind: z.enum(['pc', 'npc']).optional(),
  values: sheetValues,
  /** Whom it updates, if the campaign has another name for them. */
  updates: who.optional(),
  keep: z.array(id).max(LIMITS.targets).optional(),
  typedOver: sheetValues.optional(),
})
export type ImportedCharacter = z.infer<typeof character>

export const importCharacters = command(
  'import-characters',
  {
    characters: z.array(character).min(1).max(LIMITS.roster),
    columnMatches: z.array(columnMatch).max(LIMITS.targets).optional(),
  },
  function* ({ characters, columnMatches = [] }): Rule {
    const before = yield* now()
    const known = new Map(before.creatures.map((one) => [nameKey(one.name), one]))
    const seen = new Set<string>()
    const added = new Set<string>()
    const ids = new Set<string>()
    for (const draft of characters) {
      const match = draft.updates ? yield* creature(draft.updates) : known.get(nameKey(draft.name))
      const called = match?.name ?? draft.name
      if (seen.has(nameKey(called)))
        yield* refuse('name-taken', `The roster names ${called} twice. Rename one of them.`)
      seen.add(nameKey(called))
      if (match) yield* update(match, draft)
      const id = match?.id ?? (yield* add(draft))
      ids.add(id)
      if (!match) added.add(id)
    }
    if (columnMatches.length > 0) {
      const earlier = (before.columnMatches ?? []).filter(
        (old) => !columnMatches.some(({ headings }) => String(headings) === String(old.headings)),
      )
      const set = { columnMatches: [...columnMatches, ...earlier].slice(0, MOST_COLUMN_MATCHES) }
      yield* emit({ type: 'campaign-changed', set })
    }
    const imported = (yield* now()).creatures.filter(({ id }) => ids.has(id))
    const party = imported.filter(({ kind, hidden }) => kind === 'pc' && !hidden)
    function headingFor(some: Creature[]): string {
      const { length } = some.filter(({ id }) => added.has(id))
      const updated = some.length > length ? `, ${some.length - length} updated` : ''
      return `Roster imported: ${plural(length, 'new character')}${updated}`
    }
    // The players are not told how many NPCs there are.
    const heading = title(forGm(headingFor(imported), headingFor(party)))
    yield* party.length > 0 ? heading : secretly(heading)
  },
)

function* add(draft: ImportedCharacter): Rule<string> {
  const subject = yield* addCreature({ name: draft.name, kind: draft.kind ?? 'pc' })
  yield* secretly(inIsolation(subject, setValues(subject.id, draft.values)))
  yield* remember(subject, draft)
  yield* say(`${subject.name}: added`, { who: subject.id })
  return subject.id
}

function* update(subject: Creature, draft: ImportedCharacter): Rule {
  const { id, name, kind, extra } = subject
  if (draft.kind && draft.kind !== kind) yield* changeCreature(id, { kind: draft.kind })
  if (extra) yield* changeCreature(id, { extra: false })
  const { edits, conflicts } = yield* secretly(inIsolation(subject, mergeImport(id, draft)))
  yield* remember(subject, draft)
  if (edits.length > 0 || conflicts.length === 0)
    yield* say(`${name}: ${edits.map(editText).join(', ') || 'no change'}`, { who: id })
  for (const conflict of conflicts)
    yield* say(`${name}: ${conflictText(conflict)}`, { who: id, audience: 'gm' })
  if (extra) yield* say(`${name} now stays in the campaign after the fight`, { who: id, audience: 'gm' })
}

function conflictText({ field, here, inFile, kept }: Conflict): string {
  const values = field.quiet ? '' : ` (${valueText(here)} here, ${valueText(inFile)} in the file)`
  return `conflict in ${field.label}${values}; ${kept ? 'the campaign’s is kept' : 'the file’s is taken'}`
}

/** What the next import will be compared with. */
function* remember({ id, imported }: Creature, draft: ImportedCharacter): Rule {
  const { rules } = yield* context()
  const inFile: SheetValues = { ...draft.values, name: draft.name, ...draft.typedOver }
  const changed = rules.fields
    .filter(({ key, live }) => !live && key in inFile && imported?.[key] !== inFile[key])
    .map(({ key }) => [key, inFile[key] ?? null] as const)
  if (changed.length > 0) yield* emit({ type: 'creature-imported', id, values: Object.fromEntries(changed) })
}
