/** Finds a labelled entry of a stat block, whether it has a line to itself, shares one, or wraps over several. */

/** Headings whose entries may mention any number or label, so the fighting statistics end at the first. */
const FREE_TEXT = [
  'Special Attacks?',
  'Offensive Abilities',
  'Spell-[Ll]ike Abilit(?:ies|y)',
  'Psychic Magic',
  '(?:Spells|Extracts|Talents) (?:Prepared|Known)',
  'Tactics',
  'TACTICS',
  '(?:Before|During) Combat',
  'Feats',
  'Skills',
  'Special Abilities',
  'SPECIAL ABILITIES',
]

const LABELS = [
  ...FREE_TEXT,
  '(?:AC|hp|HP|DR|SR|Space|Reach|Str):? -?\\d+',
  '(?:Speed|Spd):? (?:\\d+|fly|swim|burrow|climb)',
  'Fort(?:itude)?:? [+-]?\\d+',
  'Defensive Abilit(?:ies|y)',
  'Immun(?:e|ities)',
  'Resist(?:ances)?(?! Energy)',
  'Weakness(?:es)?',
  'Vulnerable(?! to)',
  'Melee(?! ?\\()',
  'Ranged(?! ?\\(| touch \\()',
  '(?:Defen[cs]e|Offen[cs]e|Statistics|Ecology|DEFEN[CS]E|OFFEN[CS]E|STATISTICS|ECOLOGY)',
  '(?:Combat |Other )?Gear',
].join('|')

/** "Domain Spell-Like Abilities" starts at "Domain". */
const CASTER = '(?:[A-Z][a-z]+ (?:\\([A-Za-z ,]+\\) )?(?=Spell|Extracts))?'
export const NEXT_LABEL = new RegExp(`\\b${CASTER}(?:${LABELS})\\b`)
const LINE_LABEL = new RegExp(`^(?:${LABELS})\\b`, 'i')
const FIRST_FREE_TEXT = new RegExp(`\\b${CASTER}(?:${FREE_TEXT.join('|')})\\b`)
const UNFINISHED = /(?:^|[,/]|\b(?:or|and|plus|of|the|mwk|masterwork|Imp\.)|\+\d)$/i
/** Some tools write every word of an item with a capital, so one at the start of a line begins no new entry. */
const IN_ITEM_NAME = /(?:Melee|Ranged|Feats|Skills|Gear|Possessions|Equipment):? ?$/i
const CAPITALISED_END = /\b\p{Lu}[\p{L}'’-]+$/u
const KEEPS_HYPHEN = /\b(?:flat|half|mind|two|one|good|evil|non|double|spell|four)-$/i
const SURE_LABEL =
  /^(?:Defen[cs]e|Offen[cs]e|Statistics|Tactics|DEFEN[CS]E|OFFEN[CS]E|STATISTICS|TACTICS)$|^(?:Melee|Ranged|Speed|Space|Special Attacks|Spell-Like Abilities|Skills|Languages) /
const MOST_LINES = 30

/** A paragraph of description, as no entry is. */
function isProse(line: string): boolean {
  return line.length > 60 && /^\p{Lu}[^+]*\p{Ll}{3}[.!?]["”]?$/u.test(line)
}

/** The part of a block that comes before its special attacks, spells, tactics and feats. */
export function fightingPart(block: string): string {
  return block.slice(0, FIRST_FREE_TEXT.exec(block)?.index)
}

/**
 * The text after the first `label`, a pattern. Its letter case is free only where it starts a line or clause.
 * An entry whose items can look like labels names what `ends` it.
 */
export function entry(text: string, label: string, ends?: RegExp): string {
  const pattern = `(?:${label})\\b:? ?`
  const match = new RegExp(`(?<=^|; )${pattern}`, 'im').exec(text) ?? new RegExp(`\\b${pattern}`).exec(text)
  return match ? entryAt(text, match.index + match[0].length, ends) : ''
}

/** The entry that starts at `start`, as one line. */
export function entryAt(text: string, start: number, ends?: RegExp): string {
  const [first = '', ...rest] = text.slice(start).split('\n', MOST_LINES)
  const listsItems = IN_ITEM_NAME.test(text.slice(Math.max(0, start - 20), start))
  let joined = first
  for (const line of rest) {
    const inBrackets = joined.lastIndexOf('(') > joined.lastIndexOf(')')
    const unfinished =
      UNFINISHED.test(joined) || (listsItems && CAPITALISED_END.test(joined) && !isProse(line))
    const isManner = /[+-]\d+$/.test(joined) && /^(?:melee|ranged)(?: touch| ?\(|$)/.test(line)
    const startsAnew =
      (ends ? line.search(ends) === 0 : LINE_LABEL.test(line)) || (/^\p{Lu}/u.test(line) && !unfinished)
    // A bracket that was never closed must not swallow the rest of the block.
    if (startsAnew && !isManner && (!inBrackets || SURE_LABEL.test(line))) break
    joined = unwrap(joined, line)
  }
  const outside = joined.replace(/\([^()]*\)/g, (brackets) => '_'.repeat(brackets.length))
  return joined
    .slice(0, (ends ?? NEXT_LABEL).exec(outside)?.index)
    .trim()
    .replace(/[,;]$/, '')
}

export function unwrap(above: string, below: string): string {
  if (/\p{Ll}-$/u.test(above) && !KEEPS_HYPHEN.test(above)) return above.slice(0, -1) + below
  return /(?:^|[/(]|[^\s/][-–+])$/.test(above) ? above + below : `${above} ${below}`
}
