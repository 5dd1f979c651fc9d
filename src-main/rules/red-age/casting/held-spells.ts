import { memo } from '../../core/basics/memo'
import { phrase, type Words } from '../../core/journal/phrase'
import { now, type Rule } from '../../core/engine/rule'
import { say } from '../../core/engine/narrate'
import type { Effect, World } from '../../core/world/world'
import {
  changeEffect,
  endEffect,
  hasCondition,
  isKind,
  type EffectOf,
  dependentEffects,
} from '../../effects/effects'
import { findCreatures } from '../../creatures/creatures'
import { whyNoCasting, whySenseless } from '../character/conditions'
import type { Sheet } from '../character/sheet'
import type { Hold } from './landing-record'

type Tracked = EffectOf<'spell'> | EffectOf<'long-casting'>

function isTracked(one: Effect): one is Tracked {
  return isKind(one, 'spell') || isKind(one, 'long-casting')
}

const bySource = memo((effects: Effect[]) => Map.groupBy(effects.filter(isTracked), ({ source }) => source))

/** The spells on the tracker that a caster has cast, or is casting. */
export function spellsOf({ effects }: World, who: string): readonly Tracked[] {
  return bySource(effects).get(who) ?? []
}

export function heldBy(world: World, who: string): EffectOf<'spell'>[] {
  return spellsOf(world, who)
    .filter((one) => isKind(one, 'spell'))
    .filter(({ data }) => data.hold !== 'none')
}

/** What sleep would end. */
export function keptAwake(world: World, who: string): Tracked[] {
  return spellsOf(world, who).filter(({ data }) => data.kind === 'long-casting' || data.hold !== 'none')
}

/** One spell, which may be an effect on each of its targets. */
function concentratedOn(world: World, who: string): Effect[] {
  return heldBy(world, who).filter(({ data }) => data.hold === 'concentration')
}

export function concentrationOf(world: World, who: string): Effect | undefined {
  return concentratedOn(world, who)[0]
}

export function* endConcentration(who: string, why: Words): Rule {
  for (const part of concentratedOn(yield* now(), who)) yield* endEffect(part, why)
}

const HOLD_WORDS = { none: '', sustained: 'Sustained', concentration: 'Concentration' }

export function untilWords(hold: Hold, endsWhen: string): string {
  return [HOLD_WORDS[hold], endsWhen && `ends when ${endsWhen}`].filter(Boolean).join(', ')
}

/** After a Terminal price a spell needs no holding. Does nothing to one that is not held. */
export function* releaseHold({ id }: Effect): Rule {
  const spell = (yield* now()).effects.find((one) => one.id === id)
  if (!spell || !isKind(spell, 'spell') || spell.data.hold === 'none') return
  const { data } = spell
  yield* changeEffect(id, {
    data: { ...data, hold: 'none' },
    ...(!data.dormant && { until: untilWords('none', data.endsWhen) }),
  })
  yield* say(phrase`${spell} will run its course with nobody holding it`, {
    who: spell.source,
    ruling: 'terminal',
  })
}

/** Why a tracked spell cannot go on, as things stand. */
function whyDropped(world: World<Sheet>, { source, data }: Tracked): string | false {
  const [caster] = findCreatures(world, source ?? '')
  if (!caster) return false
  const senseless = whySenseless(world, caster)
  if (data.kind === 'long-casting')
    return (Boolean(senseless) || whyNoCasting(world, caster, data.subtle).length > 0) && 'interrupted'
  if (data.hold !== 'none' && senseless) return 'its caster can no longer hold it'
  return data.hold === 'concentration' && hasCondition(world, caster.id, 'burnout') && 'Burnout'
}

/** A dormant spell waits on after its caster has left, as an NPC does when its fight is cleared away. */
function* leaveBehind(spell: EffectOf<'spell'>): Rule {
  const targets = spell.targets.filter((target) => target !== spell.source)
  yield* changeEffect(spell.id, { targets, data: { ...spell.data, hold: 'none' } })
}

/** Only a change drops a spell, so one that the GM allowed in spite of a condition stays. */
export function* dropSpells(before: World<Sheet>): Rule {
  const world = yield* now<Sheet>()
  for (const spell of dependentEffects(world).filter(isTracked)) {
    const [caster, was] = [world, before].map((at) => findCreatures(at, spell.source ?? '')[0])
    const left = caster?.status === 'retired' && was?.status !== 'retired'
    const why = whyDropped(world, spell)
    if (left && isKind(spell, 'spell') && spell.data.dormant) yield* leaveBehind(spell)
    else if (why && !whyDropped(before, spell)) yield* endEffect(spell, why)
  }
}
