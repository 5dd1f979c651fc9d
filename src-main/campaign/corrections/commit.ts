import { correction, type Correction } from '../../api/corrections'
import { Problem } from '../../api/problem'
import type { GameEvent } from '../../rules/core/world/events'
import { plural } from '../../rules/core/basics/words'
import type { Entry } from '../../store/entries'
import { copyPin } from '../../store/journal-pages'
import { CORRECTION, switchBranch } from '../../store/story'
import type { Campaign } from '../campaign'
import { appended, presentAt, type Present } from '../history'
import { differencesOf } from './differences'
import { flipsOf } from './flips'
import type { Rerun } from './rerun'

/** Of each sort, in the note that a correction leaves. */
const MOST_LINES = 12

function headingOf({ change, subject, played }: Rerun): string {
  const first = played[0]?.events.find((event) => event.type === 'titled')?.text
  switch (change.type) {
    case 'correct':
      return `Corrected: ${first}`
    case 'strike':
      return `Struck out: ${subject?.title}`
    case 'insert':
      return `Inserted: ${first}`
    case 'bring-back':
      return `Brought back: ${played.length === 1 ? first : plural(played.length, 'action')}`
  }
}

function some(lines: string[]): string[] {
  const more = lines.length - MOST_LINES
  return more > 0 ? [...lines.slice(0, MOST_LINES), `And ${more} more`] : lines
}

const firstOf = ({ id, original }: Entry): number => original ?? id

/**
 * The note of the last correction of this same action. The new note takes its place: if it were written again, each
 * correction would copy the notes of all the ones before.
 */
function earlierNote({ store }: Campaign, { change, subject, steps }: Rerun): Entry | null {
  if (change.type !== 'correct' || !subject) return null
  const found = steps.findLast(({ old }) => {
    const earlier = old?.kind === CORRECTION && correction.safeParse(old.action.command).data?.change
    return (
      earlier &&
      earlier.type === 'correct' &&
      store.has(earlier.entry) &&
      firstOf(store.entry(earlier.entry)) === firstOf(subject)
    )
  })
  return found?.old ?? null
}

const EARLIER = 'Earlier: '

/** What a note said, for the one that takes its place. */
function linesOf({ events }: Entry): string[] {
  return events
    .flatMap((event) => (event.type === 'said' ? event.text : []))
    .filter((text) => !/^And \d+ more$/.test(text))
    .map((text) => (text.startsWith(EARLIER) ? text : EARLIER + text))
}

/** For the GM alone: the players see only the corrected story. */
function noteOn({ rules, world }: Campaign, story: Rerun, earlier: Entry | null): GameEvent[] {
  const flips = flipsOf(story.played)
  const { change, subject } = story
  const flipped = flips.some(({ entry }) => entry === subject?.id)
  const retitled =
    change.type === 'correct' && !flipped && headingOf(story) !== `Corrected: ${subject?.title}`
  const lines = [
    retitled ? [`It was: ${subject?.title}`] : [],
    story.contested.map(
      ({ step, decision }) => `${decision === 'drop' ? 'Dropped' : 'Done anyway'}: ${step.old?.title}`,
    ),
    flips.map(
      ({ title, summary, was }) =>
        `${title}${summary && `. ${summary}`} (${was ? `was: ${was}` : 'went another way'})`,
    ),
    differencesOf(rules, world, story.world).map(
      ({ subject, label, from, to }) => `${subject}: ${label} ${from} → ${to}`,
    ),
    earlier ? linesOf(earlier) : [],
  ].flatMap(some)
  return [
    { type: 'titled', who: null, text: headingOf(story), audience: 'gm' },
    ...lines.map((text): GameEvent => ({ type: 'said', who: null, text, tone: 'plain', audience: 'gm' })),
  ]
}

/**
 * Writes the corrected story as a new branch, in one transaction. Its last entry is a note whose undo leads back to the
 * old head, so that one undo takes the whole of it back.
 */
export function commitCorrection(campaign: Campaign, story: Rerun, said?: Omit<Correction, 'change'>): void {
  const { store, origin } = campaign
  const { change, base, subject, played, contested, waiting, world } = story
  if (waiting || contested.some(({ decision }) => !decision))
    throw new Problem('undecided', 'The correction still has a question open.')
  if (change.type === 'bring-back' && played.length === 0)
    throw new Problem('no-change', 'Every action is left out, so there is nothing to bring back.')
  const earlier = earlierNote(campaign, story)
  const events = noteOn(campaign, story, earlier)
  const start = campaign.after(base)
  campaign.commit((from) => {
    switchBranch(store, from.head, base)
    let at: Present = { ...from, ...start, head: base, draws: from.draws + 1, recent: [] }
    for (const { step, ...done } of played) {
      const { old } = step
      if (old && old === earlier) continue
      at = appended(store, at, done, {
        undoTo: null,
        original: old && firstOf(old),
        mark: step.mark ?? old?.mark ?? null,
        // A game session's date is that of its last entry, and a correction weeks later must not move it.
        ...(change.type !== 'bring-back' && { writtenAt: (old ?? subject)?.writtenAt }),
      })
      if (old) copyPin(store, old.id, at.head)
    }
    const action = { command: { type: CORRECTION, ...said, change } }
    at = appended(
      store,
      at,
      { action, answers: [], events, world },
      { undoTo: from.head, original: earlier && firstOf(earlier) },
    )
    if (earlier) copyPin(store, earlier.id, at.head)
    return presentAt(store, origin, at, at.recent, { world, replayed: at.sinceSnapshot })
  })
}
