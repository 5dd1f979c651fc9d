import type { Action, KeptAnswers, OpenAction, StoredAction, Taken } from '../api/actions'
import type { Reply } from '../api/play'
import { Problem } from '../api/problem'
import type { Driver, Run } from '../rules/core/engine/drive'
import { perform } from '../rules/core/engine/perform'
import { callableAs, isPlayersRoll } from '../rules/core/engine/called'
import { misfit, type Answer, type ChoiceRequest, type Request } from '../rules/core/engine/requests'
import type { RuleSet } from '../rules/core/engine/rule-set'
import { readFace } from '../rules/core/engine/script'
import type { Roller } from '../rules/core/basics/values'
import type { World } from '../rules/core/world/world'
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
  completed: StoredAction
  /** Those it used, in order. */
  used: KeptAnswers
  /** Those it has not come to. An open action holds on to them, so going back rerolls nothing. */
  spare: KeptAnswers
}

/** `completed` is the action as it is to be stored, with what this run took from its surroundings. */
export function runAction(
  start: { world: World; rules: RuleSet },
  { taken: before, ...action }: StoredAction,
  driver: Driver,
): { run: Run; completed: StoredAction } {
  const { command, override = false, secret } = action
  const taken: Taken = {}
  const run = perform(
    { ...start, override, taken: before ?? undefined },
    command,
    { ...driver, taken: (key, value) => (taken[key] = value) },
    secret,
  )
  return { run, completed: Object.keys(taken).length > 0 ? { ...action, taken } : action }
}

/** Nobody calls a total for an NPC or a secret action unless the GM has asked for just that. */
export function rollerOf({ roller, secret }: Action, request: Request, world: World): Roller {
  const owner = world.creatures.find(({ id }) => id === request.who)
  const chosen = roller ?? owner?.roller ?? world.roller
  if (chosen !== 'called') return chosen
  const calls = (owner?.kind === 'pc' || owner?.roller === 'called') && !(secret && !roller)
  return calls && request.kind === 'roll' && isPlayersRoll(request) ? 'called' : 'app'
}

/** Answers an attack's damage with what was called along with it, unless it missed and the next swing has come. */
export function calledDamage(attack: Request, terms: number[]): Sources['script'] {
  let spent = false
  return (request) => {
    if (spent || request.kind !== 'roll' || request.who !== attack.who) return null
    const isDamage = callableAs(request) === 'damage'
    spent = isDamage || request.purpose === attack.purpose
    return isDamage ? { terms } : null
  }
}

function isTray(request: Request): boolean {
  return request.purpose.startsWith(`${TRAY} `)
}

/** Null for what is not the app's to answer. The dice tray always is. */
export function appAnswer(request: Request, roller: Roller, random: Random): Answer | null {
  if (isTray(request)) return { value: throwTray(request.label, random) }
  return request.kind === 'roll' && roller === 'app'
    ? { faces: throwDice(request.dice, random), typed: false }
    : null
}

/** Null for a reply that gives no answer itself. */
export function typedAnswer(reply: Reply, request: Request): Answer | null {
  if (reply.type === 'choice') return { value: reply.value }
  if (reply.type === 'total') return { terms: reply.terms, ...(reply.natural && { natural: reply.natural }) }
  if (reply.type !== 'faces') return null
  const sides = request.kind === 'roll' ? request.dice.sides : 0
  return { faces: reply.faces.map((face) => readFace(face, sides)), typed: true }
}

/** What a script takes for a choice that it does not give. */
export function suggested({ label, form }: ChoiceRequest, warn: (warning: string) => void): Answer {
  warn(`no choice is given for "${label}"; took ${JSON.stringify(form.suggested)}`)
  return { value: form.suggested }
}

/** Runs an action from its start: kept answers first, then the script's, then the app's dice where they are its to roll. */
export function resolve(
  start: { world: World; rules: RuleSet },
  { action, answers }: OpenAction,
  { random, script }: Sources,
): Resolved {
  const kept = new Map(answers.map((one) => [one.key, one]))
  const used: KeptAnswers = []

  function fresh(request: Request, world: World): { answer: Answer; own: boolean } | null {
    if (!random) return null
    const scripted = !isTray(request) && script?.(request)
    const problem = scripted && misfit(request, scripted)
    if (problem) throw new Problem('bad-answer', `${request.label}: ${problem}.`)
    if (scripted) return { answer: scripted, own: true }
    const answer = appAnswer(request, rollerOf(action, request, world), random)
    return answer && { answer, own: false }
  }

  const { run, completed } = runAction(start, action, {
    answer(request, key, world) {
      const old = kept.get(key)
      const given = old && !misfit(request, old.answer) ? old : fresh(request, world)
      if (given) used.push({ ...given, key })
      kept.delete(key)
      return given?.answer ?? null
    },
  })
  return { run, completed, used, spare: [...kept.values()] }
}
