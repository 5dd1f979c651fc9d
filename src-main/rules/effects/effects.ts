import { LIMITS } from '../core/limits'
import { emit, nextId, now, refuse, type Rule } from '../core/rule'
import { setting } from '../core/rulings'
import { say } from '../core/tell'
import type { Audience, Part } from '../core/values'
import { listed } from '../core/words'
import type { Effect, Trigger, World } from '../core/world'
import { durationText, ROUND } from '../time/duration'
import { momentAfter, runningFight } from '../time/moment'
import { DURATIONS } from '../time/rulings'

const byTarget = new WeakMap<Effect[], Map<string, Effect[]>>()

/** Every effect on a creature, those still to begin included. */
export function allEffectsOn({ effects }: World, who: string): readonly Effect[] {
  let index = byTarget.get(effects)
  if (!index) {
    index = new Map()
    for (const effect of effects) {
      for (const target of effect.targets) {
        const known = index.get(target)
        if (known) known.push(effect)
        else index.set(target, [effect])
      }
    }
    byTarget.set(effects, index)
  }
  return index.get(who) ?? []
}

/** The effects that are acting on a creature now. */
export function effectsOn(world: World, who: string): Effect[] {
  return allEffectsOn(world, who).filter(({ begins }) => !begins)
}

export function hasCondition(world: World, who: string, condition: string): boolean {
  return allEffectsOn(world, who).some(({ begins, conditions }) => !begins && conditions.includes(condition))
}

/** What active effects add to a stat, each under its effect's name. */
export function modifiersTo(world: World, who: string, stat: string): Part[] {
  const parts: Part[] = []
  for (const { label, modifiers, begins } of allEffectsOn(world, who)) {
    for (const modifier of modifiers)
      if (!begins && modifier.stat === stat) parts.push({ label, amount: modifier.amount })
  }
  return parts
}

/** "Oren Vale: ", or nothing for an effect on nobody. */
export function subjectOf(world: World, { targets, source }: Effect): string {
  const ids = targets.length > 0 ? targets : [source]
  const names = world.creatures.filter(({ id }) => ids.includes(id)).map(({ name }) => name)
  if (names.length === 0) return ''
  return `${names.length > 3 ? `${names.length} creatures` : listed(names)}: `
}

export type EffectPlan = Pick<Effect, 'label'> &
  Partial<Omit<Effect, 'id' | 'begins' | 'ends' | 'tick'>> & {
    /** Seconds until it begins. */
    onset?: number
    /** Seconds from its beginning to its end; left out, it lasts until something ends it. */
    lasts?: number | null
    tick?: { trigger: Trigger; lethal: boolean; times?: number }
    ruling?: string
  }

function* tellOf(effect: Effect, words: string, audience: Audience, ruling?: string): Rule {
  const world = yield* now()
  const hidden = world.creatures.some(({ id, hidden }) => hidden && effect.targets.includes(id))
  const who = effect.targets.length === 1 ? effect.targets[0] : null
  yield* say(`${subjectOf(world, effect)}${effect.label}${words}`, {
    who,
    ruling,
    audience: hidden ? 'gm' : audience,
  })
}

export function* beginEffect({ onset = 0, lasts = null, tick, ruling, ...plan }: EffectPlan): Rule<Effect> {
  const world = yield* now()
  if (world.effects.length >= LIMITS.effects)
    yield* refuse('too-many', `A campaign holds at most ${LIMITS.effects} effects at once.`)
  const { targets = [], conditions = [] } = plan
  const fight = runningFight(world)
  const slot = fight?.slots.find(({ creature }) => creature === targets[0])
  const ownTurn = conditions.length > 0 && targets.length === 1 && slot && slot.id === fight?.turn
  const after = ownTurn && setting(world, DURATIONS) === 'through-turn'
  const turnToCome = fight && slot && slot.reached < fight.round
  const effect: Effect = {
    id: yield* nextId('e'),
    label: plan.label,
    kind: plan.kind ?? 'condition',
    targets,
    source: plan.source ?? null,
    note: plan.note ?? '',
    conditions,
    modifiers: plan.modifiers ?? [],
    data: plan.data ?? {},
    begins: onset > 0 ? momentAfter(world, onset) : null,
    ends: lasts === null ? null : { ...momentAfter(world, onset + lasts), ...(after && { after }) },
    until: plan.until ?? '',
    onBegin: plan.onBegin ?? null,
    onEnd: plan.onEnd ?? null,
    tick: tick
      ? {
          trigger: tick.trigger,
          lethal: tick.lethal,
          left: tick.times ?? null,
          next: world.clock + onset + (turnToCome ? 0 : ROUND),
        }
      : null,
    audience: plan.audience ?? 'all',
  }
  yield* emit({ type: 'effect-begun', effect })
  const span = lasts ?? (tick?.times ? tick.times * ROUND : null)
  const words = [
    onset > 0 && `in ${durationText(onset)}`,
    span !== null && `for ${durationText(span)}`,
    effect.until,
  ]
  yield* tellOf(
    effect,
    ` ${words.filter(Boolean).join(', ')}`.trimEnd(),
    onset > 0 ? 'gm' : effect.audience,
    ruling,
  )
  return effect
}

export function* changeEffect(id: string, set: Partial<Omit<Effect, 'id'>>): Rule {
  yield* emit({ type: 'effect-changed', id, set })
}

export function* onset(effect: Effect): Rule {
  yield* changeEffect(effect.id, { begins: null })
  yield* tellOf(effect, ' begins', effect.audience)
}

/** Does nothing if it has ended already. */
export function* endEffect({ id }: Pick<Effect, 'id'>, why = ''): Rule {
  const effect = (yield* now()).effects.find((one) => one.id === id)
  if (!effect) return
  yield* emit({ type: 'effect-ended', id })
  yield* tellOf(effect, why ? ` ends: ${why}` : ' ends', effect.begins ? 'gm' : effect.audience)
}
