import { z } from 'zod'
import { targets } from '../../core/basics/values'
import { listed } from '../../core/basics/words'
import { say } from '../../core/engine/narrate'
import { emit, forbid, now, refuse } from '../../core/engine/rule'
import type { Rule } from '../../core/engine/steps'
import { phrase } from '../../core/journal/phrase'
import type { World } from '../../core/world/world'
import { creatures } from '../../creatures/creatures'
import { namesOf } from '../../creatures/names'
import { effectsOfKind } from '../../effects/effects'
import { cannotAct } from '../../pathfinder/stats/actions'
import { durationText } from '../../time/duration'
import type { Sheet } from '../sheet'

const MOST_WATCHES = 12

export const watchList = z.array(targets.min(1, 'needs somebody to keep it')).max(MOST_WATCHES)

/** So that whoever keeps one of its watches still sleeps for so many seconds. Each watch is whole seconds long. */
export function nightLength(sleep: number, { length }: readonly string[][]): number {
  return length > 0 ? length * Math.ceil(sleep / (length - 1)) : sleep
}

/** Last night's, less whoever cannot keep theirs now. */
export function usualWatches(world: World<Sheet>, resting?: readonly string[]): string[][] {
  const keeps = (who: string): boolean => {
    const one = world.creatures.find(({ id }) => id === who)
    if (!one || resting?.includes(who) === false) return false
    return cannotAct(world, one).length === 0 || effectsOfKind(world, who, 'sleeping').length > 0
  }
  const turns = (world.ruleData.watches?.turns ?? []).map((turn) => turn.filter(keeps))
  const kept = turns.filter((turn) => turn.length > 0)
  return kept.length > 1 ? kept : []
}

/** By id. */
export function* checkWatches(given: string[][], sitOut: readonly string[]): Rule<string[][]> {
  if (given.length === 1)
    yield* refuse(
      'bad-input',
      'One watch leaves nobody to take over. Give two or more, or let them sit the rest out.',
    )
  const awake = yield* creatures(sitOut)
  const turns: string[][] = []
  for (const turn of given) {
    const keepers = yield* creatures<Sheet>(turn)
    for (const one of keepers) {
      const reasons = cannotAct(yield* now(), one)
      if (awake.includes(one))
        yield* refuse('bad-input', `${one.name} cannot both keep a watch and sit the rest out.`)
      if (reasons.length > 0)
        yield* forbid('cannot-act', `${one.name} cannot keep a watch: ${listed(reasons).toLowerCase()}.`)
      if (turns.some((earlier) => earlier.includes(one.id)))
        yield* forbid('too-many', `${one.name} is on two watches, and would not get a night’s sleep.`)
    }
    turns.push(keepers.map(({ id }) => id))
  }
  return turns
}

/** A night without watches leaves their order as it was. */
export function* rememberWatches(turns: string[][]): Rule {
  const before = (yield* now()).ruleData.watches
  if (turns.length === 0 && !before?.kept) return
  const watches = { turns: turns.length > 0 ? turns : (before?.turns ?? []), kept: turns.length > 0 }
  yield* emit({ type: 'rule-data-changed', set: { watches } })
}

export function* tellWatches(turns: string[][], seconds: number): Rule {
  for (const [place, turn] of turns.entries())
    yield* say(phrase`Watch ${place + 1}, ${durationText(seconds)}: ${namesOf(yield* creatures(turn))}`, {
      ruling: 'watches',
    })
}
