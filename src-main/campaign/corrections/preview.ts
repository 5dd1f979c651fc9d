import type { Correction, Doubt, Preview } from '../../api/corrections'
import { entryText } from '../../rules/core/journal/lines'
import { misfit, type Answer, type Request } from '../../rules/core/engine/requests'
import { clockText, type Dated } from '../../rules/time/dates'
import { CORRECTION } from '../../store/story'
import type { Campaign } from '../campaign'
import { typedAnswer } from '../resolve'
import { questionView } from '../views/play'
import { commitCorrection } from './commit'
import { differencesOf } from './differences'
import { flipsOf } from './flips'
import type { Step } from './plan'
import { rerun, type Rerun } from './rerun'
import type { Arbiter } from './run-step'

/** What the GM has said in the window. */
function arbiterOf({ replies, decisions }: Correction): Arbiter {
  const said = new Map(replies.map((one) => [`${one.entry} ${one.key}`, one]))
  const decided = new Map(decisions.map(({ entry, decision }) => [entry, decision]))
  const rollsTheRest = replies.some(({ reply }) => reply.type === 'roll-the-rest')
  function typed({ id }: Step, request: Request, key: string): Answer | null {
    const one = said.get(`${id} ${key}`)
    const answer = one && typedAnswer(one.reply, request)
    // A later reply may have changed what an earlier one was about. Only the latest is held to its question.
    return answer && (one === replies.at(-1) || !misfit(request, answer)) ? answer : null
  }
  return {
    instead: typed,
    anew: (step, request, key) =>
      typed(step, request, key) ??
      (rollsTheRest || said.get(`${step.id} ${key}`)?.reply.type === 'roll-this' ? 'roll' : null),
    decide: ({ id }) => decided.get(id) ?? null,
  }
}

function doubtsOf({ steps, contested }: Rerun, dated: Dated): Doubt[] {
  const byStep = new Map(contested.map((one) => [one.step, one]))
  return steps.flatMap((step) => {
    const { refusal = null, decision = null } = byStep.get(step) ?? {}
    if (!step.old || (!refusal && step.mark !== 'brought-back')) return []
    return {
      entry: step.id,
      title: step.old.title,
      time: clockText(dated, step.old.clock),
      refusal,
      decision,
    }
  })
}

/** What a correction would do. It changes nothing. */
export function previewCorrection(campaign: Campaign, correction: Correction): Preview {
  const story = rerun(campaign, correction.change, arbiterOf(correction))
  const { steps, played, waiting } = story
  const own = ({ mark }: Step): boolean => mark === 'corrected' || mark === 'inserted'
  const later = steps.filter((step) => !own(step) && step.old?.kind !== CORRECTION).length
  const empty = { question: null, told: null, answers: [], later, doubts: [], flips: [], differences: [] }
  if (waiting?.ran.wanted) {
    const question = questionView(
      { ...waiting.ran.run, ...waiting.ran.wanted, action: waiting.step.action },
      correction.replies.length > 0,
    )
    return { ...empty, question: { ...question, entry: waiting.step.id } }
  }
  const changed = played.find(({ step }) => own(step))
  return {
    ...empty,
    told: changed ? entryText(changed.events) : null,
    answers:
      changed?.ran?.asked.map(({ key, request, answer }) => ({
        ...questionView({ ...changed, key, request, events: [] }, false),
        entry: changed.step.id,
        answer,
      })) ?? [],
    doubts: doubtsOf(story, campaign.world),
    flips: flipsOf(played),
    differences: differencesOf(campaign.rules, campaign.world, story.world),
  }
}

/** Does what the preview showed, with the same dice. */
export function makeCorrection(campaign: Campaign, correction: Correction): void {
  const { change, replies, decisions } = correction
  commitCorrection(campaign, rerun(campaign, change, arbiterOf(correction)), { replies, decisions })
}
