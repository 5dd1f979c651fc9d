import { LIMITS } from '../core/basics/limits'
import { memo } from '../core/basics/memo'
import { listed, nameKey } from '../core/basics/words'
import { isKnown } from '../core/engine/audience'
import { say } from '../core/engine/narrate'
import { emit, nextId, now, refuse, secretly, type Rule } from '../core/engine/rule'
import { among, inFull, joined, orElse, phrase, type Phrase, type Words } from '../core/journal/phrase'
import { setting } from '../core/world/rulings'
import type { ConditionId, EffectData, RulingId } from '../core/world/vocabulary'
import type { Effect, Moment, Tick, World } from '../core/world/world'
import { durationText, ROUND } from '../time/duration'
import { momentAfter, runningFight } from '../time/moment'
import { DURATIONS } from '../time/rulings'

const byTarget = memo((effects: Effect[]) => {
  const index = new Map<string, Effect[]>()
  for (const effect of effects)
    for (const target of effect.targets) if (!index.get(target)?.push(effect)) index.set(target, [effect])
  return index
})

/** Every effect on a creature, those still to begin included. */
export function allEffectsOn({ effects }: World, who: string): readonly Effect[] {
  return byTarget(effects).get(who) ?? []
}

const dependent = memo((effects: Effect[]) =>
  effects.filter(({ data, endsOn, within }) => data ?? endsOn ?? within),
)

/** Those that a rule, an event or a zone can end. Upkeep runs after every step, and looks at no others. */
export function dependentEffects({ effects }: World): readonly Effect[] {
  return dependent(effects)
}

/** The effects that are acting on a creature now. */
export function effectsOn(world: World, who: string): Effect[] {
  return allEffectsOn(world, who).filter(({ begins }) => !begins)
}

export type EffectOf<Kind extends EffectData['kind']> = Effect & { data: Extract<EffectData, { kind: Kind }> }

export function isKind<Kind extends EffectData['kind']>(
  effect: Effect,
  kind: Kind,
): effect is EffectOf<Kind> {
  return effect.data?.kind === kind
}

/** How a rule finds again the effects that it began. */
export function effectsOfKind<Kind extends EffectData['kind']>(
  world: World,
  who: string,
  kind: Kind,
): EffectOf<Kind>[] {
  return effectsOn(world, who).filter((effect) => isKind(effect, kind))
}

/** It does nothing but wait for its date, or for the GM to tick it off. */
export function isReminder({ onEnd }: Effect): boolean {
  return onEnd?.type === 'reminder'
}

/** It has the condition still, but for now feels nothing of it. */
export function isSuppressed(world: World, who: string, condition: ConditionId): boolean {
  return allEffectsOn(world, who).some(
    ({ begins, defences }) =>
      !begins && defences?.some(({ kind, against }) => kind === 'suppresses' && against.includes(condition)),
  )
}

/** It only keeps the count of something on the sheet, such as uses a day. */
export function isCounter({ kind, count }: Effect): boolean {
  return kind === 'note' && count !== undefined
}

export function hasCondition(world: World, who: string, condition: ConditionId): boolean {
  return (
    allEffectsOn(world, who).some(({ begins, conditions }) => !begins && conditions.includes(condition)) &&
    !isSuppressed(world, who, condition)
  )
}

/** "Oren Vale: Haste", or only "Haste" for an effect on nobody. */
export function effectName(world: World, effect: Effect): Phrase {
  const ids = effect.targets.length > 0 ? effect.targets : [effect.source]
  const subject = among(
    world.creatures.filter(({ id }) => ids.includes(id)),
    (seen) => {
      const names = seen.length > 3 ? `${seen.length} creatures` : listed(seen.map(({ name }) => name))
      return names && `${names}: `
    },
  )
  return phrase`${effect.targets.length > 0 ? subject : orElse(subject, '')}${effect}`
}

/** Whatever is done about an effect that the players do not know of is kept from them too. */
export function concerning<Result>({ audience }: Effect, rule: Rule<Result>): Rule<Result> {
  return audience === 'gm' ? secretly(rule, { effects: true }) : rule
}

export type EffectPlan = Pick<Effect, 'label'> &
  Partial<Omit<Effect, 'id' | 'begins' | 'ends' | 'until' | 'tick'>> & {
    /** Seconds until it begins. */
    onset?: number
    /** Seconds from its beginning to its end, or the moment of its end. Left out, it lasts until something ends it. */
    lasts?: number | Moment | null
    until?: Words
    tick?: Omit<Tick, 'next' | 'members' | 'left'> & {
      times?: number
      /** It first strikes as its onset ends, and not a period later. */
      atOnset?: boolean
    }
    ruling?: RulingId
    /** Its beginning gets no line in the journal. */
    quiet?: boolean
  }

/** An effect on a visible NPC is plain to see, as the NPC's numbers are not. */
function* sayOf(effect: Effect, words: Words, ruling?: RulingId): Rule {
  const who = effect.targets.length === 1 ? effect.targets[0] : null
  yield* say(phrase`${effectName(yield* now(), effect)}${words}`, { who, ruling, audience: 'all' })
}

