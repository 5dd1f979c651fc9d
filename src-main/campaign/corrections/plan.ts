import type { KeptAnswers, StoredAction } from '../../api/actions'
import { correction, type Change } from '../../api/corrections'
import { Problem } from '../../api/problem'
import type { World } from '../../rules/core/world/world'
import type { Entry } from '../../store/entries'
import { CORRECTION, oldestOfLatest, undoneWith } from '../../store/story'
import type { Campaign } from '../campaign'
import { applyEntry } from '../replay'
import { counterOf } from '../../rules/core/basics/ids'
import { madeBy, renamedValues, renamedWords, renumbering, type Made, type Renamed } from './ids'
import { handedOver } from './kept-answers'

/** How many of the latest actions can be corrected. */
export const REACH = 500

/** One action that is to run, with what it keeps from before. */
export interface Step {
  /** Its entry's id; 0 for an inserted action. */
  id: number
  old: Entry | null
  action: StoredAction
  answers: KeptAnswers
  made: Made[]
  /** Set where this correction changes it or puts it in. */
  mark: Entry['mark']
}

export interface Plan {
  change: Change
  /** The entry that the change is about; null for an insertion at the very start. */
  subject: Entry | null
  /** The last entry that stays as it is. */
  base: number
  steps: Step[]
  /** The world that the old steps began in. For play that is brought back, that is not the one after `base`. */
  playedIn: World
  /** The new ids of what is brought back. */
  renamed: Renamed
}

function stepOf(old: Entry): Step {
  return { id: old.id, old, action: old.action, answers: old.answers, made: madeBy(old.events), mark: null }
}

/** A live action that is recent enough. */
export function correctable({ store }: Campaign, id: number): Entry {
  const entry = store.has(id) ? store.entry(id) : null
  if (!entry?.live || entry.kind === CORRECTION)
    throw new Problem('no-entry', 'That entry is not an action of the story as it stands.')
  if (id < oldestOfLatest(store, REACH)) throw tooOld()
  return entry
}

function tooOld(): Problem {
  return new Problem('too-old', `Only the last ${REACH} actions can be corrected.`)
}

const lasting = (step: Step): Made[] => step.made.filter(({ id }) => counterOf(id) === '')

function renumbered(step: Step, names: Renamed): Step {
  const inWords = (text: string): string => renamedWords(text, names)
  return {
    ...step,
    action: renamedValues(step.action, names),
    answers: step.answers.map((one) => ({ ...renamedValues(one, names), key: inWords(one.key) })),
    made: lasting(step).map(({ id, traits }) => ({ id: inWords(id), traits: traits.map(inWords) })),
    mark: 'brought-back',
  }
}

/** The world after an entry that may itself be undone. */
function worldAfter(campaign: Campaign, id: number): World {
  const undone: Entry[] = []
  for (let entry; id > 0 && !(entry = campaign.store.entry(id)).live; id = entry.parent) undone.push(entry)
  return undone.reduceRight(applyEntry, campaign.after(id).world)
}

function broughtBack(campaign: Campaign, change: Change): Plan {
  const { store, present, world } = campaign
  const subject = store.has(change.entry) ? store.entry(change.entry) : null
  if (subject?.kind === CORRECTION && !subject.live) {
    const undone = correction.safeParse(subject.action.command).data?.change
    if (undone && undone.entry < subject.id) return planOf(campaign, undone)
  }
  const steps = undoneWith(store, change.entry).map((id) => stepOf(store.entry(id)))
  const first = steps[0]?.old
  if (!first) throw new Problem('no-entry', 'There is no undone play to bring back.')
  const renamed = renumbering(steps.flatMap(lasting), world.idsMade)
  return {
    change,
    subject: first,
    base: present.head,
    steps: steps.map((step) => renumbered(step, renamed)),
    playedIn: worldAfter(campaign, first.parent),
    renamed,
  }
}

/** Which actions run again for a change, and from where. */
export function planOf(campaign: Campaign, change: Change): Plan {
  if (change.type === 'bring-back') return broughtBack(campaign, change)
  const { store, present } = campaign
  const later = (): Step[] => [...store.between(change.entry, present.head)].map(stepOf)
  const from = (base: number): Pick<Plan, 'change' | 'base' | 'playedIn' | 'renamed'> => ({
    change,
    base,
    playedIn: campaign.after(base).world,
    renamed: new Map(),
  })
  if (change.type === 'insert') {
    if (change.entry === 0 && oldestOfLatest(store, REACH + 1) > 0) throw tooOld()
    const subject = change.entry === 0 ? null : correctable(campaign, change.entry)
    const step: Step = { id: 0, old: null, action: change.action, answers: [], made: [], mark: 'inserted' }
    return { ...from(change.entry), subject, steps: [step, ...later()] }
  }
  const subject = correctable(campaign, change.entry)
  if (change.type === 'strike') return { ...from(subject.parent), subject, steps: later() }
  const { action } = change
  const answers = handedOver(subject, action.command, campaign.after(subject.parent).world)
  const step: Step = { ...stepOf(subject), action, answers, mark: 'corrected' }
  return { ...from(subject.parent), subject, steps: [step, ...later()] }
}
