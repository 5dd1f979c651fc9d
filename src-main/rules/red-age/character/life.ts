/** Past 0 hit points: Life, Wounds and death. */
import { LIMITS } from '../../core/basics/limits'
import { clamp } from '../../core/basics/values'
import { plural } from '../../core/basics/words'
import { queueOnce } from '../../core/engine/follow-ups'
import { counted, say, tally } from '../../core/engine/narrate'
import { choose, context, emit, now, type Rule } from '../../core/engine/rule'
import type { TriggerRule } from '../../core/engine/rule-set'
import { setting } from '../../core/world/rulings'
import type { Effect, World } from '../../core/world/world'
import { findCreatures } from '../../creatures/creatures'
import { need } from '../../creatures/fields'
import { beginEffect, changeEffect, effectsOfKind, effectsOn, endEffect } from '../../effects/effects'
import { setStatus } from '../../encounter/departures'
import { findTable, rollTable } from '../../tables/roll-table'
import { LIFE } from '../settings'
import type { TriggerOf } from '../stored'
import { check } from './checks'
import { changeSheet, character, type Sheet } from './sheet'
import { BASE_LIFE, hitPoints, life, prof } from './totals'

const WOUND_DC = 18
const DC_FOR_EACH_WOUND = 2

export function woundsOf(world: World, who: string): Effect[] {
  return effectsOfKind(world, who, 'wound')
}

function beginWound(
  who: string,
  name = '',
  more: Partial<Pick<Effect, 'note' | 'modifiers'>> = {},
): Rule<Effect> {
  const label = (name ? `Wound: ${name}` : 'Wound').slice(0, LIMITS.name)
  const data = { kind: 'wound' } as const
  return beginEffect({
    ...more,
    label,
    kind: 'affliction',
    targets: [who],
    stacksAs: null,
    data,
    ruling: 'life',
  })
}

/** The GM's own figure. The newest go first. */
export function* setWoundCount(who: string, count: number): Rule {
  const had = woundsOf(yield* now(), who)
  for (const one of had.slice(count)) yield* endEffect(one)
  for (let made = had.length; made < count; made++) yield* beginWound(who)
}

/** What its row leaves on them for good is part of the Wound, and ends with it. */
function* rollWound(who: string, table: string): Rule<string> {
  const hits = yield* rollTable(table, { who })
  const text = hits.at(-1)?.text ?? ''
  const [name = ''] = text.split(/[.:](?:\s|$)/)
  const wound = yield* beginWound(who, name, { note: text.slice(name.length + 1).trim() })
  const { world: before, rules } = yield* context()
  yield* rules.applyRows(hits, who)
  const lasting = effectsOn(yield* now(), who).filter(
    ({ id, ends, tick, data }) => !ends && !tick && !data && !before.effects.some((one) => one.id === id),
  )
  if (lasting.length === 0) return name
  for (const { id } of lasting) yield* emit({ type: 'effect-ended', id })
  yield* changeEffect(wound.id, {
    conditions: lasting.flatMap(({ conditions }) => conditions),
    modifiers: lasting.flatMap(({ modifiers }) => modifiers),
  })
  return name
}

function* wordWound(who: string): Rule<string> {
  const { kind, name } = yield* character(who)
  const label = `${name} takes a Wound. Name it, or leave it for later`
  const words =
    kind === 'npc' ? '' : yield* choose({ who, purpose: 'wound', label }, { type: 'text', suggested: '' })
  yield* beginWound(who, words.trim())
  return words.trim()
}

function* takeWound(who: string): Rule {
  const table = findTable((yield* now()).tables, 'Wounds')
  const name = yield* table ? rollWound(who, table.id) : wordWound(who)
  yield* tally(who, 'lasting-harm', name ? `a Wound (${name})` : 'a Wound')
}

function* woundMortally(who: string): Rule {
  const { name } = yield* character(who)
  yield* beginWound(who, 'mortal')
  yield* tally(who, 'lasting-harm', 'a mortal Wound')
  yield* queueOnce({
    label: `${name} dies`,
    cause: 'a mortal Wound, at 0 Life',
    who,
    verb: 'Confirm',
    trigger: { type: 'die-of-wounds', who },
  })
}

export const dieOfWounds: TriggerRule<TriggerOf<'die-of-wounds'>, Sheet> = {
  run: ({ who }) => setStatus(who, 'dead'),
  lapsed({ who }, world) {
    const [subject] = findCreatures(world, who)
    return !subject || life(world, subject)?.current !== 0
  },
}

/** Between 0 and the maximum. */
export function* changeLife(who: string, amount: number): Rule {
  const subject = yield* character(who)
  const points = life(yield* now(), subject)
  if (!points) return
  const to = clamp(points.current + amount, 0, points.max)
  if (points.max - to !== subject.sheet.lifeLost) yield* changeSheet(who, { lifeLost: points.max - to })
  yield* counted(who, 'life', 'Life', points.current, to)
}

/** How much of this damage, with temporary hit points taken off already, gets past their hit points to their Life. */
export function* pastHitPoints(who: string, damage: number): Rule<number> {
  const subject = yield* character(who)
  const world = yield* now()
  const past = damage - Math.max(0, hitPoints(world, subject)?.current ?? damage)
  if (past <= 0 || setting(world, LIFE) === 'off') return 0
  if (subject.kind === 'pc') yield* need(who, 'maxLife', BASE_LIFE + (prof(subject) ?? 0))
  return life(yield* now(), yield* character(who)) ? past : 0
}

export function* loseLife(who: string, amount: number): Rule {
  const had = life(yield* now(), yield* character(who))?.current ?? 0
  if (amount <= 0 || had === 0) return
  yield* changeLife(who, -amount)
  if (amount >= had) return yield* woundMortally(who)
  const wounds = woundsOf(yield* now(), who).length
  const { passed } = yield* check({
    who,
    purpose: 'wound',
    label: 'Roll against a Wound',
    parts: [{ label: 'Life left', amount: had - amount }],
    dc: [
      { label: 'base', amount: WOUND_DC },
      ...(wounds > 0 ? [{ label: plural(wounds, 'Wound'), amount: DC_FOR_EACH_WOUND * wounds }] : []),
    ],
    ruling: 'life',
  })
  yield* passed ? say('No Wound', { who, tone: 'good' }) : takeWound(who)
}
