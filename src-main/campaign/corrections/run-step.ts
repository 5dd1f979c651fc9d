import type { KeptAnswers, StoredAction } from '../../api/actions'
import type { Decision } from '../../api/corrections'
import { Problem } from '../../api/problem'
import type { Run } from '../../rules/core/engine/drive'
import { misfit, type Answer, type Request } from '../../rules/core/engine/requests'
import type { RuleSet } from '../../rules/core/engine/rule-set'
import type { World } from '../../rules/core/world/world'
import { appAnswer, rollerOf, runAction } from '../resolve'
import type { Random } from '../seeded-dice'
import { madeBy, matchIds, type IdSource, type KeptIds } from './ids'
import { calledBefore, resized, thrownForVictim } from './kept-answers'
import type { Step } from './plan'

type Given = Omit<KeptAnswers[number], 'key'>

/** Who settles what a correction leaves open: the GM in the window, or a script. */
export interface Arbiter {
  /** An answer in place of the kept one. */
  instead(step: Step, request: Request, key: string): Answer | null
  /** For a request that has no kept answer. With "roll" the app rolls; null leaves it to the action's own way. */
  anew(step: Step, request: Request, key: string): Answer | 'roll' | null
  /** Null if nothing is decided. `overridable` is undefined while the action has met no refusal. */
  decide(step: Step, overridable?: boolean): Decision | null
}

export interface Surroundings {
  rules: RuleSet
  arbiter: Arbiter
  ids: KeptIds
  random(step: Step, key: string): Random
}

export interface Ran {
  run: Run
  completed: StoredAction
  asked: (KeptAnswers[number] & { request: Request })[]
  /** What is missing, when `run` is asking: for a roll that has grown, only the added dice. */
  wanted: { request: Request; key: string } | null
}

function checked(request: Request, answer: Answer): Given {
  const problem = misfit(request, answer)
  if (problem) throw new Problem('bad-answer', `${request.label}: ${problem}.`)
  return { answer, own: true }
}

/** Runs one action again. It may be run more than once, and is given the same answers each time. */
export class StepRunner {
  private readonly kept: Map<string, Given>
  private readonly settled = new Map<string, Given>()
  /** Kept answers that have gone to a roll with another key. */
  private readonly lent = new Set<Given>()
  private wanted: Ran['wanted'] = null

  constructor(
    private readonly step: Step,
    private readonly taken: StoredAction['taken'],
    private readonly start: World,
    private readonly around: Surroundings,
  ) {
    this.kept = new Map(step.answers.map(({ key, answer, own }) => [key, { answer, own }]))
  }

  /** What it makes is known only once it has run, so if the old ids went to the wrong things it runs once more. */
  run(override: boolean | undefined): Ran {
    const { step, around } = this
    const first = this.runWith(override, around.ids.inOrder(step.made))
    if (first.run.status !== 'done' || step.made.length === 0) return first
    const made = madeBy(first.run.events)
    const ids = matchIds(step.made, made, step.mark === 'corrected')
    const old = new Set(step.made.map(({ id }) => id))
    const right = made.every(({ id }, index) => ids[index] === (old.has(id) ? id : null))
    return right ? first : this.runWith(override, around.ids.matched(ids))
  }

  private runWith(override: boolean | undefined, id: IdSource): Ran {
    const asked: Ran['asked'] = []
    const { run, completed } = runAction(
      { world: this.start, rules: this.around.rules },
      { ...this.step.action, override, taken: this.taken },
      {
        id,
        answer: (request, key, world) => {
          const known = this.settled.get(key)
          const given = known && !misfit(request, known.answer) ? known : this.answer(request, key, world)
          if (!given) return null
          this.settled.set(key, given)
          asked.push({ ...given, key, request })
          return given.answer
        },
      },
    )
    return { run, completed, asked, wanted: run.status === 'asking' ? this.wanted : null }
  }

  private answer(request: Request, key: string, world: World): Given | null {
    const instead = this.around.arbiter.instead(this.step, request, key)
    if (instead) return checked(request, instead)
    const kept = this.kept.get(key)
    if (kept && !misfit(request, kept.answer)) return kept
    const { old, answers } = this.step
    const unused =
      old?.action.taken === null
        ? answers.filter((one) => !this.settled.has(one.key) && !this.lent.has(one))
        : []
    const lent = thrownForVictim(unused, key)
    if (lent) {
      this.lent.add(lent)
      return lent
    }
    const called = request.kind === 'roll' && calledBefore(this.step.answers, request, key)
    if (called) return called
    const part = request.kind === 'roll' && !kept && resized(this.step.answers, request, key)
    if (!part) return this.fresh(request, key, world)
    const { faces, typed, own } = part
    const count = request.dice.count - faces.length
    if (count === 0) return { answer: { faces, typed }, own }
    const label = `${request.label}, besides the kept ${faces.join(', ')}`
    const more = this.fresh({ ...request, label, dice: { ...request.dice, count } }, `${key}|more`, world)
    // A total is called for the whole roll.
    if (!more || !('faces' in more.answer)) return more
    return {
      answer: { faces: [...faces, ...more.answer.faces], typed: typed && more.answer.typed },
      own: more.own,
    }
  }

  private fresh(request: Request, key: string, world: World): Given | null {
    const { step, around } = this
    const random = around.random(step, key)
    const tray = appAnswer(request, 'typed', random)
    if (tray) return { answer: tray, own: false }
    const given = around.arbiter.anew(step, request, key)
    if (given && given !== 'roll') return checked(request, given)
    const answer = appAnswer(request, given ? 'app' : rollerOf(step.action, request, world), random)
    this.wanted = { request, key }
    return answer && { answer, own: false }
  }
}
