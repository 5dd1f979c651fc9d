import type { Scalar } from '../core/basics/values'
import { believedWorld } from '../core/engine/players-world'
import type { Context } from '../core/engine/rule'
import { asKnown } from '../core/world/known'
import type { Creature, Effect, World } from '../core/world/world'
import { tempHitPoints } from './wounds'

/** Something about a creature that the players have wrong. */
export interface Unknown {
  label: string
  known: Scalar
  truth: Scalar
}

/** Where a creature's fields, spells and open effects differ from what the players believe. Private effects are left aside. */
export function unknownOf({ world, rules }: Omit<Context, 'override'>, subject: Creature): Unknown[] {
  const mistaken = Object.entries(world.knownEffects ?? {})
  if (subject.hidden || (!subject.known && mistaken.length === 0)) return []
  const believed = believedWorld(world)
  const open = believedWorld({ ...world, knownEffects: {} })
  function facts(within: World, one: Creature): Omit<Unknown, 'known'>[] {
    const effects = within.effects
      .filter(({ id, targets }) => targets.includes(one.id) && mistaken.some(([other]) => other === id))
      .map(({ label, modifiers }) => [label, ...modifiers.map(({ amount }) => amount)].join(' '))
    const spells = rules.card(within, one).spells.map(({ name }) => name)
    return [
      ...rules.fields
        .filter((field) => !field.private && field.key !== 'spells')
        .map(({ label, get, derived }) => ({
          label,
          truth: get(within, one) ?? derived?.(within, one) ?? null,
        })),
      { label: 'Spells', truth: spells.toSorted().join(', ') },
      { label: 'Effects', truth: effects.toSorted().join(', ') },
    ]
  }
  const theirs = facts(believed, asKnown(subject))
  return facts(open, subject)
    .map((fact, index) => ({ ...fact, known: theirs[index]?.truth ?? null }))
    .filter(({ known, truth }) => known !== truth)
}

/** The numbers on a party member's card that their private effects move. */
export function movedByEffects({ world, rules }: Omit<Context, 'override'>, subject: Creature): Unknown[] {
  if (subject.kind !== 'pc' || subject.hidden) return []
  const isPrivate = ({ audience, begins, targets }: Effect): boolean =>
    audience === 'gm' && !begins && targets.includes(subject.id)
  if (!world.effects.some(isPrivate)) return []
  function numbers(within: World): Map<string, Scalar> {
    const { casts, meters, defences } = rules.card(within, subject)
    const hp = rules.hitPoints(within, subject)
    return new Map<string, Scalar>([
      ['Hit points', hp && `${hp.current} / ${hp.max}`],
      ['Temporary HP', tempHitPoints(within, subject.id)],
      ...(casts ? meters : []).map(({ label, value, max }) => [label, `${value} / ${max}`] as const),
      ...defences.map(({ label, value }) => [label, value] as const),
    ])
  }
  const theirs = numbers({ ...world, effects: world.effects.filter((one) => !isPrivate(one)) })
  return [...numbers(world)]
    .map(([label, truth]) => ({ label, truth, known: theirs.get(label) ?? null }))
    .filter(({ known, truth }) => known !== truth)
}
