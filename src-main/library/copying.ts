import type { StoredAction } from '../api/actions'
import type { Completer } from '../campaign/completer'
import { sameName } from '../rules/core/basics/words'
import type { Command } from '../rules/core/engine/requests'
import type { World } from '../rules/core/world/world'
import { calledExactly } from '../rules/party/copies'
import { ownAffliction } from './afflictions'
import { noSuchItem } from './changes'
import { ownFeature } from './features'
import type { Library } from './library'
import { spellForCast, spellToLearn } from './spells'

/** The arguments that a command gains from the library, if it names something there. Its own are not yet checked. */
type Copier = (
  command: Command,
  library: Library,
  world: World,
  played?: StoredAction,
  override?: boolean,
) => object | null

function isLike({ like }: Record<string, unknown>, name: string): boolean {
  return typeof like === 'string' && sameName(like, name)
}

function groupsOf(played?: StoredAction): Record<string, unknown>[] {
  if (!played) return []
  const { type, groups } = played.command
  return Array.isArray(groups) ? groups : type === 'add-npcs' ? [played.command] : []
}

/** The campaign's own creature of that name comes first, and is left for the rule to copy. */
function npcValues(
  { like, from, values }: Record<string, unknown>,
  library: Library,
  world: World,
  played?: StoredAction,
): object | null {
  if (typeof like !== 'string' || values !== undefined) return null
  const before = groupsOf(played).find((group) => isLike(group, like) && group.from === from)
  if (before) return before.values ? { values: before.values } : null
  if (!from && calledExactly(world, like)) return null
  const ref = { kind: 'creatures', rules: world.rules, name: like } as const
  const found = library.find(ref)
  if (!found && from) throw noSuchItem(ref)
  return found && { values: found.values }
}

const npcGroups: Copier = ({ groups }, library, world, played) =>
  Array.isArray(groups)
    ? {
        groups: groups.map((group: object) => ({
          ...group,
          ...npcValues({ ...group }, library, world, played),
        })),
      }
    : null

const savedFight: Copier = (command, library, world, played) => {
  if (typeof command.like !== 'string' || command.groups !== undefined)
    return npcGroups(command, library, world, played)
  if (played?.command.type === command.type && isLike(played.command, command.like))
    return { like: played.command.like, groups: played.command.groups }
  const found = library.find({ kind: 'fights', rules: world.rules, name: command.like })
  return found && { like: found.name, groups: found.groups }
}

const COPIERS: Record<string, Copier | undefined> = {
  'add-npcs': npcValues,
  'add-groups': npcGroups,
  'prepare-fight': savedFight,
  afflict: ownAffliction,
  'give-feature': ownFeature,
  cast: spellForCast,
  brew: spellToLearn,
  'give-potion': spellToLearn,
  'set-spell': spellToLearn,
  'start-research': spellToLearn,
  research: spellToLearn,
  'finish-research': spellToLearn,
}

/**
 * Copies into a command whatever it names in the library, before it runs and is stored. That is why a campaign
 * replays and can be corrected without the library, and why no rule knows of it. A correction keeps the copies of the
 * action that it corrects.
 */
export function copyingFrom(library: Library): Completer {
  return (command, world, played, override) => ({
    ...command,
    ...COPIERS[command.type]?.(command, library, world, played, override),
  })
}
