import { validationMessage } from '../rules/core/basics/validation'
import type { GameEvent } from '../rules/core/world/events'
import { LIMITS } from '../rules/core/basics/limits'
import type { RuleSet } from '../rules/core/engine/rule-set'
import type { Creature, Effect, World } from '../rules/core/world/world'
import { ruleSets } from '../rules/rule-sets'
import { tableProblems } from '../rules/tables/problems'
import { tablesOf } from '../rules/tables/roll-table'

const MOST_KEYS = 500

const MOST = {
  creatures: LIMITS.creatures,
  effects: LIMITS.effects,
  fights: LIMITS.fights,
  tables: LIMITS.houseTables,
  followUps: 2 * LIMITS.effects,
} as const
const LISTS = Object.keys(MOST) as (keyof typeof MOST)[]

function overLimit(world: World): string | null {
  const list = LISTS.find((one) => world[one].length > MOST[one])
  return list ? `there are more than ${MOST[list]} ${list === 'followUps' ? 'follow-ups' : list}` : null
}

function grownBy(world: World, event: GameEvent): object | undefined {
  if (event.type === 'ruling-set') return world.rulings
  if (event.type === 'rule-data-changed') return world.ruleData
  if (event.type === 'sheet-changed') return world.creatures.find(({ id }) => id === event.id)?.sheet
  return undefined
}

/** Asked after each event of a replay, which would otherwise slow without end as the world grew. */
export function excess(world: World, event: GameEvent): string | null {
  const keys = Object.keys(grownBy(world, event) ?? {}).length
  return keys > MOST_KEYS ? `more than ${MOST_KEYS} values are set in one place` : overLimit(world)
}

function sheetFlaw(rules: RuleSet, { name, sheet }: Creature): string | null {
  const { data, error } = rules.stored.sheet.safeParse(sheet)
  const missing = Object.entries(data ?? {}).find(
    ([key, value]) => value !== undefined && !(key in sheet),
  )?.[0]
  const why = error ? validationMessage(error) : missing && `${missing} is missing`
  return why ? `the sheet of ${name.slice(0, LIMITS.name)} does not fit ${rules.name} (${why})` : null
}

function added<Item>(items: Item[], before?: Item[]): Item[] {
  if (items === before) return []
  const known = new Set(before)
  return items.filter((item) => !known.has(item))
}

function isSoundEffect({ stored, stats, conditions }: RuleSet, effect: Effect): boolean {
  return (
    (!effect.data || stored.effectData.safeParse(effect.data).success) &&
    [
      effect.onBegin,
      effect.onEnd,
      effect.onEnter,
      effect.onStruck,
      effect.act?.trigger,
      effect.tick?.trigger,
    ].every((one) => !one || stored.trigger.safeParse(one).success) &&
    effect.modifiers.every(({ stat }) => stats.some(({ value }) => value === stat)) &&
    effect.conditions.every((id) => conditions.some(({ value }) => value === id))
  )
}

function rulingFlaw(rules: RuleSet, world: World): string | null {
  const wrong = rules.rulings.find(({ id, setting }) => {
    const value = world.rulings[id]
    if (value === undefined || !setting) return false
    return setting.type === 'choice'
      ? !setting.options.some((option) => option.value === value)
      : typeof value !== 'number' || value < setting.min || value > setting.max
  })
  return wrong ? `the ruling "${wrong.topic}" has a setting that it does not offer` : null
}

function tableFlaw(rules: RuleSet, world: World): string | null {
  if (world.tables.length === 0) return null
  const tables = tablesOf({ world, rules })
  const [problem] = tableProblems(tables, rules.consequence)
  if (!problem) return null
  const name = tables.find(({ id }) => id === problem.table)?.name
  return `the table "${name}" cannot be rolled (${problem.message.replace(/\.$/, '')})`
}

/** Why the rules could not work with this world, if so. What it shares with `before` is taken as sound. */
export function flaw(world: World, before?: World): string | null {
  const rules = ruleSets[world.rules]
  const tooMany = overLimit(world)
  if (tooMany) return tooMany
  if (world.creatures !== before?.creatures) {
    const known = new Set(before?.creatures.map(({ sheet }) => sheet))
    for (const creature of world.creatures) {
      const problem = !known.has(creature.sheet) && sheetFlaw(rules, creature)
      if (problem) return problem
    }
    if (new Set(world.creatures.map(({ id }) => id)).size < world.creatures.length)
      return 'two creatures have the same id'
  }
  const kept =
    world.ruleData === before?.ruleData ? undefined : rules.stored.ruleData.safeParse(world.ruleData).error
  if (kept) return `what it keeps for ${rules.name} does not fit those rules (${validationMessage(kept)})`
  const stray =
    added(world.effects, before?.effects).find((effect) => !isSoundEffect(rules, effect)) ??
    added(world.followUps, before?.followUps).find(
      ({ trigger }) => !rules.stored.trigger.safeParse(trigger).success,
    )
  if (stray) return `“${stray.label.slice(0, LIMITS.name)}” holds something that ${rules.name} does not have`
  if (world.rulings === before?.rulings && world.tables === before.tables) return null
  return rulingFlaw(rules, world) ?? tableFlaw(rules, world)
}
