/** Spell names as people type them: "mass hold person", "bulls strength", "colour spray", "summon monster 3". */
import { memo } from '../core/basics/memo'

const RANKS = ['lesser', 'greater', 'mass', 'communal']
const NUMERALS = ['i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix']

function wordsOf(name: string): string[] {
  const plain = name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’`]/gu, '')
    .replace(/\b(col|arm|fav|vap)our/g, '$1or')
  return (plain.match(/[\p{L}\p{N}]+/gu) ?? []).map((word) =>
    /^[1-9]$/.test(word) ? (NUMERALS[Number(word) - 1] ?? word) : word,
  )
}

/** Only a rank may change places: Flesh to Stone is not Stone to Flesh. */
export function spellKey(name: string): string {
  return keyFrom(name, wordsOf(name))
}

function keyFrom(name: string, words: string[]): string {
  const ranks = RANKS.filter((rank) => words.includes(rank))
  return [...words.filter((word) => !RANKS.includes(word)), ...ranks].join('') || name
}

interface Named {
  name: string
}

const indexOf = memo(({ name }: Named) => {
  const words = wordsOf(name)
  return { key: keyFrom(name, words), words }
})

export function keyOf(spell: Named): string {
  return indexOf(spell).key
}

/** Older books put these wizards' names first. Any other owner is part of the name: Miller's Bane is not Bane. */
const AUTHOR =
  /^\s*(bigby|drawmij|evard|leomund|melf|mordenkainen|nystul|otiluke|otto|rary|tasha|tenser)['’]?s\s+/i

/** The name as typed, then what else it may stand for. "Major Curse" is listed as "Curse, Major". */
function readingsOf(name: string): string[] {
  const others = [
    name.replace(AUTHOR, ''),
    name.replace(AUTHOR, 'Mage’s '),
    name.replace(/^\s*(improved|major) (.*)/i, '$2 $1'),
  ]
  return [...new Set([name, ...others])]
}

export function spellNamed<Spell extends Named>(spells: readonly Spell[], name: string): Spell | undefined {
  for (const key of readingsOf(name).map(spellKey)) {
    const named = spells.find((spell) => keyOf(spell) === key)
    if (named) return named
  }
  return undefined
}

/** The very name, then names that begin so, then those whose words begin so, then the rest. Ties keep their order. */
export function spellsMatching<Spell extends Named>(spells: readonly Spell[], typed: string): Spell[] {
  if (typed.trim() === '') return [...spells]
  const named = spellNamed(spells, typed)
  const terms = wordsOf(typed)
  const start = terms.join('') || typed
  const [begun, runTogether, byWords, inside]: [Spell[], Spell[], Spell[], Spell[]] = [[], [], [], []]
  for (const spell of spells) {
    const { key, words } = indexOf(spell)
    if (spell === named) continue
    // "fireb" is Fireball before it is Fire Breath.
    if (key.startsWith(start)) (words[0]?.startsWith(terms[0] ?? '') ? begun : runTogether).push(spell)
    else if (terms.length > 0 && terms.every((term) => words.some((word) => word.startsWith(term))))
      byWords.push(spell)
    else if (key.includes(start)) inside.push(spell)
  }
  return [...(named ? [named] : []), ...begun, ...runTogether, ...byWords, ...inside]
}
