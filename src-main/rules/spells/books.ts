/** The books of the catalogue, by the names of their folders under resources/spells. */
import { either, fixed } from '../core/world/rulings'

export const BOOKS = {
  'core-rulebook': 'Core Rulebook',
  'advanced-players-guide': 'Advanced Player’s Guide',
  'ultimate-magic': 'Ultimate Magic',
  'ultimate-combat': 'Ultimate Combat',
} as const
export type BookId = keyof typeof BOOKS

/** One for each book, under the book's own id. */
export const BOOK_RULINGS = (Object.keys(BOOKS) as BookId[]).map((book) =>
  either(
    fixed(
      book,
      `Spell book: ${BOOKS[book]}`,
      ['text', 'ours'],
      'Any Pathfinder spell may be cast, as the GM sees fit. Turning a book off leaves your own spells alone, and those that a table’s row or an NPC’s printed list names.',
    ),
    ['on', 'Its spells are offered'],
    ['off', 'Its spells are hidden, and refused if cast'],
  ),
)

export const EXAMPLE_SPELLS = either(
  fixed(
    'example-spells',
    'Example spells',
    ['ours'],
    'The magic rules come with no spells. Those marked as examples are ours, not the author’s: any tradition may learn them, and each can be edited into one of your own.',
  ),
  ['on', 'They are offered'],
  ['off', 'They are hidden'],
)
