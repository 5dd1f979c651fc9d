import { z } from 'zod'
import { scriptLine, type Action, type ScriptLine } from '../../api/actions'
import type { Change } from '../../api/corrections'
import { Problem } from '../../api/problem'
import { validationMessage } from '../../rules/core/basics/validation'
import { scriptedAnswers } from '../../rules/core/engine/script'
import { plural } from '../../rules/core/basics/words'
import type { Entry } from '../../store/entries'
import { latestSession } from '../../store/journal-sessions'
import { countInSession, fromSessionEnd } from '../../store/story'
import type { Campaign } from '../campaign'
import type { Completer } from '../completer'
import { suggested } from '../resolve'
import { commitCorrection } from './commit'
import { completeChange } from './complete-change'
import type { Step } from './plan'
import { rerun, type Rerun } from './rerun'
import { setAside } from './set-aside'

const common = {
  /** The game session that the entry's number is counted in. The latest, if it is left out. */
  session: z.int().min(1).optional(),
  /** Leave out the later actions that are now refused. */
  drop: z.boolean().default(false),
}
const number = z.int().min(1)

const correctionCommand = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('correct'), entry: number, to: scriptLine, ...common }),
  z.strictObject({ type: z.literal('strike'), entry: number, ...common }),
  z.strictObject({ type: z.literal('insert'), after: z.int().min(0), action: scriptLine, ...common }),
  z.strictObject({ type: z.literal('bring-back'), drop: common.drop }),
])
type CorrectionCommand = z.infer<typeof correctionCommand>

export function isCorrection({ type }: ScriptLine): boolean {
  return correctionCommand.options.some(({ shape }) => shape.type.value === type)
}

/** Entries are numbered from 1 in each game session, as in the GM's JSON export. */
function numbered({ store }: Campaign, wanted: number, session = latestSession(store)): Entry {
  const count = countInSession(store, session)
  const id = wanted <= count ? fromSessionEnd(store, session, count - wanted) : undefined
  if (id !== undefined) return store.entry(id)
  throw new Problem(
    'no-entry',
    `Game session ${session} has ${plural(count, 'entry', 'entries')}, so none is number ${wanted}. Add "session" to name another.`,
  )
}

/** What a correction leaves unsaid about its action stays as it was: a secret stays secret. */
function actionOf(carried: ScriptLine, line: ScriptLine, old?: Action): Action {
  const { dice: _dice, choices: _choices, override, secret, roller, ...command } = carried
  return {
    command,
    override: override ?? line.override ?? old?.override,
    secret: secret ?? line.secret ?? old?.secret,
    roller: roller ?? (old ? old.roller : 'app'),
  }
}

function changeOf(campaign: Campaign, command: CorrectionCommand, line: ScriptLine): Change {
  if (command.type === 'bring-back') {
    const undone = campaign.present.redo ?? setAside(campaign)
    return { type: 'bring-back', entry: undone?.id ?? 0 }
  }
  if (command.type === 'insert') {
    const action = actionOf(command.action, line)
    if (command.after > 0)
      return { type: 'insert', entry: numbered(campaign, command.after, command.session).id, action }
    const first = numbered(campaign, 1, command.session)
    const [before] = first.session > 1 ? [fromSessionEnd(campaign.store, first.session - 1, 0)] : []
    return { type: 'insert', entry: before ?? 0, action }
  }
  const { id, action } = numbered(campaign, command.entry, command.session)
  return command.type === 'strike'
    ? { type: 'strike', entry: id }
    : { type: 'correct', entry: id, action: actionOf(command.to, line, action) }
}

function nameOf({ store }: Campaign, { old }: Step): string {
  if (!old) return 'the inserted action'
  if (!old.live) return `“${old.title}”`
  return `entry ${countInSession(store, old.session, old.id)} of game session ${old.session} (${old.title})`
}

function refuseUnsettled(campaign: Campaign, { waiting, contested }: Rerun): void {
  const open = contested.find(({ decision }) => !decision)
  if (open?.refusal) {
    const { message, overridable } = open.refusal
    const what = `After that change, ${nameOf(campaign, open.step)} is refused: ${message}`
    throw new Problem('later-refused', `${what} Add "drop": true to leave it out.`, overridable)
  }
  if (!waiting) return
  throw new Problem(
    'bad-answer',
    `No die is given for: ${waiting.ran.wanted?.request.label}, in ${nameOf(campaign, waiting.step)}, whose dice are typed. Give it in "dice", or add "roller": "app".`,
  )
}

/**
 * The dice and choices of the carried command take the place of its kept ones. Those of the line itself go, in order,
 * to whatever is newly needed.
 */
export function runCorrection(
  campaign: Campaign,
  line: ScriptLine,
  { typed, complete }: { typed: boolean; complete: Completer },
  warn: (warning: string) => void,
): void {
  const { dice, choices, override, secret: _secret, roller, ...rest } = line
  const { data: command, error } = correctionCommand.safeParse(rest)
  if (!command)
    throw new Problem('bad-input', `Cannot ${line.type.replace('-', ' ')}: ${validationMessage(error)}.`)
  const carried = command.type === 'correct' ? command.to : command.type === 'insert' ? command.action : null
  const own = scriptedAnswers(carried?.dice ?? [], carried?.choices ?? [], typed)
  const spare = scriptedAnswers(dice, choices, typed)
  const change = completeChange(campaign, changeOf(campaign, command, line), complete)
  const story = rerun(campaign, change, {
    instead: ({ mark }, request) => (mark === 'corrected' || mark === 'inserted' ? own.next(request) : null),
    anew(_step, request) {
      const given = spare.next(request)
      if (given) return given
      if (request.kind === 'choice') return suggested(request, warn)
      if (roller === 'typed') throw new Problem('bad-answer', `No die is given for: ${request.label}.`)
      return roller === 'app' ? 'roll' : null
    },
    decide(_step, overridable) {
      if (overridable === undefined) return null
      return override && overridable ? 'anyway' : command.drop ? 'drop' : null
    },
  })
  refuseUnsettled(campaign, story)
  commitCorrection(campaign, story)
  const unused = own.unused() + spare.unused()
  if (unused > 0) warn(`${unused} of its dice and choices were not needed`)
}
