import { isDeepStrictEqual } from 'node:util'
import type { StoredAction } from '../../api/actions'
import type { Change, Decision } from '../../api/corrections'
import { Problem } from '../../api/problem'
import { isAccount, type GameEvent } from '../../rules/core/world/events'
import type { World } from '../../rules/core/world/world'
import { CORRECTION } from '../../store/story'
import type { Campaign } from '../campaign'
import { applyEntry } from '../replay'
import { stream } from '../seeded-dice'
import { KeptIds, madeBy } from './ids'
import { OldStory } from './old-story'
import { planOf, type Plan, type Step } from './plan'
import { StepRunner, type Arbiter, type Ran, type Surroundings } from './run-step'

/** A step as it stands in the corrected story. */
export interface Played {
  step: Step
  action: StoredAction
  answers: Step['answers']
  events: GameEvent[]
  world: World
  /** Null if it was carried over without running. */
  ran: Ran | null
}

/** A step that was refused, or that the GM chose to leave out. */
export interface Contested {
  step: Step
  refusal: { message: string; overridable: boolean } | null
  decision: Decision | null
}

export interface Rerun extends Plan {
  played: Played[]
  /** One with no decision yet is left out, so that the GM can see them all at once. */
  contested: Contested[]
  /** The step at which it stopped for a die or a choice. */
  waiting: { step: Step; ran: Ran } | null
  world: World
}

function changesOf(events: readonly GameEvent[]): unknown {
  return JSON.parse(JSON.stringify(events.filter((event) => !isAccount(event))))
}

const PASSES_TURN = ['next-turn', 'delay', 'ready', 'act-now']

function passesTurn(action: StoredAction | undefined): boolean {
  return PASSES_TURN.includes(action?.command.type ?? '')
}

function attempt(
  step: Step,
  taken: StoredAction['taken'],
  world: World,
  around: Surroundings,
): { ran: Ran; contested?: Contested } {
  const runner = new StepRunner(step, taken, world, around)
  const ran = runner.run(step.action.override)
  if (ran.run.status !== 'refused') return { ran }
  const { code, message, overridable } = ran.run.refusal
  if (step.mark === 'corrected' || step.mark === 'inserted') throw new Problem(code, message, overridable)
  const decision = around.arbiter.decide(step, overridable)
  const forced = decision === 'anyway' ? runner.run(true) : ran
  if (forced.run.status !== 'refused')
    return {
      ran: forced,
      contested: { step, refusal: { message, overridable }, decision },
    }
  // Doing it anyway may meet a refusal that nobody can override.
  const { refusal } = forced.run
  const last = decision === 'anyway' ? around.arbiter.decide(step, false) : decision
  return {
    ran: forced,
    contested: { step, refusal, decision: last === 'drop' ? last : null },
  }
}

/** Plays the story again from a change, in memory. The same change and answers give the same story until the next action. */
export function rerun(campaign: Campaign, change: Change, arbiter: Arbiter): Rerun {
  if (campaign.question()) throw new Problem('action-open', 'Answer or cancel the open question first.')
  const plan = planOf(campaign, change)
  const replaced =
    plan.change.type === 'correct' || plan.change.type === 'strike' ? (plan.subject?.events ?? []) : []
  const around: Surroundings = {
    rules: campaign.rules,
    arbiter,
    ids: new KeptIds([...madeBy(replaced), ...plan.steps.flatMap(({ made }) => made)]),
    random: ({ id }, key) => stream(`${id}/${key}/${campaign.origin.seed}`, campaign.present.draws + 1),
  }
  const result: Rerun = {
    ...plan,
    played: [],
    contested: [],
    waiting: null,
    world: campaign.after(plan.base).world,
  }
  // While the change has altered nothing, later entries stand as written, even where a rule has been mended since.
  let unaltered = plan.change.type === 'strike' && replaced.every(isAccount)
  const oldStory = new OldStory(campaign.rules, plan.playedIn, plan.renamed)
  const struck = plan.change.type === 'strike' ? plan.subject : null
  if (struck) oldStory.pass(struck)
  let turnChanged = plan.change.type === 'bring-back' || passesTurn(struck?.action)
  for (const step of plan.steps) {
    const { old } = step
    oldStory.compare(result.world, turnChanged)
    const taken = old ? oldStory.pass(old) : undefined
    const own = step.mark === 'corrected' || step.mark === 'inserted'
    turnChanged = own && (passesTurn(step.action) || passesTurn(old?.action))
    if (old?.kind !== CORRECTION && arbiter.decide(step) === 'drop' && step.mark === 'brought-back') {
      result.contested.push({ step, refusal: null, decision: 'drop' })
      turnChanged = passesTurn(step.action)
      continue
    }
    if (old && (unaltered || old.kind === CORRECTION)) {
      result.world = applyEntry(result.world, old)
      result.played.push({ ...old, step, world: result.world, ran: null })
      continue
    }
    const { ran, contested } = attempt(step, taken, result.world, around)
    if (contested) result.contested.push(contested)
    if (ran.run.status === 'asking') return { ...result, waiting: { step, ran } }
    if (ran.run.status === 'refused') continue
    const { events, world } = ran.run
    const answers = ran.asked.map(({ key, answer, own }) => ({ answer, own, key }))
    result.played.push({ step, action: ran.completed, answers, events, world, ran })
    result.world = world
    if (own) unaltered = isDeepStrictEqual(changesOf(replaced), changesOf(events))
  }
  return result
}
