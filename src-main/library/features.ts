/** The GM's own features. */
import type { StoredAction } from '../api/actions'
import { Problem } from '../api/problem'
import type { Command } from '../rules/core/engine/requests'
import type { World } from '../rules/core/world/world'
import { readOwnFeature } from '../rules/pathfinder/abilities/own-features'
import type { Item } from './kinds'
import { Library } from './library'

const rules = 'rocksfall'

export function featureItem(line: string): Item<'features'> {
  const read = readOwnFeature(line)
  if (typeof read === 'string') throw new Problem('bad-input', `${read}.`)
  return { name: read.name, rules, line: `${read.name}: ${read.line}` }
}

/** A correction keeps the line that the action was played with. */
export function ownFeature(
  { feature: name, definition, remove }: Command,
  library: Library,
  world: World,
  played?: StoredAction,
): object | null {
  if (typeof name !== 'string' || definition || remove || world.rules !== rules || name.includes(':'))
    return null
  if (played?.command.feature === name && played.command.definition)
    return { definition: played.command.definition }
  const item = library.find({ kind: 'features', rules, name })
  return item && { definition: item.line }
}
