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

/** The numbers on a party member's card that secrets move, such as a save or a pool's size. */
export function movedBySecrets({ world, rules }: Omit<Context, 'override'>, subject: Creature): Unknown[] {
  if (subject.kind !== 'pc' || subject.hidden) return []
  const isPrivate = ({ audience, targets }: Effect): boolean =>
    audience === 'gm' && targets.includes(subject.id)
  if (!subject.known && Object.keys(world.knownEffects ?? {}).length === 0 && !world.effects.some(isPrivate))
    return []
  function numbers(within: World, one: Creature): Map<string, Scalar> {
    const { casts, meters, defences } = rules.card(within, one)
    const hp = rules.hitPoints(within, one)
    return new Map<string, Scalar>([
      ['Hit points', hp && `${hp.current} / ${hp.max}`],
      ['Temporary HP', tempHitPoints(within, one.id)],
      ...(casts ? meters : []).map(({ label, value, max }) => [label, `${value} / ${max}`] as const),
      ...defences.map(({ label, value }) => [label, value] as const),
    ])
  }
  const theirs = numbers(believedWorld(world), asKnown(subject))
  return [...numbers(world, subject)]
    .map(([label, truth]) => ({ label, truth, known: theirs.get(label) ?? null }))
    .filter(({ known, truth }) => known !== truth)
}
