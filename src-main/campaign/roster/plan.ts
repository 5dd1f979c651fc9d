import type { AnyCommand } from '../../api/commands'
import { Problem } from '../../api/problem'
import type { FileChoices, ImportChoices, Kind } from '../../api/roster'
import type { Draft, Roster } from '../../roster/draft'
import type { SheetKey } from '../../roster/fields'
import { LIMITS } from '../../rules/core/basics/limits'
import { nameKey } from '../../rules/core/basics/words'
import type { ColumnMatch, Creature, World } from '../../rules/core/world/world'
import type { ImportedCharacter } from '../../rules/party/import'
import { nameOf, namesakesIn } from './namesakes'
import { tryDraft, type Table, type Trial } from './trial'

export interface Source {
  id: number
  roster: Roster
  picks: FileChoices['picks']
  match?: ColumnMatch
}

/** One draft, set against the campaign. */
export interface Candidate {
  source: Source
  draft: Draft
  name: string
  ticked: boolean
  kind: Kind
  /** Whom it updates. */
  match: Creature | undefined
  near: Creature | undefined
  trial: Trial
  problems: { field?: SheetKey; message: string }[]
}

export interface Plan {
  candidates: Candidate[]
  /** What stands in the way of importing those that are ticked. */
  problems: { candidate?: Candidate; field?: SheetKey; message: string }[]
}

/** Ticking a box changes neither the draft nor the world, so it tries nothing again. */
const trials = new WeakMap<Draft, { world: World; asked: string; trial: Trial }>()

function trialOf(table: Table, draft: Draft, match: Creature | undefined, keep: string[]): Trial {
  const known = trials.get(draft)
  const asked = JSON.stringify([match?.id, keep])
  if (known?.world === table.world && known.asked === asked) return known.trial
  const trial = tryDraft(table, draft, match, keep)
  trials.set(draft, { world: table.world, asked, trial })
  return trial
}

export function planImport(table: Table, sources: Source[], everyone: ImportChoices['everyone'] = {}): Plan {
  const namesakeOf = namesakesIn(
    table.world,
    sources.flatMap(({ roster }) => roster.drafts),
  )
  const everyField = table.rules.fields.map(({ key }) => key)
  const candidates = sources.flatMap((source) => {
    const unread = Map.groupBy(source.roster.problems, ({ draft }) => draft)
    return source.roster.drafts.map((draft): Candidate => {
      const name = nameOf(draft)
      const pick = source.picks[draft.id]
      const { same, near } = namesakeOf(draft)
      const isNear = near && (pick?.isNear ?? everyone.isNear ?? near.likely)
      const match = isNear ? near.creature : same
      const keep = pick?.keep ?? everyone.keep ?? []
      const trial = trialOf(table, draft, match, keep === 'all' ? everyField : keep)
      const refused = [...trial.refusals].map(([key, reason]) => ({
        field: key,
        message: `In ${placeOf(draft, key)} (${name.slice(0, LIMITS.name)}): ${reason}`,
      }))
      return {
        source,
        draft,
        name,
        ticked: pick?.ticked ?? everyone.ticked ?? !draft.companion,
        kind:
          pick?.kind ??
          everyone.kind ??
          match?.kind ??
          trial.kind ??
          (draft.companion || draft.monster ? 'npc' : 'pc'),
        match,
        near: near?.creature,
        trial,
        problems: [...(unread.get(draft.id) ?? []), ...refused],
      }
    })
  })
  const ticked = candidates.filter((candidate) => candidate.ticked)
  flagNamesakes(ticked)
  const problems = ticked.flatMap((candidate) => candidate.problems.map((one) => ({ ...one, candidate })))
  return { candidates, problems: [...pastLimits(table.world, ticked), ...problems] }
}

function placeOf(draft: Draft, key: SheetKey): string {
  return draft.fields[key]?.place ?? `character ${draft.id + 1}`
}

function flagNamesakes(ticked: Candidate[]): void {
  const seen = new Map<string, Source>()
  for (const { name, source, problems } of ticked) {
    if (problems.some(({ field }) => field === 'name')) continue
    const earlier = seen.get(nameKey(name))
    const where = earlier === source ? 'is listed twice' : `is also in ${earlier?.roster.file}`
    if (earlier) problems.push({ field: 'name', message: `${name} ${where}; rename one, or leave one out.` })
    else seen.set(nameKey(name), source)
  }
}

function pastLimits(world: World, ticked: Candidate[]): { message: string }[] {
  if (ticked.length > LIMITS.roster)
    return [{ message: `One import takes at most ${LIMITS.roster} characters, not ${ticked.length}.` }]
  const total = world.creatures.length + ticked.filter(({ match }) => !match).length
  return total > LIMITS.creatures
    ? [{ message: `A campaign holds at most ${LIMITS.creatures} creatures, and this would make ${total}.` }]
    : []
}

export function problemText({ candidate, message }: Plan['problems'][number]): string {
  return candidate ? `${candidate.source.roster.file}: ${message}` : message
}

/** The one command that brings in everybody who is ticked. */
export function importCommand({ candidates, problems }: Plan): AnyCommand {
  const [first, ...others] = problems
  if (first)
    throw new Problem(
      'bad-input',
      problemText(first) + (others.length ? ` (${others.length} more to fix.)` : ''),
    )
  const ticked = candidates.filter((candidate) => candidate.ticked)
  const characters = ticked.map(importedCharacter)
  if (characters.length === 0)
    throw new Problem(
      'bad-input',
      'There is nobody to import. Companions come in only when ticked in the console.',
    )
  const columnMatches = [...new Set(ticked.flatMap(({ source }) => source.match ?? []))]
  return { type: 'import-characters', characters, ...(columnMatches.length > 0 && { columnMatches }) }
}

function importedCharacter({ name, kind, trial, match, near }: Candidate): ImportedCharacter {
  const keep = trial.merged?.conflicts.filter(({ kept }) => kept).map(({ field }) => field.key) ?? []
  return {
    name,
    kind,
    values: trial.values,
    ...(match && match === near && { updates: match.id }),
    ...(keep.length > 0 && { keep }),
    ...(Object.keys(trial.typedOver).length > 0 && { typedOver: trial.typedOver }),
  }
}
