/** The spells that a campaign knows by itself: the catalogue, and its copies of the GM's own. */
import { z } from 'zod'
import { say } from '../core/engine/narrate'
import { emit, forbid, now, type Rule } from '../core/engine/rule'
import { setting } from '../core/world/rulings'
import type { World } from '../core/world/world'
import { BOOK_RULINGS, BOOKS, EXAMPLE_SPELLS, type BookId } from './books'
import { bookOf, catalogue, exampleSpells } from './catalogue'
import { keyOf, spellKey, spellNamed } from './names'
import { spellEntry, type SpellEntry } from './spell-entry'
import { verdict, verdictReason, type Verdict } from './verdict'

/** What every rule set keeps of spells for the whole campaign. */
export const spellData = z.object({
  /** A copy of each of the GM's own spells that has been cast, so that the campaign needs no library. */
  ownSpells: z.array(spellEntry).default([]),
  /** The GM's word on a spell, by its key. */
  verdicts: z.record(z.string(), verdict).default({}),
})

export function copiesIn(world: World): SpellEntry[] {
  return world.ruleData.ownSpells ?? []
}

function everyBook({ rules }: World): readonly SpellEntry[] {
  return rules === 'rocksfall' ? catalogue() : exampleSpells()
}

function booksOff(world: World): BookId[] {
  return BOOK_RULINGS.filter((ruling) => setting(world, ruling) === 'off').map(({ id }) => id)
}

/** The spells of the books that are on. */
export function catalogueFor(world: World): readonly SpellEntry[] {
  if (world.rules === 'red-age' && setting(world, EXAMPLE_SPELLS) === 'off') return []
  const off = new Set<BookId | undefined>(booksOff(world))
  return off.size > 0 ? everyBook(world).filter((spell) => !off.has(bookOf(spell))) : everyBook(world)
}

/** From any book, on or off: a table's row or a stat block may name it. */
export function knownSpell(world: World, name: string): SpellEntry | undefined {
  return spellNamed(copiesIn(world), name) ?? spellNamed(everyBook(world), name)
}

/** The book that a spell is from, if the campaign has turned it off. */
export function bookTurnedOff(world: World, name: string): BookId | undefined {
  return booksOff(world).find((book) => {
    const spell = knownSpell(world, name)
    return spell && bookOf(spell) === book
  })
}

export function* challengeBook(name: string): Rule {
  const book = bookTurnedOff(yield* now(), name)
  if (book)
    yield* forbid(
      'book-off',
      `${name} is from a book that is off in this campaign: ${BOOKS[book]}. Turn it on under Rulings.`,
    )
}

/** Null drops the copy. */
export function* keepCopy(name: string, spell: SpellEntry | null): Rule {
  const copies = copiesIn(yield* now())
  const old = spellNamed(copies, name) ?? null
  if (JSON.stringify(old) === JSON.stringify(spell)) return
  const ownSpells = [...copies.filter((one) => one !== old), ...(spell ? [spell] : [])]
  yield* emit({ type: 'rule-data-changed', set: { ownSpells } })
}

function verdictsIn(world: World): Record<string, Verdict> {
  return world.ruleData.verdicts ?? {}
}

type Judged = Pick<SpellEntry, 'name' | 'verdict' | 'under' | 'reason'>

export function verdictOn(world: World, spell: Judged): Verdict {
  const [verdicts, key] = [verdictsIn(world), keyOf(spell)]
  return (Object.hasOwn(verdicts, key) && verdicts[key]) || spell.verdict
}

export function* keepVerdict(name: string, word: Verdict): Rule {
  const verdicts = { ...verdictsIn(yield* now()), [spellKey(name)]: word }
  yield* emit({ type: 'rule-data-changed', set: { verdicts } })
}

/** Once the GM lets a spell or a feature through, it is permitted for the whole campaign. */
export function* challenge(entry: Judged, allowed: boolean): Rule {
  const verdict = verdictOn(yield* now(), entry)
  if (verdict === 'permitted') return
  const why = verdict === entry.verdict ? verdictReason(entry) : 'You ruled so.'
  const standing = verdict === 'ask' ? 'needs your word' : 'is prohibited'
  if (!allowed) yield* forbid('prohibited', `${entry.name} ${standing}. ${why}`)
  yield* keepVerdict(entry.name, 'permitted')
  yield* say(`${entry.name} is permitted in this campaign from now on`, { ruling: 'verdicts' })
}
