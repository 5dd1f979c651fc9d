import { existsSync, statSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import type { StoredAction } from '../api/actions'
import { Problem } from '../api/problem'
import type { Command } from '../rules/core/engine/requests'
import { listed } from '../rules/core/basics/words'
import { rulesId, type RulesId, type World } from '../rules/core/world/world'
import { catalogueFor, copiesIn } from '../rules/spells/known'
import { spellNamed } from '../rules/spells/names'
import type { OwnSpell } from '../rules/spells/spell-entry'
import { entryPlayed } from '../rules/spells/take-entry'
import type { Item } from './kinds'
import type { Library } from './library'
import { readIfAble, readLibrary, spellsIn } from './sound'

const MOST_NAMED = 5

type ByRules<Value> = Partial<Record<RulesId, Value[]>>

interface Shelf {
  spells: ByRules<OwnSpell>
  trouble: string | null
  /** The spells that the trouble puts out of reach. Null if there is no telling which they are. */
  lost: ByRules<{ name: string }> | null
}

const lastRead = new WeakMap<Library, { stamp: string; shelf: Shelf }>()

function byRules(items: Item<'spells'>[]): ByRules<OwnSpell> {
  const spells: ByRules<OwnSpell> = {}
  for (const { rules, ...spell } of items) (spells[rules] ??= []).push(spell)
  return spells
}

/** The spells of the latest backup that can be read. */
function backedUp(library: Library): Item<'spells'>[] | null {
  for (const path of library.backupPaths()) {
    const found = readIfAble(path, spellsIn)
    if (found?.damaged.length === 0) return found.sound
  }
  return null
}

function unreadable(library: Library, trouble: string): Shelf {
  const lost = backedUp(library)
  return { spells: {}, trouble, lost: lost && byRules(lost) }
}

function readShelf(library: Library): Shelf {
  const { path } = library
  if (!existsSync(path) && library.backupPaths().length > 0)
    return unreadable(library, `${path} has been moved or deleted.`)
  const { sound, damaged } = readLibrary(path, spellsIn)
  if (damaged.length === 0) return { spells: byRules(sound), trouble: null, lost: {} }
  // The damage may be to a row's name or rule set, and then only a backup knows which spell it was.
  const lost: ByRules<{ name: string }> = byRules(backedUp(library) ?? [])
  for (const { rules, name, key } of damaged) {
    for (const one of rulesId.options.includes(rules) ? [rules] : rulesId.options)
      (lost[one] ??= []).push({ name }, { name: key })
  }
  const names = listed(damaged.slice(0, MOST_NAMED).map(({ name }) => `"${name.slice(0, 60)}"`))
  const others = damaged.length > MOST_NAMED ? `, nor are ${damaged.length - MOST_NAMED} more` : ''
  const trouble = `${path} is damaged: ${names} ${damaged.length === 1 ? 'is not as it was' : 'are not as they were'} saved${others}.`
  return { spells: byRules(sound), trouble, lost }
}

/** Each key typed searches them all, so they are read again only when the file has changed. */
function shelfOf(library: Library): Shelf {
  try {
    const file = statSync(library.path, { bigint: true, throwIfNoEntry: false })
    const stamp = `${file?.ino} ${file?.mtimeNs} ${library.lastChange()?.id}`
    const last = lastRead.get(library)
    const shelf = last?.stamp === stamp ? last.shelf : readShelf(library)
    lastRead.set(library, { stamp, shelf })
    return shelf
  } catch (error) {
    if (error instanceof Problem) return unreadable(library, error.message)
    throw error
  }
}

/** Those that are sound. `trouble` says why any others are missing. */
export function librarySpells(
  library: Library,
  rules: RulesId,
): { spells: OwnSpell[]; trouble: string | null } {
  const { spells, trouble } = shelfOf(library)
  return { spells: spells[rules] ?? [], trouble }
}

/** Going on would cast the catalogue's spell of that name, or an older copy, in place of the GM's own. */
function refuseIfLost({ trouble, lost }: Shelf, rules: RulesId, spell: string, override: boolean): void {
  if (lost && spellNamed(lost[rules] ?? [], spell))
    throw new Problem(
      'lost-spell',
      `Your own ${spell} cannot be read. ${trouble} Restore the library to cast it.`,
    )
  if (!lost && !override)
    throw new Problem('lost-spell', `${trouble} If you have a ${spell} of your own, this is not it.`, true)
}

/** A corrected cast of the same spell is cast from what it was cast from, unless it newly asks for an entry. */
function isSameCast(spell: string, resolve: unknown, played: StoredAction): boolean {
  const { command } = played
  if (command.type !== 'cast' || typeof command.spell !== 'string') return false
  return (
    !!spellNamed([{ name: command.spell }], spell) && (resolve === command.resolve || !!entryPlayed(played))
  )
}

/** A cast of one of the GM's own spells carries it as `definition`. One that only adds its text to the catalogue's need not. */
export function spellForCast(
  { resolve, spell, definition }: Command,
  library: Library,
  world: World,
  played?: StoredAction,
  override = false,
): object | null {
  if (resolve === false || typeof spell !== 'string' || definition) return null
  if (played && isSameCast(spell, resolve, played))
    return played.command.definition ? { definition: played.command.definition } : null
  const shelf = shelfOf(library)
  const own = spellNamed(shelf.spells[world.rules] ?? [], spell)
  if (!own) {
    refuseIfLost(shelf, world.rules, spell, override)
    return null
  }
  const { text: _text, ...copy } = own
  const needless =
    !spellNamed(copiesIn(world), spell) && isDeepStrictEqual(copy, spellNamed(catalogueFor(world), spell))
  return needless ? null : { definition: copy }
}

/** A spell that is learnt or researched carries its entry too. Marking one accessible learns nothing. */
export function spellToLearn(
  { type, spell, project, definition, accessible }: Command,
  library: Library,
  world: World,
  played?: StoredAction,
): object | null {
  const named = spell ?? project
  if (typeof named !== 'string' || definition || accessible !== undefined) return null
  const was = played?.command
  if (was?.type === type && (was.spell ?? was.project) === named)
    return was.definition ? { definition: was.definition } : null
  const { text: _text, ...copy } = spellNamed(librarySpells(library, world.rules).spells, named) ?? {}
  return 'name' in copy ? { definition: copy } : null
}
