import { statSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import type { StoredAction } from '../api/actions'
import { Problem } from '../api/problem'
import type { Command } from '../rules/core/engine/requests'
import type { RulesId, World } from '../rules/core/world/world'
import { catalogueFor, copiesIn } from '../rules/spells/known'
import { spellNamed } from '../rules/spells/names'
import type { OwnSpell } from '../rules/spells/spell-entry'
import { entryPlayed } from '../rules/spells/take-entry'
import type { Library } from './library'

type ByRules = Partial<Record<RulesId, OwnSpell[]>>

const lastRead = new WeakMap<Library, { stamp: string; spells: ByRules }>()

/** Each key typed searches them all, so they are read again only when the file has changed. */
function allOf(library: Library): ByRules {
  const file = statSync(library.path, { bigint: true, throwIfNoEntry: false })
  const stamp = `${file?.ino} ${file?.mtimeNs} ${library.lastChange()?.id}`
  const last = lastRead.get(library)
  if (last?.stamp === stamp) return last.spells
  const spells: ByRules = {}
  for (const { rules, ...spell } of library.all('spells')) (spells[rules] ??= []).push(spell)
  lastRead.set(library, { stamp, spells })
  return spells
}

/** A library that cannot be read never stops play: it has no spells, and `trouble` says why. */
export function librarySpells(
  library: Library,
  rules: RulesId,
): { spells: OwnSpell[]; trouble: string | null } {
  try {
    return { spells: allOf(library)[rules] ?? [], trouble: null }
  } catch (error) {
    if (error instanceof Problem) return { spells: [], trouble: error.message }
    throw error
  }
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
): object | null {
  if (resolve === false || typeof spell !== 'string' || definition) return null
  if (played && isSameCast(spell, resolve, played))
    return played.command.definition ? { definition: played.command.definition } : null
  const own = spellNamed(librarySpells(library, world.rules).spells, spell)
  if (!own) return null
  const { text: _text, ...copy } = own
  const needless =
    !spellNamed(copiesIn(world), spell) && isDeepStrictEqual(copy, spellNamed(catalogueFor(world), spell))
  return needless ? null : { definition: copy }
}
