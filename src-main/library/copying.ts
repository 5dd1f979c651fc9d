import type { Completer } from '../campaign/script'
import type { Command } from '../rules/core/engine/requests'
import type { World } from '../rules/core/world/world'
import { calledExactly } from '../rules/party/copies'
import { noSuchItem } from './changes'
import type { Library } from './library'
import { spellForCast } from './spells'

/** The arguments that a command gains from the library, if it names something there. Its own are not yet checked. */
type Copier = (command: Command, library: Library, world: World) => object | null

/** The campaign's own creature of that name comes first, and is left for the rule to copy. */
function npcValues(
  { like, from, values }: Record<string, unknown>,
  library: Library,
  world: World,
): object | null {
  if (typeof like !== 'string' || values !== undefined || (!from && calledExactly(world, like))) return null
  const ref = { kind: 'creatures', rules: world.rules, name: like } as const
  const found = library.find(ref)
  if (!found && from) throw noSuchItem(ref)
  return found && { values: found.values }
}

const npcGroups: Copier = ({ groups }, library, world) =>
  Array.isArray(groups)
    ? { groups: groups.map((group: object) => ({ ...group, ...npcValues({ ...group }, library, world) })) }
    : null

const savedFight: Copier = (command, library, world) => {
  if (typeof command.like !== 'string' || command.groups !== undefined)
    return npcGroups(command, library, world)
  const found = library.find({ kind: 'fights', rules: world.rules, name: command.like })
  return found && { like: found.name, groups: found.groups }
}

const COPIERS: Record<string, Copier | undefined> = {
  'add-npcs': npcValues,
  'add-groups': npcGroups,
  'prepare-fight': savedFight,
  cast: spellForCast,
}

/** The arguments in which a correction carries another command. */
const CARRIED: Record<string, string | undefined> = { correct: 'to', insert: 'action' }

function isCommand(value: unknown): value is Command {
  return typeof value === 'object' && value !== null && 'type' in value
}

/**
 * Copies into a command whatever it names in the library, before it runs and is stored. That is why a campaign
 * replays and can be corrected without the library, and why no rule knows of it.
 */
export function copyingFrom(library: Library): Completer {
  return function complete<Given extends Command>(command: Given, world: World): Given {
    const carried = CARRIED[command.type]
    const inner = carried && command[carried]
    if (carried && isCommand(inner)) return { ...command, [carried]: complete(inner, world) }
    return { ...command, ...COPIERS[command.type]?.(command, library, world) }
  }
}
