import { Problem } from '../../api/problem'
import type { CreatureView, EffectView, SheetView } from '../../api/views'
import { written } from '../../rules/core/engine/card'
import type { RuleSet } from '../../rules/core/engine/rule-set'
import type { Creature, Effect, World } from '../../rules/core/world/world'
import { isDown } from '../../rules/creatures/creatures'
import { allEffectsOn, isCounter } from '../../rules/effects/effects'
import { harmOf } from '../../rules/effects/harm'
import { movedBySecrets, unknownOf } from '../../rules/party/unknown'
import { tempHitPoints } from '../../rules/party/wounds'
import { progressOf } from '../../rules/party/xp'
import { countText } from '../../rules/resolver/defences'
import { durationText, MINUTE, ROUND } from '../../rules/time/duration'
import { runningFight, timeLeft } from '../../rules/time/moment'

interface Table {
  world: World
  rules: RuleSet
}

export function leftText(world: World, { begins, ends, tick, until, count }: Effect): string {
  if (begins)
    return begins.seconds > world.clock ? `begins in ${timeLeft(world, begins)}` : 'begins this round'
  const time = ends
    ? timeLeft(world, ends)
    : tick?.left
      ? durationText(tick.left * (tick.every ?? ROUND))
      : ''
  return [countText(count), time, until].filter(Boolean).join(', ')
}

export function effectView({ world, rules }: Table, effect: Effect): EffectView {
  const { id, label, kind, targets, note, modifiers, conditions, begins, ends, audience, act } = effect
  const next = begins ?? ends
  return {
    id,
    label,
    kind,
    targets,
    note,
    modifiers,
    conditions,
    left: leftText(world, effect),
    count: countText(effect.count),
    ...(act && { act: { action: act.action, most: act.most, last: act.last } }),
    pressing: !next || !runningFight(world) || next.seconds - world.clock <= MINUTE,
    pending: begins !== null,
    counter: isCounter(effect),
    harm: harmOf(rules, effect),
    private: audience === 'gm',
  }
}

export function creatureView({ world, rules }: Table, creature: Creature): CreatureView {
  const { id, name, player, kind, status, hidden, extra, level, wounds, roller, notes } = creature
  return {
    id,
    name,
    player,
    kind,
    status,
    hidden,
    extra,
    level,
    wounds,
    roller,
    notes,
    ...rules.card(world, creature),
    hp: rules.hitPoints(world, creature),
    xp: progressOf({ world, rules }, creature),
    tempHp: tempHitPoints(world, id),
    down: isDown({ world, rules }, creature),
    unknown: unknownOf({ world, rules }, creature),
    movedBySecrets: movedBySecrets({ world, rules }, creature),
    effects: allEffectsOn(world, id).map((effect) => effectView({ world, rules }, effect)),
  }
}

export function creatureById(world: World, who: string): Creature {
  const found = world.creatures.find(({ id }) => id === who)
  if (!found) throw new Problem('no-creature', 'That character is no longer in the campaign.')
  return found
}

export function sheetValues({ world, rules }: Table, creature: Creature): Omit<SheetView, 'sections'> {
  return {
    values: Object.fromEntries(
      rules.fields
        .filter(({ onlyCopied }) => !onlyCopied)
        .map((field) => [field.key, field.get(world, creature)]),
    ),
    derived: Object.fromEntries(
      rules.fields.flatMap((field) => (field.derived ? [[field.key, field.derived(world, creature)]] : [])),
    ),
  }
}

export function sheetView(table: Table, creature: Creature): SheetView {
  const own = table.rules.statBlock(table.world, creature)
  const placed = new Set(own.flatMap(({ groups }) => groups))
  const groups = [...new Set(table.rules.fields.map(({ group }) => group))].filter(
    (group) => !placed.has(group),
  )
  const notes = { title: 'At the table', groups, lines: [written('Private notes', creature.notes)] }
  return { ...sheetValues(table, creature), sections: [...own, notes] }
}
