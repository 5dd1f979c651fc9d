import { capitalised } from '../../core/basics/words'
import { say } from '../../core/engine/narrate'
import { context, type Rule } from '../../core/engine/rule'
import { orElse, phrase } from '../../core/journal/phrase'
import type { Creature } from '../../core/world/world'
import { beginEffect } from '../../effects/effects'
import { immunityToManeuver, knockProne, maneuverCheck } from '../../pathfinder/attacks/maneuvers/check'
import { deliver, tookHold } from '../../resolver/deliver'
import { flatDc } from '../../resolver/delivery'
import { recurring } from '../../resolver/lasting'
import { damageOutcomes } from '../../resolver/outcome'
import { ROUND } from '../../time/duration'
import { character, type Character } from '../sheet'
import type { Kind } from './consequence'
import { drawLots, fromRow, lastingOf, levelDc, radiusOf, within, type Scene } from './scene'

const ENERGIES = ['acid', 'cold', 'electricity', 'fire'] as const
const DIRECTIONS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west']

/** Whoever gets clear is taken out of its zone. */
export function* energyStorm(scene: Scene, { perLevel, dc }: Kind<'storm'>): Rule {
  const { who, level } = scene
  const [type = 'fire'] = yield* drawLots(who, 'Which energy', ENERGIES, 1)
  const name = `${capitalised(type)} storm`
  const feet = radiusOf(scene, {})
  const amount = perLevel * level
  const targets = (yield* within(scene, name, feet)).map(({ id }) => id)
  const outcomes = damageOutcomes([{ amount, type }])
  yield* beginEffect({
    label: `${name} (${feet} ft)`,
    kind: 'zone',
    source: who,
    targets,
    lasts: level * ROUND,
    note: `${amount} ${type} damage each round; Reflex DC ${dc} for half.`,
    tick: recurring(
      fromRow(scene, name, [], { tags: ['area'], save: 'ref', dc: flatDc(dc), half: true, outcomes }),
    ),
  })
}

/** Those who fail a Will save against it. */
function* failing(scene: Scene, name: string, caught: Character[], tags: string[]): Rule<Creature[]> {
  const { results } = yield* deliver(
    fromRow(
      scene,
      name,
      caught.map(({ id }) => id),
      { save: 'will', dc: levelDc(scene), tags },
    ),
  )
  return results.filter(({ fate }) => fate === 'fails').map(({ target }) => target)
}

export function* tripStorm(scene: Scene, row: Kind<'trip'>): Rule {
  for (const { id, name } of yield* within(scene, 'Telekinetic trip', radiusOf(scene, row))) {
    if (immunityToManeuver(yield* context(), yield* character(id), 'trip')) {
      yield* say(`${name} is immune to trip`, { who: id })
      continue
    }
    const attempt = { who: null, target: id, label: `Trip against ${name}`, parts: levelDc(scene) }
    if (!(yield* maneuverCheck({ ...attempt, kind: 'trip' })).won) continue
    yield* knockProne(id, scene.who)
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
  const dice = Math.min(20, Math.floor(level / 2))
  const fall = fromRow(scene, 'Pit', [victim.id], { tags: ['fall'] })
  const passed = !tookHold(yield* deliver({ ...fall, save: 'ref', dc: levelDc(scene), half: dice > 0 }))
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
  if (passed || dice === 0) return
  yield* deliver({
    ...fall,
    who: victim.id,
    purpose: 'fall',
    outcomes: [{ kind: 'damage', amount: `${dice}d6` }],
  })
}

export function* teleportStorm(scene: Scene): Rule {
  const feet = radiusOf(scene, {})
  const name = 'Teleportation storm'
  const moved = yield* failing(scene, name, yield* within(scene, name, feet), ['area', 'teleportation'])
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
  const failed = yield* failing(scene, 'Minds swap', yield* twoAtRandom(scene, 'Minds swap'), ['necromancy'])
  const targets = failed.map(({ id }) => id)
  if (failed.length === 2) yield* beginEffect({ label: 'Minds swapped', targets, lasts: scene.level * ROUND })
  else if (failed.length === 0) yield* say('Every mind stays where it is')
  else
    yield* deliver(
      fromRow(scene, 'Stunned', targets, {
        outcomes: [lastingOf({ condition: 'stunned', lasts: '1d4 rounds' })],
      }),
    )
}
