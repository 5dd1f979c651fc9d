import { sumBy } from 'es-toolkit'
import type { ImportPreview, PreviewFile, PreviewProblem } from '../../api/roster'
import type { RosterFormat } from '../../roster/draft'
import { WHOLE } from '../../roster/whole'
import type { RuleSet } from '../../rules/core/engine/rule-set'
import { plural } from '../../rules/core/basics/words'
import type { Opened } from './inbox'
import { problemText, type Candidate, type Plan } from './plan'
import { previewRow } from './rows'

const PAGE = 25
const MOST_LISTED = 20
/** Shown even when no file gives them, since the GM should see that, or what the rules make of it. */
const ESSENTIAL = ['level', 'maxHp', 'bmb', 'maxMana']

const FORMATS: Record<RosterFormat, string> = {
  csv: 'Table',
  xlsx: 'Excel workbook',
  ods: 'OpenDocument spreadsheet',
  foundry: 'Foundry VTT',
  'hero-lab': 'Hero Lab',
  pcgen: 'PCGen',
  'fantasy-grounds': 'Fantasy Grounds',
  'stat-block': 'Stat block',
  wildsurge: 'Wildsurge roster',
}

function fileView({ id, name, roster, errors, recalled }: Opened): PreviewFile {
  const warnings = roster?.warnings ?? []
  const more = warnings.length > MOST_LISTED ? [`And ${warnings.length - MOST_LISTED} more.`] : []
  return {
    id,
    name,
    summary: roster
      ? `${FORMATS[roster.format]}, ${plural(roster.drafts.length, 'character')}${recalled ? ', columns matched as last time' : ''}`
      : '',
    errors,
    warnings: [...warnings.slice(0, MOST_LISTED), ...more],
    sheet: roster?.sheet,
  }
}

function fieldViews({ id }: RuleSet, { candidates }: Plan): ImportPreview['fields'] {
  return [...WHOLE[id].labels].map(([key, label]) => {
    const statuses = new Set(candidates.map(({ draft }) => draft.fields[key]?.status ?? 'missing'))
    statuses.delete('missing')
    const input = WHOLE[id].fields.get(key)?.input
    // Party or NPC has a control of its own and several lines fit no cell, so they show only to be fixed.
    if (key === 'kind' || (input?.type === 'text' && input.long)) statuses.delete('read')
    return {
      key,
      label,
      wide: input?.type !== 'number',
      given: statuses.size > 0 || ESSENTIAL.includes(key),
    }
  })
}

function conflictsOf({ trial }: Candidate): number {
  return trial.merged?.conflicts.length ?? 0
}

/** One page of the characters, so that the longest roster costs the window no more than a short one. */
export function importPreview(rules: RuleSet, files: Opened[], plan: Plan, wanted: number): ImportPreview {
  const { candidates, problems } = plan
  const pages = Math.max(1, Math.ceil(candidates.length / PAGE))
  const page = Math.min(wanted, pages - 1)
  const ticked = candidates.filter((candidate) => candidate.ticked)
  const matched = ticked.filter(({ match }) => match).length
  return {
    files: files.map(fileView),
    fields: fieldViews(rules, plan),
    rows: candidates.slice(page * PAGE, (page + 1) * PAGE).map((candidate) => previewRow(rules, candidate)),
    page,
    pages,
    counts: { all: candidates.length, added: ticked.length - matched, matched, problems: problems.length },
    conflicts: {
      count: sumBy(ticked, conflictsOf),
      page: Math.floor(
        Math.max(
          0,
          candidates.findIndex((one) => one.ticked && conflictsOf(one) > 0),
        ) / PAGE,
      ),
    },
    problems: problems.slice(0, MOST_LISTED).map((problem): PreviewProblem => {
      const { candidate, field = 'name' } = problem
      return {
        message: files.length > 1 ? problemText(problem) : problem.message,
        at: candidate && {
          page: Math.floor(candidates.indexOf(candidate) / PAGE),
          file: candidate.source.id,
          draft: candidate.draft.id,
          field,
        },
      }
    }),
  }
}
