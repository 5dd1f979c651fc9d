import { memo } from '../../core/basics/memo'
import type { Tags } from '../../core/basics/tags'
import { setting } from '../../core/world/rulings'
import type { Stat } from '../../core/world/vocabulary'
import type { World } from '../../core/world/world'
import { conditionLabel } from '../../effects/conditions'
import { allEffectsOn, isSuppressed } from '../../effects/effects'
import { bearsOn, effectBonuses, type Bonus } from '../../effects/modifiers'
import { isYetToAct } from '../../time/moment'
import { CONDITIONS, WORSENING, type ConditionId, type Row } from '../sheet/condition-table'
import { hasUncannyDodge } from '../sheet/features'
import { FLAT_FOOTED } from '../sheet/rulings'
import type { Sheet } from '../sheet/sheet'

export interface Held {
  id: ConditionId
  row: Row
  label: string
  /** Only secret effects bring it. */
  secret: boolean
}

function held(id: ConditionId, secret: boolean): Held {
  return { id, row: CONDITIONS[id], label: conditionLabel(id, CONDITIONS[id]), secret }
}

function isOwn(id: string): id is ConditionId {
  return id in CONDITIONS
}

function withBrought(one: Held): Held[] {
  return [one, ...(one.row.brings ?? []).flatMap((id) => withBrought(held(id, one.secret)))]
}

function worsened(all: Held[], steps: readonly ConditionId[]): Held[] {
  const mounting = all.filter(({ id }) => steps.includes(id))
  const height = mounting.reduce((total, { id }) => total + steps.indexOf(id) + 1, 0)
  const reached = steps[Math.min(height, steps.length) - 1]
  if (!reached) return all
  const secret = mounting.every((one) => one.secret)
  return [...all.filter((one) => !mounting.includes(one)), held(reached, secret)]
}

function isNeverFlatFooted(world: World, who: string): boolean {
  const subject = (world as World<Sheet>).creatures.find(({ id }) => id === who)
  return subject !== undefined && hasUncannyDodge(subject)
}

const worked = memo((_: World) => new Map<string, readonly Held[]>())

/** The conditions that count now, each once unless it is cumulative. Every total asks, so they are worked out once. */
export function conditionsOf(world: World, who: string): readonly Held[] {
  const known = worked(world)
  const held = known.get(who) ?? workOut(world, who)
  known.set(who, held)
  return held
}

function workOut(world: World, who: string): Held[] {
  const direct: Held[] = []
  for (const { begins, conditions, audience } of allEffectsOn(world, who))
    for (const id of conditions)
      if (!begins && isOwn(id) && !isSuppressed(world, who, id)) direct.push(held(id, audience === 'gm'))
  if (isYetToAct(world, who) && setting(world, FLAT_FOOTED) === 'on' && !isNeverFlatFooted(world, who))
    direct.push(held('flat-footed', false))
  if (direct.length === 0) return direct
  const all = WORSENING.reduce(worsened, direct.flatMap(withBrought))
  return all
    .toSorted((a, b) => Number(a.secret) - Number(b.secret))
    .filter(
      ({ id, row }, index, sorted) => row.cumulative ?? sorted.findIndex((one) => one.id === id) === index,
    )
    .filter(({ id }) => !all.some(({ row }) => row.replaces === id))
}

export function gainedConditions(before: World, world: World, who: string): Held[] {
  const had = conditionsOf(before, who)
  return conditionsOf(world, who).filter(({ id }) => !had.some((one) => one.id === id))
}

/** All that conditions and effects bring to any of these stats, before stacking. */
export function bonusesTo(world: World, who: string, stats: readonly Stat[], against: Tags = []): Bonus[] {
  const bonuses = effectBonuses(world, who, stats, against)
  for (const { row, label, secret } of conditionsOf(world, who)) {
    for (const modifier of row.modifiers ?? []) {
      if (bearsOn(modifier, stats, against))
        bonuses.push({ ...modifier, label: label.toLowerCase(), stacksAs: null, ...(secret && { secret }) })
    }
  }
  return bonuses
}