function endOf(
  world: World,
  { onset = 0, lasts = null, targets = [], conditions = [] }: EffectPlan,
): Moment | null {
  if (typeof lasts !== 'number') return lasts
  const fight = runningFight(world)
  const acting = fight?.slots.find(({ id }) => id === fight.turn)?.creature
  const ownTurn = conditions.length > 0 && targets.length === 1 && acting === targets[0]
  const after = ownTurn && setting(world, DURATIONS) === 'through-turn'
  return { ...momentAfter(world, onset + lasts), ...(after && { after }) }
}

/** The clock at which a tick that begins now first strikes a creature. */
function firstTick(
  world: World,
  who: string | undefined,
  { every = ROUND, waits }: Pick<Tick, 'every' | 'waits'>,
): number {
  const fight = runningFight(world)
  const slot = fight?.slots.find(({ creature }) => creature === who)
  const thisRound = every === ROUND && (fight && slot ? slot.reached < fight.round : waits)
  return world.clock + (thisRound ? 0 : every)
}

function tickOf(world: World, { tick, onset = 0, targets = [], source }: EffectPlan): Tick | null {
  if (!tick) return null
  const { times = null, atOnset, ...given } = tick
  const first = (who?: string): number => (atOnset ? world.clock : firstTick(world, who, tick)) + onset
  if (tick.withSource) return { ...given, left: times, next: first(source ?? undefined) }
  const members = targets.length > 1 && Object.fromEntries(targets.map((who) => [who, first(who)]))
  return { ...given, left: times, next: first(targets[0]), ...(members && { members }) }
}

/** What a hidden creature begins is secret to its end. */
export function* beginEffect(plan: EffectPlan): Rule<Effect> {
  const { onset = 0, lasts, until = '', tick, ruling, quiet, ...given } = plan
  const world = yield* now()
  if (world.effects.length >= LIMITS.effects)
    yield* refuse('too-many', `A campaign holds at most ${LIMITS.effects} effects at once.`)
  const source = world.creatures.find(({ id }) => id === plan.source)
  const effect: Effect = {
    ...given,
    id: yield* nextId('e'),
    kind: plan.kind ?? 'condition',
    targets: plan.targets ?? [],
    source: plan.source ?? null,
    note: plan.note ?? '',
    conditions: plan.conditions ?? [],
    modifiers: plan.modifiers ?? [],
    stacksAs: plan.stacksAs === undefined ? nameKey(plan.label) : plan.stacksAs,
    data: plan.data ?? null,
    begins: onset > 0 ? momentAfter(world, onset) : null,
    ends: endOf(world, plan),
    until: inFull(until),
    onBegin: plan.onBegin ?? null,
    onEnd: plan.onEnd ?? null,
    tick: tickOf(world, plan),
    audience: source && !isKnown(world, source) ? 'gm' : (plan.audience ?? 'all'),
  }
  yield* emit({ type: 'effect-begun', effect })
  const span = typeof lasts === 'number' ? lasts : tick?.times ? tick.times * (tick.every ?? ROUND) : null
  const when = [
    onset > 0 ? ` in ${durationText(onset)}` : '',
    span === null ? '' : ` for ${durationText(span)}`,
    until && orElse(phrase` ${until}`, ''),
  ]
  if (!quiet) yield* sayOf(effect, joined(when.filter(Boolean), ','), ruling)
  return effect
}

export function* changeEffect(id: string, set: Partial<Omit<Effect, 'id'>>): Rule {
  yield* emit({ type: 'effect-changed', id, set })
}

/** Leaves an effect to one of its targets, so that it can change for them alone. The others go on under a copy. */
export function* splitOff(effect: Effect, who: string): Rule {
  const others = effect.targets.filter((target) => target !== who)
  if (others.length === 0) return
  yield* emit({ type: 'effect-begun', effect: { ...effect, id: yield* nextId('e'), targets: others } })
  yield* changeEffect(effect.id, { targets: [who] })
}

/** It holds nothing that the rules apply. */
export function isEmpty({ conditions, modifiers, defences = [], weapons = [] }: Effect): boolean {
  return conditions.length + modifiers.length + defences.length + weapons.length === 0
}

export function* onset(effect: Effect): Rule {
  yield* changeEffect(effect.id, { begins: null })
  yield* sayOf({ ...effect, begins: null }, ' begins')
}

/** Does nothing if it has ended already. */
export function* endEffect({ id }: Pick<Effect, 'id'>, why: Words = ''): Rule {
  const effect = (yield* now()).effects.find((one) => one.id === id)
  if (!effect) return
  yield* emit({ type: 'effect-ended', id })
  yield* sayOf(effect, why ? orElse(phrase` ends: ${why}`, ' ends') : ' ends')
}

/** Whoever is new to an effect that ticks is first struck on their next turn. */
export function* setMembers({ id, tick, source, targets: before }: Effect, targets: string[]): Rule {
  const world = yield* now()
  const nextOf = (who: string, { members, next, ...pace }: Tick): number =>
    before.includes(who) ? (members?.[who] ?? next) : firstTick(world, who, pace)
  if (tick?.withSource) {
    // While it was empty its tick stood still.
    const next = before.length > 0 ? tick.next : firstTick(world, source ?? undefined, tick)
    return yield* changeEffect(id, { targets, tick: { ...tick, next } })
  }
  const members = tick && Object.fromEntries(targets.map((who) => [who, nextOf(who, tick)]))
  yield* changeEffect(id, { targets, ...(members && { tick: { ...tick, members } }) })
}
