import { context, refuse, type Rule } from '../core/engine/rule'
import type { RuleSet } from '../core/engine/rule-set'
import type { SheetValues } from '../core/basics/values'
import { sameName } from '../core/basics/words'
import type { Creature, World } from '../core/world/world'
import { creature, findCreatures } from '../creatures/creatures'
import { stemOf } from '../creatures/names'

/** What makes another creature like this one as it was before play: no wounds, no Source, and no name or player. */
export function freshValues(
  { world, rules }: { world: World; rules: RuleSet },
  model: Creature,
): SheetValues {
  return Object.fromEntries(
    rules.fields
      .filter(({ live, copied = !live }) => copied)
      .map((field) => [field.key, field.get(world, model)] as const)
      .filter(([, value]) => value !== null && value !== ''),
  )
}

/** Each of a fight's "Ghoul 1" to "Ghoul 6" stands for Ghoul. */
export function modelName(model: Creature): string {
  return model.extra ? stemOf(model) : model.name
}

/** By id or whole name only. */
export function calledExactly(world: World, ref: string): Creature | undefined {
  return (
    world.creatures.find(({ id }) => id === ref) ?? world.creatures.find(({ name }) => sameName(name, ref))
  )
}

export function* valuesLike(ref: string): Rule<SheetValues> {
  const present = yield* context()
  const { world } = present
  const model = calledExactly(world, ref) ?? world.creatures.find((one) => sameName(stemOf(one), ref))
  if (!model && findCreatures(world, ref).length === 0)
    yield* refuse('no-creature', `Neither this campaign nor the library has a creature called "${ref}".`)
  return freshValues(present, model ?? (yield* creature(ref)))
}
