import { LIMITS } from '../core/basics/limits'
import { id } from '../core/basics/values'
import { nameKey } from '../core/basics/words'
import { context, emit, nextId, now, refuse, type Rule } from '../core/engine/rule'
import type { Context } from '../core/engine/rule-set'
import { keepTaken, takenBefore } from '../core/engine/taken'
import type { Creature, World } from '../core/world/world'

/** By id, by whole name, or by a first name that only one creature has. */
export function findCreatures<Sheet>(world: World<Sheet>, ref: string): Creature<Sheet>[] {
  const byId = world.creatures.find(({ id }) => id === ref)
  if (byId) return [byId]
  const key = nameKey(ref)
  const named = world.creatures.filter(({ name }) => nameKey(name) === key)
  return named.length > 0 ? named : world.creatures.filter(({ name }) => nameKey(name).startsWith(`${key} `))
}

/** Under this key an action keeps whom it meant by a name, which a correction may give to another. */
export function calledKey(name: string): string {
  return `called ${nameKey(name)}`
}

/** The creature as it is now. A rule set names its own sheet type. */
export function* creature<Sheet = object>(ref: string): Rule<Creature<Sheet>> {
  const world = yield* now<Sheet>()
  const byId = world.creatures.find(({ id }) => id === ref)
  if (byId) return byId
  const meant = yield* takenBefore(calledKey(ref), id)
  const same = world.creatures.find(({ id }) => id === meant)
  const [found, other] = same ? [same] : findCreatures(world, ref)
  if (!found) return yield* refuse('no-creature', `Nobody in this campaign is called "${ref}".`)
  if (other) return yield* refuse('ambiguous', `"${ref}" could be ${found.name} or ${other.name}.`)
  yield* keepTaken(calledKey(ref), found.id)
  return found
}

/** Each one once, however often it is named. */
export function* creatures<Sheet = object>(refs: readonly string[]): Rule<Creature<Sheet>[]> {
  const found = new Set<Creature<Sheet>>()
  for (const ref of refs) found.add(yield* creature<Sheet>(ref))
  return [...found]
}

/** The player characters who are still in play. */
export function party<Sheet>(world: World<Sheet>): Creature<Sheet>[] {
  return world.creatures.filter(({ kind, status }) => kind === 'pc' && status === 'active')
}

export function* changeCreature(id: string, set: Partial<Omit<Creature, 'id' | 'sheet'>>): Rule {
  yield* emit({ type: 'creature-changed', id, set })
}

export function* changeSheet<Sheet extends object>(id: string, set: Partial<Sheet>): Rule {
  yield* emit({ type: 'sheet-changed', id, set })
}

export function* addCreature(
  given: Pick<Creature, 'name' | 'kind'> & Partial<Omit<Creature, 'id' | 'sheet'>>,
): Rule<Creature> {
  const { world, rules } = yield* context()
  if (world.creatures.length >= LIMITS.creatures) {
    yield* refuse('too-many', `A campaign holds at most ${LIMITS.creatures} creatures.`)
  }
  const added: Creature = {
    id: yield* nextId('c'),
    player: '',
    status: 'active',
    hidden: false,
    extra: false,
    level: null,
    maxHp: null,
    wounds: 0,
    initiative: null,
    roller: null,
    notes: '',
    sheet: rules.stored.sheet.parse({}),
    ...given,
  }
  yield* emit({ type: 'creature-added', creature: added })
  return added
}

/** NPCs just drop, and the order passes over them. */
export function isDown({ world, rules }: Omit<Context, 'override'>, subject: Creature): boolean {
  return (
    subject.kind === 'npc' &&
    (rules.hitPoints(world, subject)?.current ?? 1) <= 0 &&
    !rules.fightsOn?.(world, subject)
  )
}
