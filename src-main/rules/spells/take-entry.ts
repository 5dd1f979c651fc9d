/** A cast keeps the entry that it was cast with, whatever the catalogue or the campaign's copy has become since. */
import { now, type Rule } from '../core/engine/rule'
import { keepTaken, takenBefore } from '../core/engine/taken'
import { knownSpell } from './known'
import { spellKey } from './names'
import { spellEntry, type SpellEntry } from './spell-entry'

interface Named {
  spell?: string
  resolve?: boolean
  definition?: SpellEntry
}

const entryKey = (spell: string): string => `entry ${spellKey(spell)}`

/** None for a free name, which is only paid for and timed. */
export function* takeEntry({ spell, resolve, definition }: Named): Rule<SpellEntry | undefined> {
  if (resolve === false) return undefined
  if (definition || !spell) return definition
  const before = yield* takenBefore(entryKey(spell), spellEntry.nullable())
  const staysFree = before === null && !resolve
  const entry = before ?? (staysFree ? undefined : knownSpell(yield* now(), spell))
  yield* keepTaken(entryKey(spell), entry ?? null)
  return entry
}

/** The entry that a stored action was cast with, if any. */
export function entryPlayed(action: {
  command: Record<string, unknown>
  taken?: Record<string, unknown> | null
}): SpellEntry | undefined {
  const { spell, resolve, definition } = action.command
  if (resolve === false || typeof spell !== 'string') return undefined
  return spellEntry.safeParse(definition ?? action.taken?.[entryKey(spell)]).data
}
