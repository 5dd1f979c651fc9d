import { z } from 'zod'
import { command } from '../../core/engine/command'
import { LIMITS } from '../../core/basics/limits'
import { forbid, refuse, type Rule } from '../../core/engine/rule'
import { say, title, verdict } from '../../core/engine/narrate'
import { count, name, who, whole } from '../../core/basics/values'
import { sameName } from '../../core/basics/words'
import type { SpellEntry } from '../../spells/spell-entry'
import { power } from '../character/mana'
import { changeSheet, character, MOST_LISTED, type Character, type Project } from '../character/sheet'
import { definition, entryToLearn, spellToLearn } from '../casting/learning'
import { knownSpell, learn } from '../casting/spellbook'

const POINTS_BY_POWER = [50, 100, 600, 1500, 3000, 5000]
const FISHING_OPTIONS = 3

export function projectCost({ method, baseCost, extraOptions }: Project): number {
  return method === 'focused' ? baseCost : Math.ceil((2 * baseCost) / 3) * (1 + extraOptions)
}

export function optionCount({ method, extraOptions }: Project): number {
  return method === 'focused' ? 1 : FISHING_OPTIONS + extraOptions
}

function* projectOf(ref: string, projectName: string): Rule<[Character, Project]> {
  const scholar = yield* character(ref)
  const found = scholar.sheet.projects.find((one) => sameName(one.name, projectName))
  return [
    scholar,
    found ?? (yield* refuse('no-project', `${scholar.name} is not researching "${projectName}".`)),
  ]
}

function* replace({ id, sheet }: Character, project: Project, by: Project | null): Rule {
  yield* changeSheet(id, { projects: sheet.projects.flatMap((one) => (one === project ? (by ?? []) : one)) })
}

function* tellProgress(scholar: Character, project: Project): Rule {
  const choice = project.method === 'fishing' ? `, for a choice of ${optionCount(project)}` : ''
  yield* say(`${project.points} of ${projectCost(project)} research points${choice}`, {
    who: scholar.id,
    ...(choice && { ruling: 'research' }),
  })
}

function* entryWithin(power: number, spellName: string, own?: SpellEntry): Rule<SpellEntry | undefined> {
  const entry = yield* entryToLearn(spellName, own)
  if (entry && entry.level > power)
    yield* forbid('too-weak', `${entry.name} needs research at Power ${entry.level} or more.`)
  return entry
}

/** One with an entry serves at every Power. Any other that is known at another Power stays, beside the new one. */
function* finish(scholar: Character, project: Project, spellName: string, own?: SpellEntry): Rule {
  const { power } = project
  const entry = yield* entryWithin(power, spellName, own)
  const taken = !entry && (knownSpell(scholar, spellName)?.power ?? power) !== power
  const suffix = ` (Power ${power})`
  const named = taken ? spellName.slice(0, LIMITS.name - suffix.length) + suffix : spellName
  yield* replace(scholar, project, null)
  yield* learn(scholar.id, yield* spellToLearn(scholar, named, entry, { power }))
  yield* verdict(`${named} joins their spells`, 'good', scholar.id)
}

export const researchCommands = [
  command(
    'start-research',
    {
      who,
      project: name,
      power,
      method: z.enum(['focused', 'fishing']).default('focused'),
      cost: count.min(1).optional(),
      definition,
    },
    function* (args): Rule {
      const scholar = yield* character(args.who)
      const { projects } = scholar.sheet
      const baseCost = args.cost ?? POINTS_BY_POWER[args.power]
      if (!baseCost)
        return yield* refuse(
          'no-cost',
          'The rules price research only up to Power 5. Give the cost in points.',
        )
      if (projects.some((one) => sameName(one.name, args.project)))
        yield* refuse('name-taken', `${scholar.name} is already researching ${args.project}.`)
      if (projects.length >= MOST_LISTED)
        yield* refuse('too-many', `${scholar.name} can have at most ${MOST_LISTED} projects.`)
      if (args.method === 'focused') yield* entryWithin(args.power, args.project, args.definition)
      const project = {
        name: args.project,
        power: args.power,
        method: args.method,
        baseCost,
        extraOptions: 0,
        points: 0,
      }
      yield* title(`${scholar.name} starts researching ${project.name}`, scholar.id)
      yield* changeSheet(scholar.id, { projects: [...projects, project] })
      yield* tellProgress(scholar, project)
    },
  ),
  command('research', { who, project: name, points: whole, definition }, function* (args): Rule {
    const [scholar, project] = yield* projectOf(args.who, args.project)
    const advanced = { ...project, points: Math.max(0, project.points + args.points) }
    yield* title(`${scholar.name} researches ${project.name}`, scholar.id)
    yield* tellProgress(scholar, advanced)
    const paid = advanced.points >= projectCost(project)
    if (paid && project.method === 'focused')
      return yield* finish(scholar, project, project.name, args.definition)
    yield* replace(scholar, project, advanced)
    if (paid)
      yield* verdict(`The GM offers ${optionCount(project)} spells to choose from`, 'good', scholar.id)
  }),
  command('buy-option', { who, project: name }, function* (args): Rule {
    const [scholar, project] = yield* projectOf(args.who, args.project)
    if (project.method !== 'fishing') yield* refuse('not-fishing', 'Only Go Fishing has options to buy.')
    const widened = { ...project, extraOptions: project.extraOptions + 1 }
    yield* title(`${scholar.name} seeks one more option for ${project.name}`, scholar.id)
    yield* replace(scholar, project, widened)
    yield* tellProgress(scholar, widened)
  }),
  command(
    'finish-research',
    { who, project: name, spell: name.optional(), definition },
    function* (args): Rule {
      const [scholar, project] = yield* projectOf(args.who, args.project)
      if (project.method === 'fishing' && !args.spell)
        yield* refuse('no-spell', 'Name the spell that was chosen.')
      yield* title(`${scholar.name} finishes researching ${project.name}`, scholar.id)
      const owed = projectCost(project) - project.points
      if (owed > 0) yield* forbid('unfinished', `${project.name} needs ${owed} more research points.`)
      yield* finish(scholar, project, args.spell ?? project.name, args.definition)
    },
  ),
  command('abandon-research', { who, project: name }, function* (args): Rule {
    const [scholar, project] = yield* projectOf(args.who, args.project)
    yield* title(`${scholar.name} abandons ${project.name}`, scholar.id)
    yield* replace(scholar, project, null)
  }),
] as const
