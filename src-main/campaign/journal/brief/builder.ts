import type { Brief, Scene } from '../../../export/brief'
import { spanText } from '../../../export/recap'
import { playersWorld } from '../../../rules/core/engine/players-world'
import { listed } from '../../../rules/core/basics/words'
import type { Effect, World } from '../../../rules/core/world/world'
import { effectsOn } from '../../../rules/effects/effects'
import { party } from '../../../rules/creatures/creatures'
import { DAY } from '../../../rules/time/duration'
import { runningFight } from '../../../rules/time/moment'
import { FightRecord } from './fight-record'
import { momentsOf, type Moment, type Step } from './moments'
import type { Dated } from '../../../rules/time/dates'

/** However long the game session, its account has no more lines than this. */
const MOST_LINES = 500
const FEW_LINES = 8

/** What will still be there when play goes on, unless somebody cures it. */
function lingers(world: World, { kind, conditions, ends }: Effect): boolean {
  const hinders = kind === 'condition' || conditions.length > 0
  return kind === 'affliction' || (hinders && (!ends || ends.seconds - world.clock >= DAY))
}

/** Takes a game session's entries one at a time, and tells them for one reader. */
export class BriefBuilder {
  private readonly scenes: { fight: FightRecord | null; lines: string[] }[] = []
  private readonly fights = new Map<string, { fight: FightRecord; lines: string[] }>()
  private began: number | null = null
  private last: World | null = null
  private lines = 0
  private readonly minor = new Set<string>()
  private readonly notes: string[] = []

  constructor(
    private readonly players: boolean,
    private readonly dated: Dated,
  ) {}

  add(step: Step): void {
    const { entry, before, after } = step
    this.began ??= entry.clock
    this.last = after
    let during: string[] | undefined
    const rewards: { lines: string[]; moments: Moment[] }[] = []
    const ended = before.fights.filter(({ id }) => !after.fights.some((one) => one.id === id))
    for (const fight of ended.filter(({ status }) => status !== 'prepared')) {
      const scene = this.sceneOf(fight.id, before)
      scene.fight.observe(step, before, fight)
      rewards.push({ lines: scene.lines, moments: scene.fight.end(step) })
      during = scene.lines
    }
    const running = runningFight(after)
    if (running) {
      const scene = this.sceneOf(running.id, before)
      scene.fight.observe(step, after, running)
      during = scene.lines
    }
    const moments = momentsOf(step)
    const ownNotes =
      entry.kind === 'note' && !this.players ? moments.filter(({ players }) => players === null) : []
    this.notes.push(...ownNotes.map(({ gm }) => gm))
    this.tell(moments, () => during ?? this.interlude(), ownNotes.length > 0)
    for (const { lines, moments } of rewards) this.tell(moments, () => lines, true)
  }

  get brief(): Brief {
    const { players, began, last } = this
    const scenes = this.scenes.map(({ fight, lines }, index): Scene => ({
      heading: fight?.heading(players) ?? (index > 0 ? 'Afterwards' : null),
      lead: fight?.lead(players) ?? null,
      lines,
    }))
    const closing = [
      ...(this.lines > MOST_LINES ? [`${this.lines - MOST_LINES} more lines are in the full log.`] : []),
      ...(last ? this.burdens(last) : []),
    ]
    return {
      span: began !== null && last ? spanText(this.dated, [began, last.clock]) : null,
      scenes:
        closing.length > 0 ? [...scenes, { heading: 'As things stand', lead: null, lines: closing }] : scenes,
    }
  }

  /** The story in a few lines: its fights, and the latest of what else mattered. The GM's own notes come apart. */
  get digest(): { lines: string[]; notes: string[] } {
    const { players, scenes, minor, notes } = this
    const all = scenes.flatMap(({ fight, lines }) => [
      ...(fight ? [{ text: fight.summary(players), fight }] : []),
      ...lines.filter((text) => !minor.has(text)).map((text) => ({ text, fight: null })),
    ])
    const kept = all.toSorted((a, b) => Number(!!a.fight) - Number(!!b.fight)).slice(-FEW_LINES)
    return { lines: all.filter((one) => kept.includes(one)).map(({ text }) => text), notes }
  }

  private sceneOf(id: string, before: World): { fight: FightRecord; lines: string[] } {
    const known = this.fights.get(id)
    if (known) return known
    const resumed = before.fights.some((one) => one.id === id && one.status !== 'prepared')
    const scene = { fight: new FightRecord(resumed), lines: [] }
    this.fights.set(id, scene)
    this.scenes.push(scene)
    return scene
  }

  private interlude(): string[] {
    const latest = this.scenes.at(-1)
    if (latest && !latest.fight) return latest.lines
    const lines: string[] = []
    this.scenes.push({ fight: null, lines })
    return lines
  }

  private tell(moments: Moment[], scene: () => string[], minor: boolean): void {
    for (const moment of moments) {
      const line = this.worded(moment)
      if (!line || ++this.lines > MOST_LINES) continue
      scene().push(line)
      if (minor || moment.minor) this.minor.add(line)
    }
  }

  private worded({ gm, players }: Moment): string | null {
    if (this.players) return players
    return players === null ? `${gm} (GM only)` : gm
  }

  private burdens(world: World): string[] {
    const theirs = playersWorld(world)
    const told = this.players ? theirs : world
    return party(told).flatMap((member) => {
      const labels = effectsOn(told, member.id)
        .filter((effect) => lingers(world, effect))
        .flatMap((effect) => {
          const seen = effectsOn(theirs, member.id).some(({ id }) => id === effect.id)
          return this.worded({ gm: effect.label, players: seen ? effect.label : null }) ?? []
        })
      return labels.length > 0 ? [`${member.name}: ${listed(labels)}.`] : []
    })
  }
}
