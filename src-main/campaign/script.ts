import { scriptLine, type ScriptLine } from '../api/actions'
import { messageOf, Problem } from '../api/problem'
import { validationMessage } from '../rules/core/basics/validation'
import { scriptedAnswers } from '../rules/core/engine/script'
import type { Entry } from '../store/entries'
import type { Campaign } from './campaign'
import type { Completer } from './completer'
import { isCorrection, runCorrection } from './corrections/script'
import { rollerOf, suggested } from './resolve'
import { loadTray } from './tray'

export interface ScriptReport {
  /** For each line, the entry that it made, undid or redid. */
  steps: { type: string; entry: Entry }[]
  warnings: string[]
}

function atLine<Value>(number: number, work: () => Value): Value {
  try {
    return work()
  } catch (error) {
    const problem = error instanceof Problem ? error : new Problem('bad-input', messageOf(error))
    const hint = problem.overridable ? ' Add "override": true to do it anyway.' : ''
    throw new Problem(problem.code, `Line ${number}: ${problem.message}${hint}`)
  }
}

function parseLine(text: string): ScriptLine {
  const parsed = scriptLine.safeParse(JSON.parse(text))
  if (!parsed.success) throw new Problem('bad-input', `${validationMessage(parsed.error)}.`)
  return parsed.data
}

/** Dice that the line does not give are rolled, and a choice that it does not give takes its suggestion. */
function runLine(
  campaign: Campaign,
  line: ScriptLine,
  { typed, complete }: { typed: boolean; complete: Completer },
  warn: (warning: string) => void,
): Entry | undefined {
  const { dice, choices, override, secret, roller, ...command } = line
  const [last] = campaign.present.recent
  if (command.type === 'undo') campaign.undo()
  else if (command.type === 'redo') campaign.redo()
  else if (isCorrection(line)) runCorrection(campaign, line, { typed, complete }, warn)
  else {
    const answers = scriptedAnswers(dice, choices, typed)
    campaign.act(
      {
        command: complete(command, campaign.world, undefined, override),
        override,
        secret,
        roller: roller ?? 'app',
      },
      {
        script(request) {
          const given = answers.next(request)
          if (given || request.kind === 'roll') {
            if (!given && roller && rollerOf({ command, roller }, request, campaign.world) !== 'app')
              throw new Problem('bad-answer', `No die is given for: ${request.label}.`)
            return given
          }
          return suggested(request, warn)
        },
      },
    )
    if (answers.unused() > 0) warn(`${answers.unused()} of its dice and choices were not needed`)
  }
  return command.type === 'undo' ? last : campaign.present.recent[0]
}

/** Runs JSON Lines as one transaction: if a line is refused, none of them happened. `typed` is how the journal marks its dice. */
export async function runScript(
  campaign: Campaign,
  text: string,
  { typed = true, complete = (command) => command }: { typed?: boolean; complete?: Completer } = {},
): Promise<ScriptReport> {
  const lines = text
    .split(/\r\n?|\n/)
    .flatMap((words, index) =>
      words.trim() ? [{ number: index + 1, line: atLine(index + 1, () => parseLine(words.trim())) }] : [],
    )
  if (text.includes('"roll-dice"')) await loadTray()
  const report: ScriptReport = { steps: [], warnings: [] }
  campaign.atomically(() => {
    for (const { number, line } of lines) {
      const entry = atLine(number, () =>
        runLine(campaign, line, { typed, complete }, (warning) =>
          report.warnings.push(`Line ${number}: ${warning}.`),
        ),
      )
      if (entry) report.steps.push({ type: line.type, entry })
    }
  })
  return report
}
