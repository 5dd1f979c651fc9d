import { d } from '../../core/basics/dice'
import type { Part } from '../../core/basics/values'
import { say } from '../../core/engine/narrate'
import { choose, now, type Rule } from '../../core/engine/rule'
import { phrase } from '../../core/journal/phrase'
import { namesOf } from '../../creatures/names'
import { roll } from '../../dice/roll'
import type { Delivery } from '../../resolver/delivery'
import type { Outcome } from '../../resolver/outcome'
import { rollDuration, spanWords, type Duration } from '../../time/duration'
import { runningFight } from '../../time/moment'
import type { Character, Sheet } from '../sheet'
import type { Landing } from '../stored'
import type { Kind } from './consequence'

/** One backlash or surge while its rows are being applied. */
export interface Scene {
  who: string
  level: number
  /** The other end of a rod of wonder. */
  target?: string
  spell?: Landing | null
}

export function* timeOf({ who, level }: Scene, lasts: Duration | undefined): Rule<number | null> {
  return lasts === undefined ? null : yield* rollDuration(lasts, who, level)
}

export function radiusOf(
  { level }: Scene,
  { feet, feetPerLevel }: { feet?: number; feetPerLevel?: number },
): number {
  return (feet ?? 0) + level * (feetPerLevel ?? (feet === undefined ? 5 : 0))
}

/** Those in the running fight, or else the party; and the caster either way. The party comes first, as on the cards. */
export function* bystanders({ who }: Scene): Rule<Character[]> {
  const world = yield* now<Sheet>()
  const slots = runningFight(world)?.slots
  return world.creatures
    .filter(
      ({ id, kind, status }) =>
        id === who ||
        (status === 'active' && (slots?.some(({ creature }) => creature === id) ?? kind === 'pc')),
    )
    .toSorted((a, b) => Number(a.kind === 'npc') - Number(b.kind === 'npc'))
}

/** The GM ticks who is affected. The caster and a rod's target, if candidates, are ticked to begin with. */
export function* askWho(
  scene: Scene,
  label: string,
  candidates: Character[],
  everyone = false,
): Rule<Character[]> {
  if (candidates.length === 0) return []
  const options = candidates.map(({ id, name }) => ({ value: id, label: name }))
  const suggested = candidates
    .map(({ id }) => id)
    .filter((id) => everyone || id === scene.who || id === scene.target)
  const picked = yield* choose(
    { who: scene.who, purpose: 'who is affected', label },
    { type: 'many', options, suggested },
  )
  return candidates.filter(({ id }) => picked.includes(id))
}

export function* within(scene: Scene, what: string, feet: number, everyone = false): Rule<Character[]> {
  const inside = yield* askWho(
    scene,
    `${what}: who is within ${feet} ft?`,
    yield* bystanders(scene),
    everyone,
  )
  yield* say(phrase`Within ${feet} ft: ${namesOf(inside)}`, { ruling: 'area' })
  return inside
}

/** Picks some at random, one die for each, in the order drawn. The last one left needs no die. */
export function* drawLots<Item>(
  who: string,
  label: string,
  items: readonly Item[],
  count: number,
): Rule<Item[]> {
  const left = [...items]
  const drawn: Item[] = []
  while (drawn.length < count && left.length > 0) {
    const face =
      left.length === 1 ? 1 : (yield* roll({ who, purpose: 'lots', label, dice: d(left.length) })).total
    drawn.push(...left.splice(face - 1, 1))
  }
  return drawn
}

export function levelDc({ level }: Scene, base = 10): Part[] {
  return [
    { label: 'base', amount: base },
    { label: 'caster level', amount: level },
  ]
}

/** What a row does to some creatures, as the resolver takes it. */
export function fromRow(
  { who, level }: Scene,
  name: string,
  targets: string[],
  rest: Partial<Delivery>,
): Delivery {
  return { kind: 'row', name, who, targets, scale: { level, power: 0 }, outcomes: [], ...rest }
}

/** A condition, or with none a reminder. */
export function lastingOf({
  condition,
  lasts,
  endsOn,
}: Pick<Kind<'area'>, 'condition' | 'lasts' | 'endsOn'>): Outcome {
  const timed = { lasts: lasts === undefined ? lasts : spanWords(lasts), endsOn: endsOn && [endsOn] }
  return condition ? { kind: 'condition', condition, ...timed } : { kind: 'reminder', ...timed }
}
