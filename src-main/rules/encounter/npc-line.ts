/**
 * An NPC in one typed line: a name, numbers after their keywords, and attacks as a stat block gives them.
 *
 *     readNpcLine('Reaver hp 15 def 14 axe +5 (1d8+2)', rules.fields)
 */
import type { SheetValues } from '../core/basics/values'
import type { Field } from '../core/engine/field'

/** Each stands for the first of its fields that the rule set has. Any other number goes by its own key. */
const KEYWORDS: Readonly<Record<string, readonly string[]>> = {
  hp: ['maxHp'],
  ac: ['ac', 'defense'],
  def: ['defense', 'ac'],
  defence: ['defense', 'ac'],
  life: ['maxLife'],
  init: ['initiative'],
  lvl: ['level'],
  cl: ['casterLevel'],
  mana: ['maxMana'],
  dc: ['spellDc'],
  instruments: ['instrumentsInUse'],
  vig: ['vigor'],
  dex: ['dex', 'dexterity'],
  wit: ['wits'],
  spi: ['spirit'],
}

const PAIR = /(?<=[\s,;])([a-z]+):? ?([+-]?\d{1,6})(?=$|[\s,;])(?! ?\()/gi
const FIRST_ATTACK = /(?<=\s)(?:\d+ )?\S+ ?[+-]\d+(?:\/[+-]\d+)* ?\(/
const BETWEEN_ATTACKS = /(?<=\))[\s,;]*(?=[^\s,;(])/
const RANGED = /bow\b|\b(?:sling|javelin|dart|thrown)s?\b/i

function keyFor(word: string, printed: string, fields: readonly Field[]): string | undefined {
  const numbers = fields.filter(({ input, live }) => input.type === 'number' && !live).map(({ key }) => key)
  const lower = word.toLowerCase()
  const named = Object.hasOwn(KEYWORDS, lower) ? KEYWORDS[lower] : undefined
  const key =
    named?.find((one) => numbers.includes(one)) ?? numbers.find((one) => one.toLowerCase() === lower)
  // "Vigor +3" is a save, and "Vigor 12" a score.
  return /^[+-]/.test(printed) && numbers.includes(`${key}Save`) ? `${key}Save` : key
}

function attacksIn(text: string): SheetValues {
  const pieces = text
    .replace(/^[\s,;]+|[\s,;]+$/g, '')
    .split(BETWEEN_ATTACKS)
    .filter(Boolean)
  const lines = Map.groupBy(pieces, (piece) => (RANGED.test(piece) ? 'ranged' : 'melee'))
  return Object.fromEntries(
    [...lines].map(([kind, some]) => [
      kind,
      some
        .join(', ')
        .replace(/^(?:or|and) /i, '')
        .replace(/, (?=or |and )/gi, ' '),
    ]),
  )
}

/** A line with no numbers and no attack is all name. */
export function readNpcLine(typed: string, fields: readonly Field[]): { name: string; values: SheetValues } {
  const line = typed.replace(/[\u2010-\u2015\u2212](?=\d)/g, '-').replace(/\s+/g, ' ')
  const values: SheetValues = {}
  const [named = '', ...rest] = line
    .replace(PAIR, (pair, word: string, printed: string) => {
      const key = keyFor(word, printed, fields)
      if (key) values[key] = Number(printed)
      return key ? '\n' : pair
    })
    .split('\n')
  const cut = FIRST_ATTACK.exec(named)?.index ?? named.length
  if (rest.length === 0 && cut === named.length) return { name: typed, values }
  const attacks = [named.slice(cut), ...rest]
    .map((piece) => piece.replace(/^[\s,;]+|[\s,;]+$/g, ''))
    .filter(Boolean)
  return {
    name: named.slice(0, cut).replace(/[\s,;:]+$/, ''),
    values: { ...values, ...attacksIn(attacks.join(', ')) },
  }
}
