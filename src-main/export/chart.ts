import { whenText, type Dated } from '../rules/time/dates'

/** One number of one caster over a game session. */
export interface Track {
  label: string
  second: boolean
  first: number
  peak: number
  points: { step: number; value: number }[]
}

/**
 * The axis that all of a game session's charts share. It moves one step for each change, not for each second,
 * so that a fight is as legible as a night's rest. `marks` give the game time at some of the steps.
 */
export interface Timeline {
  steps: number
  marks: { step: number; clock: number; round: number | null }[]
}

/** Geometry only: the window and the exported page each draw it with their own colours. */
export interface Chart {
  name: string
  /** The chart in words. */
  description: string
  viewBox: string
  grid: string
  labels: { x: number; y: number; anchor: 'start' | 'middle' | 'end'; text: string }[]
  series: { label: string; second: boolean; path: string }[]
}

const WIDTH = 360
/** Longer dates leave room for only the first and the last. */
const LETTERS_FOR_THREE = 19
const HEIGHT = 104
const PLOT = { left: 26, right: WIDTH - 4, top: 7, bottom: HEIGHT - 20 }

const tenths = (value: number): number => Math.round(value * 10) / 10

function markText({ clock, round }: Timeline['marks'][number], { calendar }: Dated): string {
  return whenText({ calendar, clock }, clock) + (round ? ` R${round}` : '')
}

function timeLabels({ steps, marks }: Timeline, dated: Dated): Chart['labels'] {
  const places = [
    { anchor: 'start', x: PLOT.left, mark: marks.at(0) },
    { anchor: 'middle', x: (PLOT.left + PLOT.right) / 2, mark: marks.find(({ step }) => step > steps / 2) },
    { anchor: 'end', x: PLOT.right, mark: marks.at(-1) },
  ] as const
  const labels = places.flatMap(({ anchor, x, mark }) =>
    mark ? [{ anchor, x, y: HEIGHT - 5, text: markText(mark, dated) }] : [],
  )
  const crowded = labels.some(({ text }) => text.length > LETTERS_FOR_THREE)
  return labels.filter(({ anchor }) => !crowded || anchor !== 'middle')
}

export function chartOf(name: string, tracks: Track[], timeline: Timeline, dated: Dated): Chart {
  const top = 2 * Math.ceil(Math.max(1, ...tracks.map(({ peak }) => peak)) / 2)
  const x = (step: number): number =>
    tenths(PLOT.left + ((PLOT.right - PLOT.left) * step) / (timeline.steps + 1))
  const y = (value: number): number =>
    tenths(PLOT.bottom - ((PLOT.bottom - PLOT.top) * Math.max(0, value)) / top)
  const levels = [0, top / 2, top]
  const story = tracks.map(
    ({ label, first, peak, points }) => `${label} from ${first} to ${points.at(-1)?.value}, at most ${peak}`,
  )
  return {
    name,
    description: `${name}: ${story.join('; ')}`,
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    grid: levels.map((level) => `M${PLOT.left} ${y(level)}H${PLOT.right}`).join(''),
    labels: [
      ...levels.map((level) => ({
        x: PLOT.left - 5,
        y: y(level) + 3.5,
        anchor: 'end' as const,
        text: `${level}`,
      })),
      ...timeLabels(timeline, dated),
    ],
    series: tracks.map(({ label, second, first, points }) => ({
      label,
      second,
      path: `M${PLOT.left} ${y(first)}${points.map(({ step, value }) => `H${x(step)}V${y(value)}`).join('')}H${PLOT.right}`,
    })),
  }
}
