import { damageType, type DamageType } from '../core/basics/damage-types'

const OTHER_SPELLINGS: Readonly<Record<string, DamageType>> = {
  elec: 'electricity',
  electric: 'electricity',
  electrical: 'electricity',
  lightning: 'electricity',
  sonics: 'sonic',
}

/** One spelling for the dashes, signs and spaces that books, PDFs and keyboards write differently. */
export function plain(text: string): string {
  return text
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[×✕]/g, 'x')
    .replace(/[*†‡]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
}

/** Blanks what stands inside brackets, keeping every position, so that a search sees only the top level. */
export function topLevel(text: string): string {
  let depth = 0
  let seen = ''
  for (const { 0: bracket, index } of text.matchAll(/[()[\]]/g)) {
    if (bracket === '(' || bracket === '[') {
      if (depth++ === 0) seen += text.slice(seen.length, index + 1)
    } else if (depth > 0 && --depth === 0) seen = seen.padEnd(index, '_') + bracket
  }
  return depth > 0 ? seen.padEnd(text.length, '_') : seen + text.slice(seen.length)
}

/** Splits at each match of a global `separator` that stands outside brackets, and drops empty pieces. */
export function splitTopLevel(text: string, separator: RegExp): string[] {
  const pieces: string[] = []
  let start = 0
  for (const match of topLevel(text).matchAll(separator)) {
    pieces.push(text.slice(start, match.index))
    start = match.index + match[0].length
  }
  return [...pieces, text.slice(start)].map((piece) => piece.trim()).filter(Boolean)
}

/** "a, b (c, d), and e" as three items. Most lines of most sheets are blank. */
export function listItems(text: string): string[] {
  return text ? splitTopLevel(plain(text), /[,;&]|\b(?:and|or|plus)\b/gi) : []
}

/** The damage type that the words name and nothing more: "fire", "cold damage", "negative energy". */
export function namedDamageType(words: string): DamageType | null {
  const word = words
    .toLowerCase()
    .replace(/\b(?:points? of|damage|energy|effects|attacks|weapons)\b|\./g, '')
    .trim()
  return Object.hasOwn(OTHER_SPELLINGS, word)
    ? (OTHER_SPELLINGS[word] ?? null)
    : (damageType.options.find((type) => type === word) ?? null)
}
