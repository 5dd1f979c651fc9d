import type { Scalar } from '../core/basics/values'
import { believedWorld } from '../core/engine/players-world'
import type { Context } from '../core/engine/rule'
import { asKnown } from '../core/world/known'
import type { Creature, World } from '../core/world/world'

/** Something about a creature that the players have wrong. */
export interface Unknown {
  /** Its field's, if it has one. */
  key: string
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
        .map(({ key, label, get, derived }) => ({
          key,
          label,
          truth: get(within, one) ?? derived?.(within, one) ?? null,
        })),
      { key: 'spells', label: 'Spells', truth: spells.toSorted().join(', ') },
      { key: 'effects', label: 'Effects', truth: effects.toSorted().join(', ') },
    ]
  }
  const theirs = facts(believed, asKnown(subject))
  return facts(open, subject)
    .map((fact, index) => ({ ...fact, known: theirs[index]?.truth ?? null }))
    .filter(({ known, truth }) => known !== truth)
}
