import type { Option } from '@api/views'

/** "ref 15 6d6 fire", "ref 15 21": dice, or a figure straight after the DC, begin the damage, which ends the line. */
export function splitCall(typed: string): { call: string; damage: string } {
  const start = typed.search(/\b\d*d\d|(?<=\d[\s,]+)\d/i)
  if (start < 0) return { call: typed, damage: '' }
  const damage = typed.slice(start).replace(/[\s,]+(?:for )?half\s*$/i, '')
  return { call: typed.slice(0, start), damage: damage.trim() }
}

/** "ref 18", "r18", "DC 18 Reflex save": the start of a save's name, and a DC. */
export function readCall(typed: string, saves: readonly Option[]): { save?: Option; dc?: number } {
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
export function tagsInCall(typed: string, known: readonly string[]): string[] {
  const [, rest = ''] = /^\P{L}*(?:dc\P{L}*)?\p{L}+(.*)/iu.exec(typed) ?? []
  let words = rest.toLowerCase().replace(/\b(?:dc|save|vs|versus|against|and)\b\.?|\d+/g, '')
  const phrases = known.filter((tag) => tag.includes(' ') && words.includes(tag))
  for (const phrase of phrases) words = words.replace(phrase, '')
  const whole = (word: string): string =>
    known.includes(word) ? word : (known.find((tag) => tag.startsWith(word)) ?? word)
  return [
    ...phrases,
    ...words
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(whole),
  ]
}
