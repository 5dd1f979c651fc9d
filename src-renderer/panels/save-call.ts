import type { Option, Rulebook } from '@api/views'

const FILLER =
  /\b(?:dc|saves?|saving|throw|vs|versus|against|and|or|for|from|to|of|the|an?|all|half|negates|partial)\b\.?|\d+/g
const FEWEST_LETTERS = 3

export interface SaveLine {
  save?: Option
  dc?: number
  tags: string[]
  damage: string
}

/** "ref 15 6d6 fire", "ref 15 21": dice, or a figure straight after the DC, begin the damage, which ends the line. */
function splitCall(typed: string): { call: string; damage: string } {
  const start = typed.search(/\b\d*d\d|(?<=\d[\s,]+)\d/i)
  if (start < 0) return { call: typed, damage: '' }
  const damage = typed.slice(start).replace(/[\s,]+(?:for )?half\s*$/i, '')
  return { call: typed.slice(0, start), damage: damage.trim() }
}

/** "ref 18", "r18", "DC 18 Reflex save": the start of a save's name, and a DC. */
function readCall(typed: string, saves: readonly Option[]): { save?: Option; dc?: number } {
  const [word] =
    typed
      .toLowerCase()
      .replace(/dc|save/g, '')
      .match(/\p{L}+/u) ?? []
  const [dc] = typed.match(/\d+/) ?? []
  return {
    save: word ? saves.find(({ label }) => label.toLowerCase().startsWith(word)) : undefined,
    dc: dc === undefined ? undefined : Number(dc),
  }
}

/** What follows the save and its DC says what it is against: "will 15 fear", "fort 14 vs. poison, spell". */
function tagsInCall(typed: string, known: readonly string[]): string[] {
  const [, rest = ''] = /^\P{L}*(?:dc\P{L}*)?\p{L}+(.*)/iu.exec(typed) ?? []
  let words = rest.toLowerCase().replace(FILLER, '')
  const phrases = known.filter((tag) => tag.includes(' ') && words.includes(tag))
  for (const phrase of phrases) words = words.replace(phrase, '')
  // A wrong guess would bring in the wrong immunity, so a word is completed only where one tag fits.
  function whole(word: string): string {
    const [only, other] = known.filter((tag) => tag.startsWith(word))
    return only && !other && word.length >= FEWEST_LETTERS ? only : word
  }
  return [
    ...phrases,
    ...words
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(whole),
  ]
}

export function readSaveLine(typed: string, known: Pick<Rulebook, 'saves' | 'tags'>): SaveLine {
  const { call, damage } = splitCall(typed)
  return { ...readCall(call, known.saves), tags: tagsInCall(call, known.tags), damage }
}
