/** Rage, a performance, and whatever else costs a use in each round that it is kept up. */
import { say } from '../../core/engine/narrate'
import { context, emit, forbid, now, refuse } from '../../core/engine/rule'
import type { Context, TriggerRule } from '../../core/engine/rule-set'
import type { Rule } from '../../core/engine/steps'
import type { Effect, World } from '../../core/world/world'
import { isDown } from '../../creatures/creatures'
import {
  beginEffect,
  changeEffect,
  concerning,
  effectsOfKind,
  endEffect,
  isKind,
  type EffectOf,
  dependentEffects,
} from '../../effects/effects'
import { deliver } from '../../resolver/deliver'
import type { Outcome } from '../../resolver/outcome'
import { ROUND } from '../../time/duration'
import { fightHasEnded } from '../../time/moment'
import { checkVitals } from '../health/dying'
import { character, type Character, type Sheet } from '../sheet/sheet'
import type { TriggerOf } from '../sheet/stored'
import { conditionIds } from '../stats/actions'
import { conditionsOf } from '../stats/conditions'
import { abilitiesOf } from './abilities'
import { modifiersOf, type SpecialAbility } from './ability'
import { isPrintedRaging } from './class-features'
import { spendUses, usesLeft } from './uses'

type Sustained = EffectOf<'sustained'>

const AT_REST = { kind: 'feature', of: 'out of rage' } as const

export function sustainedBy(world: World, who: string): Sustained[] {
  return effectsOfKind(world, who, 'sustained')
}

const isRage = ({ sustained }: Pick<SpecialAbility, 'sustained'>): boolean =>
  sustained?.endsWith('rage') === true

export function* maySustain(owner: Character, ability: SpecialAbility): Rule {
  const world = yield* now()
  if (sustainedBy(world, owner.id).some(({ data }) => data.of === ability.name))
    yield* refuse('no-change', `${owner.name}’s ${ability.name.toLowerCase()} is going on already.`)
  const tired = conditionIds(world, owner).find((id) => id === 'fatigued' || id === 'exhausted')
  if (tired && isRage(ability)) yield* forbid('cannot-act', `${owner.name} cannot rage: ${tired}.`)
}

/** Its first round has been paid for. The owner's effect keeps the count, and the others' ends with it. */
export function* sustain(owner: Character, ability: SpecialAbility, targets: string[]): Rule {
  const { name, delivery, sustained: how = 'performance', text } = ability
  const world = yield* now()
  const who = owner.id
  for (const earlier of sustainedBy(world, who))
    if (how === 'performance' && earlier.data.how === how)
      yield* endEffect(earlier, 'another takes its place')
  for (const { id, data } of effectsOfKind(world, who, 'feature'))
    if (isRage(ability) && data.of === AT_REST.of) yield* emit({ type: 'effect-ended', id })
  const printed = isRage(ability) && isPrintedRaging(owner)
  yield* beginEffect({
    label: name,
    targets: [who],
    source: who,
    conditions: isRage(ability) ? ['berserk'] : [],
    modifiers: printed ? [] : modifiersOf(delivery?.outcomes),
    note: printed ? 'The sheet’s numbers hold it already.' : '',
    data: { kind: 'sustained', of: name, how, rounds: 1, paid: world.clock },
    tick: { trigger: { type: 'sustain' }, lethal: false },
    ruling: 'class-features',
  })
  const others = targets.filter((id) => id !== who)
  if (!delivery) yield* say(`Yours to apply: ${text}`, { who, tone: 'warn', audience: 'gm' })
  else if (others.length > 0)
    yield* deliver(
      { ...delivery, kind: 'ability', name, who, targets: others },
      { data: { kind: 'sustained-for', of: name } },
    )
}

export const payRound: TriggerRule<TriggerOf<'sustain'>, Sheet> = {
  *run(_, tick): Rule {
    if (!tick || !isKind(tick.effect, 'sustained')) return
    const { id, data } = tick.effect
    const owner = yield* character(tick.who)
    const world = yield* now()
    if (data.paid === world.clock) return
    const ability = abilitiesOf(world, owner).find(({ name }) => name === data.of)
    if (!ability || usesLeft(world, owner.id, ability) === 0)
      return yield* endEffect({ id }, 'no rounds are left')
    yield* spendUses(owner, ability)
    yield* changeEffect(id, { data: { ...data, rounds: data.rounds + 1, paid: world.clock } })
  },
}

/** A performance needs a free action in each round. Anything else lasts while its owner is awake. */
function whyItStops(present: Context, owner: Character, { data }: Sustained): string | undefined {
  if (owner.status !== 'active' || isDown(present, owner)) return 'its owner has fallen'
  const stopping = conditionsOf(present.world, owner.id).find(({ id, row }) =>
    data.how === 'performance'
      ? id === 'helpless' || row.stops?.includes('acting')
      : id === 'unconscious' || id === 'asleep' || id === 'petrified',
  )
  return stopping?.label.toLowerCase()
}

/** A barbarian who is printed raging goes below the sheet's numbers. */
function* afterRage(owner: Character, { data }: Sustained): Rule {
  const present = yield* context()
  const who = owner.id
  if (owner.status !== 'active' || isDown(present, owner)) return
  const rage = abilitiesOf(present.world, owner).find(({ name }) => name === data.of)
  if (isPrintedRaging(owner))
    yield* beginEffect({
      label: 'Out of rage',
      targets: [who],
      source: who,
      modifiers: modifiersOf(rage?.delivery?.outcomes).map(({ stat, amount }) => ({ stat, amount: -amount })),
      data: AT_REST,
      until: 'until the next rage',
    })
  if (data.how !== 'rage') return
  const outcomes: Outcome[] = [{ kind: 'condition', condition: 'fatigued' }]
  yield* deliver({
    kind: 'ability',
    name: 'Fatigued',
    who,
    targets: [who],
    willing: true,
    outcomes,
    seconds: 2 * data.rounds * ROUND,
  })
}

/** Ends what can no longer be kept up, and follows each ending through, however it came about. */
export function* keepSustained(before: World<Sheet>): Rule {
  const start = yield* now<Sheet>()
  const isKept = (one: Effect): one is Sustained => isKind(one, 'sustained')
  if (![before, start].some((world) => dependentEffects(world).some(isKept))) return
  const over = fightHasEnded(before, start)
  const ownerOf = ({ source }: Effect): Character | undefined =>
    start.creatures.find(({ id }) => id === source)
  for (const effect of start.effects.filter(isKept)) {
    const owner = ownerOf(effect)
    const why = over ? 'the fight is over' : owner && whyItStops(yield* context(), owner, effect)
    if (why) yield* concerning(effect, endEffect(effect, why))
  }
  const { effects } = yield* now()
  for (const effect of effects) {
    const isOwners = (one: Effect): boolean =>
      isKept(one) &&
      one.source === effect.source &&
      isKind(effect, 'sustained-for') &&
      one.data.of === effect.data.of
    if (isKind(effect, 'sustained-for') && !effects.some(isOwners))
      yield* emit({ type: 'effect-ended', id: effect.id })
  }
  for (const effect of before.effects.filter(isKept)) {
    const owner = ownerOf(effect)
    if (!owner || !isRage({ sustained: effect.data.how }) || effects.some(({ id }) => id === effect.id))
      continue
    yield* concerning(effect, afterRage(owner, effect))
    if (owner.status === 'active') yield* checkVitals(start, owner)
  }
}
