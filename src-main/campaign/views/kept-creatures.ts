/** Keeps each creature's view for as long as it holds, so that it is neither built nor sent again. */
import type { CreatureView } from '../../api/views'
import { memo } from '../../rules/core/basics/memo'
import type { Context } from '../../rules/core/engine/rule-set'
import type { Creature, Effect } from '../../rules/core/world/world'
import { isYetToAct, runningFight } from '../../rules/time/moment'
import { creatureView } from './creatures'

type Table = Pick<Context, 'world' | 'rules'>

/** All that a view is made from, besides its creature. */
interface Basis {
  /** The clock, the rulings, the rule data, and which fight is running. */
  shared: unknown[]
  yetToAct: boolean
  /** On it or from it. */
  effects: Effect[]
}

interface Kept extends Basis {
  creature: Creature
  view: CreatureView
}

const keptWith = memo((_: Creature['sheet']) => new Map<string, Kept>())

const effectsByCreature = memo((effects: Effect[]): Map<string, Effect[]> => {
  const index = new Map<string, Effect[]>()
  function add(who: string, effect: Effect): void {
    if (!index.get(who)?.push(effect)) index.set(who, [effect])
  }
  for (const effect of effects) {
    for (const target of effect.targets) add(target, effect)
    if (effect.source) add(effect.source, effect)
  }
  return index
})

function same(one: unknown[], other: unknown[]): boolean {
  return one === other || (one.length === other.length && one.every((part, at) => part === other[at]))
}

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
  const index = effectsByCreature(world.effects)
  const shared = [world.clock, world.rulings, world.ruleData, world.knownEffects, runningFight(world)?.id]
  return world.creatures.map((creature) => {
    const [yetToAct, effects] = [isYetToAct(world, creature.id), index.get(creature.id) ?? []]
    const kept = keptWith(creature.sheet)
    const last = kept.get(creature.id)
    const holds = last?.yetToAct === yetToAct && same(last.shared, shared) && same(last.effects, effects)
    const view = (holds && stillGood(table, creature, last)) || creatureView(table, creature)
    if (view !== last?.view) kept.set(creature.id, { shared, yetToAct, effects, creature, view })
    return view
  })
}
