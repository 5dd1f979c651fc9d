import type { Action, KeptAnswers } from '../../api/actions'
import { correction, type Change } from '../../api/corrections'
import { Problem } from '../../api/problem'
import type { World } from '../../rules/core/world/world'
import type { Entry } from '../../store/entries'
import { CORRECTION, oldestOfLatest, undoneWith } from '../../store/story'
import type { Campaign } from '../campaign'
import { counterOf } from '../../rules/core/basics/ids'
import { madeBy, renumbering, type Made } from './ids'
import { handedOver } from './kept-answers'

/** How many of the latest actions can be corrected. */
export const REACH = 500

/** One action that is to run, with what it keeps from before. */
export interface Step {
  /** Its entry's id; 0 for an inserted action. */
  id: number
  old: Entry | null
  action: Action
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

/** A whole value that is an id is renamed, and so is each word of a key or a trait. */
function renumbered(steps: Step[], { idsMade }: World): Step[] {
  const lasting = (step: Step): Made[] => step.made.filter(({ id }) => counterOf(id) === '')
  const names = renumbering(steps.flatMap(lasting), idsMade)
  const inWords = (text: string): string => text.replace(/\w+/g, (word) => names.get(word) ?? word)
  const inValues = <Value>(value: Value): Value =>
    JSON.parse(JSON.stringify(value), (key, inner) =>
      ['text', 'name', 'label', 'note'].includes(key) ? inner : (names.get(inner) ?? inner),
    )
  return steps.map((step) => ({
    ...step,
    action: inValues(step.action),
    answers: step.answers.map((one) => ({ ...inValues(one), key: inWords(one.key) })),
    made: lasting(step).map(({ id, traits }) => ({ id: inWords(id), traits: traits.map(inWords) })),
    mark: 'brought-back',
  }))
}

function broughtBack(campaign: Campaign, change: Change): Plan {
  const { store, present, world } = campaign
  const subject = store.has(change.entry) ? store.entry(change.entry) : null
  if (subject?.kind === CORRECTION && !subject.live) {
    const undone = correction.safeParse(subject.action.command).data?.change
    if (undone && undone.entry < subject.id) return planOf(campaign, undone)
  }
  const entries = undoneWith(store, change.entry)
    .slice(0, REACH)
    .map((id) => store.entry(id))
  if (entries.length === 0) throw new Problem('no-entry', 'There is no undone play to bring back.')
  return {
    change,
    subject: entries[0] ?? null,
    base: present.head,
    steps: renumbered(entries.map(stepOf), world),
  }
}

/** Which actions run again for a change, and from where. */
export function planOf(campaign: Campaign, change: Change): Plan {
  if (change.type === 'bring-back') return broughtBack(campaign, change)
  const { store, present } = campaign
  const later = (): Step[] => [...store.between(change.entry, present.head)].map(stepOf)
  if (change.type === 'insert') {
    if (change.entry === 0 && oldestOfLatest(store, REACH + 1) > 0) throw tooOld()
    const subject = change.entry === 0 ? null : correctable(campaign, change.entry)
    const step: Step = { id: 0, old: null, action: change.action, answers: [], made: [], mark: 'inserted' }
    return { change, subject, base: change.entry, steps: [step, ...later()] }
  }
  const subject = correctable(campaign, change.entry)
  if (change.type === 'strike') return { change, subject, base: subject.parent, steps: later() }
  const { action } = change
  const answers = handedOver(subject, action.command, campaign.after(subject.parent).world)
  const step: Step = { ...stepOf(subject), action, answers, mark: 'corrected' }
  return { change, subject, base: subject.parent, steps: [step, ...later()] }
}
