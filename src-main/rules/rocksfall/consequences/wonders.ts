import { orElse, phrase } from '../../core/journal/phrase'
import { now, report, type Rule } from '../../core/engine/rule'
import type { TriggerRule } from '../../core/engine/rule-set'
import { say } from '../../core/engine/narrate'
import { d } from '../../core/basics/dice'
import { roll } from '../../dice/roll'
import { beginEffect } from '../../effects/effects'
import { hurt } from '../../pathfinder/health/damage'
import { couldKill } from '../../pathfinder/health/dying'
import { needDefence, resists, savingThrow } from '../../pathfinder/stats/saves'
import { total } from '../../pathfinder/stats/totals'
import { ROUND } from '../../time/duration'
import { character, type Character, type Sheet } from '../sheet'
import type { TriggerOf } from '../stored'
import type { Kind } from './consequence'
import { drawLots, levelDc, radiusOf, timeOf, within, type Scene } from './scene'

const ENERGIES = ['Acid', 'Cold', 'Electricity', 'Fire']
const DIRECTIONS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west']

/** Each victim has a tick of their own, to be ended when they get clear. */
export function* energyStorm(scene: Scene, { perLevel, dc }: Kind<'storm'>): Rule {
  const { who, level } = scene
  const [energy] = yield* drawLots(who, 'Which energy', ENERGIES, 1)
  const label = `${energy} storm`
  const feet = radiusOf(scene, {})
  const damage = perLevel * level
  const note = `${damage} damage each round; Reflex DC ${dc} for half.`
  const inside = yield* within(scene, label, feet)
  yield* beginEffect({
    label: `${label} (${feet} ft)`,
    kind: 'zone',
    source: who,
    lasts: level * ROUND,
    note,
  })
  for (const { id } of inside) {
    const tick = { trigger: { type: 'storm', who: id, damage, dc }, lethal: true, times: level } as const
    yield* beginEffect({
      label: `In the ${label.toLowerCase()}`,
      targets: [id],
      source: who,
      note,
      until: 'or until they get clear',
      tick,
    })
  }
}

export const stormTick: TriggerRule<TriggerOf<'storm'>, Sheet> = {
  *run({ who, damage, dc }): Rule {
    yield* say(`The storm lashes ${(yield* character(who)).name}`, { who, tone: 'warn' })
    const { passed } = yield* savingThrow(who, 'ref', [{ label: 'base', amount: dc }])
    yield* hurt(who, { amount: passed ? Math.floor(damage / 2) : damage })
    yield* report({ kind: 'cascade', who })
  },
  fatal: ({ who, damage }, world) => couldKill(world, who, damage),
}

export function* tripStorm(scene: Scene, row: Kind<'trip'>): Rule {
  for (const { id, name } of yield* within(scene, 'Telekinetic trip', radiusOf(scene, row))) {
    const target = yield* needDefence(id, 'cmd')
    const dc = total(yield* now(), target, 'cmd') ?? []
    const { passed } = yield* roll({
      who: id,
      purpose: 'trip',
      label: `Trip against ${name}`,
      dice: d(20),
      parts: levelDc(scene),
      dc,
    })
    if (!passed) continue
    yield* beginEffect({ label: 'Prone', targets: [id], conditions: ['prone'], until: 'until they stand' })
    const note = 'Getting out a stowed item takes a full round.'
    yield* beginEffect({
      label: 'Gear tangled',
      targets: [id],
      note,
      until: 'until a minute is spent sorting it',
    })
  }
}

/** As create pit: a Reflex save to jump clear, 1d6 for each 10 ft of the fall, and a round more than the level. */
export function* openPit(scene: Scene): Rule {
  const { who, level } = scene
  const [victim] = yield* drawLots(
    who,
    'Drawing lots',
    yield* within(scene, 'Pit', radiusOf(scene, {}), true),
    1,
  )
  if (!victim) return
  const dice = d(6, Math.min(20, Math.floor(level / 2)))
  const passed =
    dice.count > 0
      ? (yield* savingThrow(victim.id, 'ref', levelDc(scene))).passed
      : yield* resists(victim.id, 'ref', levelDc(scene))
  yield* say(`${victim.name} ${passed ? 'jumps clear' : 'falls in'}`, { who: victim.id })
  const targets = passed ? [] : [victim.id]
  yield* beginEffect({
    label: `Pit (${5 * level} ft deep)`,
    kind: 'zone',
    source: who,
    targets,
    lasts: (level + 1) * ROUND,
    ruling: 'no-duration',
  })
  if (passed || dice.count === 0) return
  const fall = yield* roll({ who: victim.id, purpose: 'fall', label: 'Falling damage', dice })
  yield* hurt(victim.id, { amount: fall.total })
}

export function* teleportStorm(scene: Scene): Rule {
  const feet = radiusOf(scene, {})
  const moved: Character[] = []
  for (const one of yield* within(scene, 'Teleportation storm', feet))
    if (!(yield* resists(one.id, 'will', levelDc(scene)))) moved.push(one)
  const [first, ...rest] = moved
  if (!first) return yield* say('Nobody is moved')
  if (rest.length === 0) {
    const [direction] = yield* drawLots(scene.who, 'Which way', DIRECTIONS, 1)
    return yield* say(`${first.name} is thrown ${feet} ft ${direction}`, { who: first.id })
  }
  // One ring through them all, so that nobody stays put.
  const ring = [first, ...(yield* drawLots(scene.who, 'Whose place', rest, rest.length))]
  for (const [index, { id, name }] of ring.entries())
    yield* say(phrase`${name} appears where ${orElse(ring[index + 1] ?? first, 'nobody')} stood`, { who: id })
}

export function* twoAtRandom(scene: Scene, what: string): Rule<Character[]> {
  return yield* drawLots(scene.who, 'Drawing lots', yield* within(scene, what, radiusOf(scene, {}), true), 2)
}

export function* mindSwap(scene: Scene): Rule {
  const failed: Character[] = []
  for (const one of yield* twoAtRandom(scene, 'Minds swap'))
    if (!(yield* resists(one.id, 'will', levelDc(scene)))) failed.push(one)
  const targets = failed.map(({ id }) => id)
  if (failed.length === 2) yield* beginEffect({ label: 'Minds swapped', targets, lasts: scene.level * ROUND })
  else if (failed.length === 0) yield* say('Every mind stays where it is')
  else
    yield* beginEffect({
      label: 'Stunned',
      targets,
      conditions: ['stunned'],
      lasts: yield* timeOf(scene, '1d4 rounds'),
    })
}
