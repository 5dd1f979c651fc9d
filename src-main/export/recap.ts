import type { Account } from '../rules/core/world/events'
import { clockText, type Dated } from '../rules/time/dates'
import { chartOf, type Chart, type Timeline, type Track } from './chart'

type Tallied = Extract<Account, { type: 'tallied' }>
type When = Omit<Timeline['marks'][number], 'step'>
type Counted = Extract<Account, { type: 'counted' }>

/** `sums` adds up amounts, such as doses; the others count occasions. `listed` also tells each one. */
const TALLIES = {
  cast: { key: 'casts', label: 'Casts', sums: false, listed: false },
  backlash: { key: 'backlashes', label: 'Backlashes', sums: false, listed: false },
  surge: { key: 'surges', label: 'Surges', sums: false, listed: false },
  fos: { key: 'fosUsed', label: 'Fos used', sums: true, listed: false },
  overdraw: { key: 'overdraws', label: 'Overdraws', sums: false, listed: false },
  overcast: { key: 'overcasts', label: 'Overcasts', sums: false, listed: false },
  price: { key: 'prices', label: 'Prices', sums: false, listed: true },
  'lasting-harm': { key: 'lastingHarm', label: 'Lasting harm', sums: false, listed: true },
  xp: { key: 'xp', label: 'XP', sums: true, listed: false },
} as const satisfies Record<Tallied['what'], object>

type Counts = Record<(typeof TALLIES)[Tallied['what']]['key'], number>

/** The charted meters; true marks the second line of a chart. */
const METERS = new Map([
  ['source', false],
  ['strain', true],
  ['mana', false],
  ['reserve', true],
])

/** However long the game session, its recap stays this small. */
const MOST = { points: 400, charts: 24, items: 50 }

export interface Recap {
  /** From its first entry to its last, in game time; null with no entries. */
  span: string | null
  totals: Counts
  characters: ({ name: string } & Counts)[]
  /** The tallies that are not zero. */
  columns: { key: keyof Counts; label: string }[]
  lists: { label: string; items: string[] }[]
  charts: Chart[]
}

/** To the minute. */
export function spanText(dated: Dated, clocks: [number, number]): string {
  return [...new Set(clocks.map((clock) => clockText(dated, clock).slice(0, -3)))].join(' to ')
}

function noCounts(): Counts {
  return Object.fromEntries(Object.values(TALLIES).map(({ key }) => [key, 0])) as Counts
}

/** Keeps about one point to each of `MOST.points` equal parts of the axis so far, and always the newest. */
function plot<Point extends { step: number }>(points: Point[], point: Point): Point[] {
  points.push(point)
  if (points.length < 2 * MOST.points) return points
  const part = ({ step }: Point): number => Math.floor((step * MOST.points) / point.step)
  return points.filter(
    (one, index) => index === 0 || one === point || part(one) !== part(points[index + 1] ?? one),
  )
}

/** Takes a game session's entries one at a time. */
export class RecapBuilder {
  private clocks: [number, number] | null = null
  private readonly totals = noCounts()
  private readonly characters = new Map<string | null, Recap['characters'][number]>()
  private readonly told: Partial<Record<keyof Counts, string[]>> = {}
  private readonly casters = new Map<string | null, { name: string; tracks: Map<string, Track> }>()
  private readonly timeline: Timeline = { steps: 0, marks: [] }

  constructor(private readonly dated: Dated) {}

  add({ clock, round, events }: When & { events: readonly Account[] }): void {
    this.clocks = [this.clocks?.[0] ?? clock, clock]
    for (const event of events) {
      if (event.type === 'tallied') this.tally(event)
      if (event.type === 'counted') this.track(event, { clock, round })
    }
  }

  get recap(): Recap {
    const { totals, told, clocks, timeline } = this
    const happened = Object.values(TALLIES).filter(({ key }) => totals[key] !== 0)
    return {
      span: clocks && spanText(this.dated, clocks),
      totals,
      characters: [...this.characters.values()],
      columns: happened.map(({ key, label }) => ({ key, label })),
      lists: happened
        .filter(({ listed }) => listed)
        .map(({ key, label }) => {
          const more = totals[key] - MOST.items
          return { label, items: [...(told[key] ?? []), ...(more > 0 ? [`and ${more} more`] : [])] }
        }),
      charts: [...this.casters.values()].map(({ name, tracks }) =>
        chartOf(
          name,
          [...tracks.values()].sort((a, b) => Number(a.second) - Number(b.second)),
          timeline,
          this.dated,
        ),
      ),
    }
  }

  private tally({ who, name = 'Nobody', what, amount, text }: Tallied): void {
    const { key, sums, listed } = TALLIES[what]
    const character = this.characters.get(who) ?? { name, ...noCounts() }
    this.characters.set(who, Object.assign(character, { name }))
    character[key] += sums ? amount : 1
    this.totals[key] += sums ? amount : 1
    if (listed && this.totals[key] <= MOST.items) (this.told[key] ??= []).push(`${name}: ${text}`)
  }

  private track({ who, name = 'Nobody', meter, label, from, to }: Counted, when: When): void {
    const second = METERS.get(meter)
    if (second === undefined || (!this.casters.has(who) && this.casters.size >= MOST.charts)) return
    const tracks = this.casters.get(who)?.tracks ?? new Map<string, Track>()
    this.casters.set(who, { name, tracks })
    const track = tracks.get(meter) ?? { label, second, first: from, peak: from, points: [] }
    const step = ++this.timeline.steps
    this.timeline.marks = plot(this.timeline.marks, { step, ...when })
    tracks.set(meter, {
      ...track,
      peak: Math.max(track.peak, to),
      points: plot(track.points, { step, value: to }),
    })
  }
}

export function tableOf({ columns, characters, totals }: Recap): { head: string[]; rows: string[][] } {
  const everyone = characters.length > 1 ? [{ name: 'Everyone', ...totals }] : []
  return {
    head: ['Character', ...columns.map(({ label }) => label)],
    rows: [...characters, ...everyone].map((one) => [one.name, ...columns.map(({ key }) => `${one[key]}`)]),
  }
}
