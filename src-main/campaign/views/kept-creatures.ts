/** Keeps each creature's view for as long as it holds, so that it is neither built nor sent again. */
import type { CreatureView } from '../../api/views'
import { memo, sameItems } from '../../rules/core/basics/memo'
import type { Context } from '../../rules/core/engine/rule-set'
import type { Creature, Effect } from '../../rules/core/world/world'
import { allEffectsOn } from '../../rules/effects/effects'
import { isYetToAct, runningFight } from '../../rules/time/moment'
import { creatureView } from './creatures'

type Table = Pick<Context, 'world' | 'rules'>

/** A view, with all that it was made from. */
interface Kept {
  view: CreatureView
  creature: Creature
  /** The clock, the rulings, the rule data, and which fight is running. */
  shared: unknown[]
  yetToAct: boolean
  /** The effects on it, and those that come from it. */
  on: readonly Effect[]
  from: readonly Effect[]
}

const keptWith = memo((_: Creature['sheet']) => new Map<string, Kept>())

const bySource = memo((effects: Effect[]) => Map.groupBy(effects, ({ source }) => source))

/** Whether each value is the very same, but for those under `but`. */
export function sameBut<Item extends object>(one: Item, other: Item, ...but: (keyof Item)[]): boolean {
  const keys = Object.keys(one) as (keyof Item)[]
  return (
    keys.length === Object.keys(other).length &&
    keys.every((key) => one[key] === other[key] || but.includes(key))
  )
}

/** Most blows only wound an NPC, and change nothing else on the card of one that stays up. */
function stillGood({ world, rules }: Table, creature: Creature, last: Kept): CreatureView | null {
  if (creature === last.creature) return last.view
  if (creature.kind !== 'npc' || !sameBut(creature, last.creature, 'wounds')) return null
  const hp = rules.hitPoints(world, creature)
  const staysUp = [hp, last.view.hp].every((one) => !one || one.current > 0)
  return staysUp ? { ...last.view, wounds: creature.wounds, hp } : null
}

export function creatureViews(table: Table): CreatureView[] {
  const { world } = table
  const sources = bySource(world.effects)
  const shared = [world.clock, world.rulings, world.ruleData, world.knownEffects, runningFight(world)?.id]
  return world.creatures.map((creature) => {
    const yetToAct = isYetToAct(world, creature.id)
    const [on, from] = [allEffectsOn(world, creature.id), sources.get(creature.id) ?? []]
    const kept = keptWith(creature.sheet)
    const last = kept.get(creature.id)
    const holds =
      last?.yetToAct === yetToAct &&
      sameItems(last.shared, shared) &&
      sameItems(last.on, on) &&
      sameItems(last.from, from)
    const view = (holds && stillGood(table, creature, last)) || creatureView(table, creature)
    if (view !== last?.view) kept.set(creature.id, { view, creature, shared, yetToAct, on, from })
    return view
  })
}
