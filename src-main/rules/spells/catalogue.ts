import compiled, { examples } from 'virtual:spell-catalogue'
import type { BookId } from './books'
import type { SpellEntry } from './spell-entry'

let read: { spells: readonly SpellEntry[]; books: Map<SpellEntry, BookId> } | undefined

function contents(): NonNullable<typeof read> {
  if (read) return read
  const listed = JSON.parse(compiled) as [BookId, SpellEntry][]
  const books = new Map(listed.map(([book, spell]) => [spell, book]))
  return (read = { spells: [...books.keys()], books })
}

/** The spells of every book by name, read on first use. */
export function catalogue(): readonly SpellEntry[] {
  return contents().spells
}

/** None for one of the GM's own, whatever its name. */
export function bookOf(spell: SpellEntry): BookId | undefined {
  return contents().books.get(spell)
}

let readExamples: readonly SpellEntry[] | undefined

/** Red Age has no published spells. These are ours. */
export function exampleSpells(): readonly SpellEntry[] {
  return (readExamples ??= JSON.parse(examples) as SpellEntry[])
}
