import { isDeepStrictEqual } from 'node:util'
import type { Difference } from '../../api/corrections'
import type { RuleSet } from '../../rules/core/engine/rule-set'
import { numeral } from '../../rules/core/basics/words'
import type { Creature, Effect, Fight, World } from '../../rules/core/world/world'
import { clockText } from '../../rules/time/dates'
import { leftText } from '../views/creatures'

/** Each thing that can differ, by its label. */
type Facts = Map<string, string>

const NOTHING = '–'

function shown(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  return typeof value === 'number' ? numeral(value) : String(value ?? '').slice(0, 60) || NOTHING
}

function effectFacts(world: World, effects: Effect[]): [string, string][] {
  return [...Map.groupBy(effects, ({ label }) => label)].map(([label, same]) => [
    label,
    same.map((effect) => leftText(world, effect) || 'yes').join('; '),
  ])
}

function creatureFacts(rules: RuleSet, world: World, creature: Creature, effects: Effect[]): Facts {
  const { meters, defences } = rules.card(world, creature)
  const hp = rules.hitPoints(world, creature)
  const metered = new Set([...meters.map(({ key }) => key), hp && 'wounds', hp && 'hp'])
  return new Map([
    ['Hit points', shown(hp?.current)],
    ...meters.map(({ label, value }): [string, string] => [label, shown(value)]),
    ['Status', creature.status],
    ...rules.fields
      .filter(({ key, onlyCopied }) => !metered.has(key) && !onlyCopied)
      .map((field): [string, string] => [field.label, shown(field.get(world, creature))]),
    // After the sheet, so that where a field has the same label the number now in force is the one shown.
    ...defences.map(({ label, value }): [string, string] => [label, shown(value)]),
    ...effectFacts(world, effects),
  ])
}

/** Fights that share a name are numbered, alike in both states. */
function fightLabel({ id, name }: Fight, all: readonly Fight[]): string {
  const namesakes = [...new Set(all.filter((one) => one.name === name).map((one) => one.id))]
  return namesakes.length > 1 ? `${name} (${namesakes.indexOf(id) + 1})` : name
}

function tableFacts(rules: RuleSet, world: World, fights: readonly Fight[]): Facts {
  const nameOf = (id?: string | null): string | undefined =>
    world.creatures.find((one) => one.id === id)?.name
  const scene = world.effects.filter(({ targets }) => targets.length === 0)
  return new Map([
    ['Name', world.name],
    ['Time', clockText(world, world.clock)],
    [
      'Game session',
      [world.session.number, world.session.title, !world.session.open && 'ended'].filter(Boolean).join(', '),
    ],
    ['Dice', world.roller === 'app' ? 'rolled by the app' : 'typed in'],
    ...world.fights.flatMap((fight): [string, string][] => {
      const { status, round, slots, turn } = fight
      const name = fightLabel(fight, fights)
      return [
        [name, status === 'prepared' ? status : `${status}, round ${round}`],
        [`${name}: turn`, shown(nameOf(slots.find(({ id }) => id === turn)?.creature))],
        [`${name}: order`, slots.flatMap(({ creature }) => nameOf(creature) ?? []).join(', ')],
      ]
    }),
    ...[...Map.groupBy(world.followUps, ({ label }) => label)].map(
      ([label, { length }]): [string, string] => [label, length > 1 ? `${length} waiting` : 'waiting'],
    ),
    ...rules.rulings.map(({ id, topic }): [string, string] => [
      topic,
      shown(world.rulings[id] ?? 'as usual'),
    ]),
    ...world.tables.map(({ name }): [string, string] => [name, 'a house table']),
    ...effectFacts(world, scene),
  ])
}

function compared(subject: string, before: Facts, after: Facts): Difference[] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .map((label) => ({ subject, label, from: before.get(label) ?? NOTHING, to: after.get(label) ?? NOTHING }))
    .filter(({ from, to }) => from !== to)
}

function rosterOf(world: World): Map<string, { creature: Creature; effects: Effect[] }> {
  const roster = new Map(
    world.creatures.map((creature) => [creature.id, { creature, effects: [] as Effect[] }]),
  )
  for (const effect of world.effects) for (const id of effect.targets) roster.get(id)?.effects.push(effect)
  return roster
}

/** What the table would see change between two states. */
export function differencesOf(rules: RuleSet, before: World, after: World): Difference[] {
  const [was, now] = [rosterOf(before), rosterOf(after)]
  const creatures = [...new Set([...was.keys(), ...now.keys()])].flatMap((id) => {
    const [old, present] = [was.get(id), now.get(id)]
    const subject = (present ?? old)?.creature.name ?? ''
    if (!old || !present)
      return { subject, label: 'In the campaign', from: shown(!!old), to: shown(!!present) }
    if (isDeepStrictEqual(old, present)) return []
    return compared(
      subject,
      creatureFacts(rules, before, old.creature, old.effects),
      creatureFacts(rules, after, present.creature, present.effects),
    )
  })
  const fights = [...before.fights, ...after.fights]
  return [
    ...creatures,
    ...compared('The table', tableFacts(rules, before, fights), tableFacts(rules, after, fights)),
  ]
}
