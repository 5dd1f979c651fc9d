import type { KeptAnswers, OpenAction } from '../api/actions'
import { Problem } from '../api/problem'
import { dispatch } from '../rules/core/dispatch'
import { drive, type Run } from '../rules/core/drive'
import { misfit, type Answer, type Request } from '../rules/core/requests'
import { secretly } from '../rules/core/rule'
import type { RuleSet } from '../rules/core/rule-set'
import type { World } from '../rules/core/world'
import { TRAY } from '../rules/dice/tray'
import { throwDice, type Random } from './seeded-dice'
import { throwTray } from './tray'

export interface Sources {
  /** Null rolls nothing: the action only retraces the answers it has. */
  random: Random | null
  /** Answers from a script. */
  script?(request: Request): Answer | null
}

export interface Resolved {
  run: Run
  /** Those it used, in order. */
  used: KeptAnswers
  /** Those it has not come to. An open action holds on to them, so going back or correcting rerolls nothing. */
  spare: KeptAnswers
}

function isTray(request: Request): boolean {
  return request.purpose.startsWith(`${TRAY} `)
}

/** Runs an action from its start: kept answers first, then the script's, then the app's dice where they are its to roll. */
export function resolve(
  start: { world: World; rules: RuleSet },
  open: OpenAction,
  { random, script }: Sources,
): Resolved {
  const { command, override = false, secret, roller } = open.action
  const kept = new Map(open.answers.map((one) => [one.key, one]))
  const used: KeptAnswers = []

  function fresh(request: Request, world: World): { answer: Answer; own: boolean } | null {
    if (!random) return null
    if (isTray(request)) return { answer: { value: throwTray(request.label, random) }, own: false }
    const scripted = script?.(request)
    const problem = scripted && misfit(request, scripted)
    if (problem) throw new Problem('bad-answer', `${request.label}: ${problem}.`)
    if (scripted) return { answer: scripted, own: true }
    const whose = roller ?? world.creatures.find(({ id }) => id === request.who)?.roller ?? world.roller
    return request.kind === 'roll' && whose === 'app'
      ? { answer: { faces: throwDice(request.dice, random), typed: false }, own: false }
      : null
  }

  const run = drive(
    { ...start, override },
    secret ? secretly(dispatch(command), { effects: true }) : dispatch(command),
    {
      answer(request, key, world) {
        const old = kept.get(key)
        const given = old && !misfit(request, old.answer) ? old : fresh(request, world)
        if (given) used.push({ ...given, key })
        kept.delete(key)
        return given?.answer ?? null
      },
    },
  )
  return { run, used, spare: [...kept.values()] }
}
