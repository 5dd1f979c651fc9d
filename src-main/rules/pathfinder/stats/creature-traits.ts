import type { Tags } from '../../core/basics/tags'
import { nameKey } from '../../core/basics/words'
import type { Character } from '../sheet/sheet'

const ALIGNMENTS = { l: 'lawful', c: 'chaotic', g: 'good', e: 'evil' }

/** From "CE", "chaotic evil" or "usually NE". */
function alignmentsIn(written: string): string[] {
  const words = written.toLowerCase()
  const letters = /\b[lnc][gne]\b/.exec(words)?.[0] ?? ''
  const found = Object.entries(ALIGNMENTS).flatMap(([letter, word]) =>
    letters.includes(letter) || new RegExp(`(?<!non-?)\\b${word}`).test(words) ? word : [],
  )
  return found.length > 0 || letters || /^n$|neutral/.test(words) ? found : ['unknown alignment']
}

/** Its type, subtypes, alignment and size, and “unintelligent” for Int 2 or less. */
export function traits({ sheet }: Character): Tags {
  const kinds = [
    ...sheet.creatureType.split(/[(),]/),
    sheet.size,
    (sheet.int ?? 10) < 3 ? 'unintelligent' : '',
  ]
    .map(nameKey)
    .filter(Boolean)
  const aligned = kinds.some((kind) => Object.values(ALIGNMENTS).includes(kind))
  return [...new Set([...kinds, ...(aligned && !sheet.alignment ? [] : alignmentsIn(sheet.alignment))])]
}
