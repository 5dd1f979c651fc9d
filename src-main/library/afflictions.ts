import type { StoredAction } from '../api/actions'
import type { Listing } from '../api/library'
import { Problem } from '../api/problem'
import { sameName } from '../rules/core/basics/words'
import type { Command } from '../rules/core/engine/requests'
import type { World } from '../rules/core/world/world'
import { parseAffliction } from '../rules/pathfinder/notation/affliction'
import { commonAfflictions } from '../rules/pathfinder/notation/common-afflictions'
import type { Item } from './kinds'
import { Library } from './library'
import { search } from './search'

/** The GM's own poisons, diseases and curses. One of the same name takes the place of a common one. */
const rules = 'rocksfall'

export function afflictionItem(line: string): Item<'afflictions'> {
  const read = parseAffliction(line)
  if (typeof read === 'string') throw new Problem('bad-input', `That line cannot be read: ${read}.`)
  const { name, types } = read.affliction
  if (types.some((type) => sameName(type, name)))
    throw new Problem(
      'bad-input',
      'Begin the line with its name and a colon, such as “Bog venom: save Fort DC 14; …”.',
    )
  return { name, rules, line: line.trim() }
}

/** A library that cannot be read leaves the common ones. */
function own(library: Library): Listing[] {
  try {
    return library.list('afflictions', rules)
  } catch (error) {
    if (error instanceof Problem) return []
    throw error
  }
}

export function afflictionOffers(
  library: Library,
  query: string,
): { name: string; summary: string; tag?: string }[] {
  const kept = own(library).map(({ name, summary }) => ({ name, summary, tag: 'yours' }))
  const common = commonAfflictions()
    .filter(({ name }) => !kept.some((one) => sameName(one.name, name)))
    .map(({ name, types, routes, line }) => ({
      name,
      summary: `${[...types, ...routes].join(', ')}; ${line}`,
    }))
  return search([...kept, ...common], query)
}

/** A correction keeps the line that the action was played with. */
export function ownAffliction(
  { affliction: name, definition }: Command,
  library: Library,
  world: World,
  played?: StoredAction,
): object | null {
  if (typeof name !== 'string' || definition || world.rules !== rules || name.includes(';')) return null
  if (played?.command.affliction === name)
    return played.command.definition ? { definition: played.command.definition } : null
  const item = library.find({ kind: 'afflictions', rules, name })
  return item && { definition: item.line }
}
