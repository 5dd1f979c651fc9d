import type { Tags } from '../../core/basics/tags'
import { capitalised, nameKey } from '../../core/basics/words'
import { say } from '../../core/engine/narrate'
import { askOnce, now } from '../../core/engine/rule'
import type { Rule } from '../../core/engine/steps'
import { sharingAnswer } from '../../creatures/names'
import { changeSheet, character, type Character, type Sheet } from '../sheet/sheet'

const UNKNOWN = 'unknown alignment'
const ALIGNMENTS = { l: 'lawful', c: 'chaotic', g: 'good', e: 'evil' }

/** From "CE", "chaotic evil" or "usually NE". */
function alignmentsIn(written: string): string[] {
  const words = written.toLowerCase()
  const letters = /\b[lnc][gne]\b/.exec(words)?.[0] ?? ''
  const found = Object.entries(ALIGNMENTS).flatMap(([letter, word]) =>
    letters.includes(letter) || new RegExp(`(?<!non-?)\\b${word}`).test(words) ? word : [],
  )
  return found.length > 0 || letters || /^n$|neutral/.test(words) ? found : [UNKNOWN]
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

/** A blank alignment is asked for when it first decides what a spell does. One answer serves a numbered group of NPCs. */
export function* needTraits(who: string, wanted: Tags): Rule {
  const subject = yield* character(who)
  const isBlank = (one: Character): boolean => traits(one).includes(UNKNOWN)
  const words = wanted.flatMap((one) => one.split(' and '))
  if (!isBlank(subject) || !Object.values(ALIGNMENTS).some((word) => words.includes(word))) return
  const { alike, whose } = sharingAnswer((yield* now<Sheet>()).creatures, subject, isBlank)
  const options = 'LG NG CG LN N CN LE NE CE'
    .split(' ')
    .map((value) => ({ value, label: capitalised(alignmentsIn(value).join(' ') || 'neutral') }))
  const alignment = yield* askOnce(
    { who, purpose: 'missing alignment', lacking: `Alignment of ${whose}` },
    { type: 'one', options, suggested: 'N' },
  )
  for (const { id } of alike) yield* changeSheet(id, { alignment })
  yield* say(`Alignment of ${whose}: ${alignment}`, { who, audience: 'gm' })
}
