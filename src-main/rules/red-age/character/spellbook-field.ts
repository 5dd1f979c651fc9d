/** All that a copy of a caster needs of their spells beyond the names: the details, and the GM's own entries. */
import { z } from 'zod'
import { sameName } from '../../core/basics/words'
import type { Field } from '../../core/engine/field'
import { now, refuse, type Rule } from '../../core/engine/rule'
import { copiesIn, keepCopy } from '../../spells/known'
import { spellNamed } from '../../spells/names'
import { spellEntry } from '../../spells/spell-entry'
import { spellShape } from '../casting/spellbook'
import { changeSheet, MOST_LISTED, type Character, type Sheet } from './sheet'

const MOST_CHARACTERS = 2_000_000

const spellbook = z
  .array(
    z.object({
      name: z.string(),
      ...spellShape,
      accessible: z.boolean().optional(),
      entry: spellEntry.optional(),
    }),
  )
  .max(MOST_LISTED)

function read(text: string): z.infer<typeof spellbook> | undefined {
  try {
    return spellbook.parse(JSON.parse(text || '[]'))
  } catch {
    return undefined
  }
}

/** A campaign that has a spell of that name keeps its own. */
function* setSpellbook({ id, name, sheet }: Character, text: string): Rule {
  const book = read(text) ?? (yield* refuse('bad-input', `The details of ${name}’s spells cannot be read.`))
  const spells: Sheet['spells'] = []
  for (const spell of sheet.spells) {
    const { entry, ...details } = book.find((one) => sameName(one.name, spell.name)) ?? {}
    if (entry && !spellNamed(copiesIn(yield* now()), entry.name)) yield* keepCopy(entry.name, entry)
    spells.push({ ...spell, ...details })
  }
  yield* changeSheet(id, { spells })
}

export const spellbookField: Field<Sheet> = {
  key: 'spellbook',
  label: 'Details of spells',
  group: 'Magic',
  input: { type: 'text', long: true, most: MOST_CHARACTERS },
  private: true,
  onlyCopied: true,
  get(world, { sheet }) {
    const book = sheet.spells.flatMap(({ recency: _, aim: _aim, power, ...details }) => {
      const entry = spellNamed(copiesIn(world), details.name)
      return power === null && !entry ? [] : { ...details, power: power ?? undefined, entry }
    })
    return book.length > 0 ? JSON.stringify(book) : ''
  },
  set: (subject, value) => setSpellbook(subject, String(value)),
}
