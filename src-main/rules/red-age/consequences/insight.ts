import { outsideOdds, now, type Rule } from '../../core/engine/rule'
import { say } from '../../core/engine/narrate'
import type { Timer, TriggerRule } from '../../core/engine/rule-set'
import { CAMPAIGN_START, type World } from '../../core/world/world'
import { d } from '../../core/basics/dice'
import { roll } from '../../dice/roll'
import { findTable, rollTable } from '../../tables/roll-table'
import { DAY } from '../../time/duration'
import { applyRows } from './rows'
import { changeSheet, character, type Character, type Sheet } from '../character/sheet'
import type { TriggerOf } from '../stored'

const WEEK = 7 * DAY

/** In per cent. */
export function insightChance(overdrawn: number): number {
  return overdrawn > 0 ? Math.min(100, 9 + overdrawn) : 0
}

export function* setOverdrawn(ref: string, overdrawn: number): Rule {
  const weeks = Math.floor(((yield* now()).clock - CAMPAIGN_START) / WEEK) + 1
  yield* changeSheet(ref, { overdrawn, weekEnds: CAMPAIGN_START + weeks * WEEK })
}

export function* noteOverdraw(ref: string, mana: number): Rule {
  const overdrawn = (yield* character(ref)).sheet.overdrawn + mana
  yield* setOverdrawn(ref, overdrawn)
  yield* say(`Chance of an insight this week: ${insightChance(overdrawn)}%`, { who: ref, ruling: 'insight' })
}

export function insightTimers(world: World<Sheet>): Timer[] {
  return world.creatures

    .filter(({ sheet, status }) => sheet.overdrawn > 0 && status === 'active')
    .map(({ id, name, sheet }) => ({
      at: { seconds: sheet.weekEnds, slot: null },
      label: `${name}: insight roll (${insightChance(sheet.overdrawn)}%)`,
      trigger: { type: 'roll-insight', who: id },
    }))
}

function* seekInsight({ id, name, sheet }: Character): Rule {
  const chance = insightChance(sheet.overdrawn)
  const { total } = yield* roll({
    who: id,
    purpose: 'insight',
    label: `Insight, on ${chance} or less`,
    dice: d(100),
    ruling: 'insight',
  })
  if (total > chance) return yield* say(`${name} gains no insight this week`, { who: id })
  yield* say(`${name} gains an insight from the Astral`, { who: id, tone: 'good' })
  const table = findTable((yield* now()).tables, 'Insights')
  if (table) yield* applyRows(yield* rollTable(table.id, { who: id }), id)
}

export const rollInsight: TriggerRule<TriggerOf<'roll-insight'>> = {
  *run(args): Rule {
    const caster = yield* character(args.who)
    yield* changeSheet(caster.id, { overdrawn: 0 })
    yield* outsideOdds(
      `${caster.name} rolls for an insight (${insightChance(caster.sheet.overdrawn)}%)`,
      seekInsight(caster),
    )
  },
}
