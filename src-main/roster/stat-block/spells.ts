/** A block's spell-like abilities and spells: a line for each header, and one for each frequency or level under it. */
import { splitTopLevel } from '../../rules/notation/text'
import type { Features } from '../fields'
import { countedSpell, ordinal, spellListValues } from '../spell-lists'
import { NEXT_LABEL, unwrap } from './entries'

const SPELL_LIKE = String.raw`Spell-[Ll]ike Abilit(?:ies|y)|Psychic Magic`
const TITLE = String.raw`(?:${SPELL_LIKE}|(?:Spells|Extracts|Formulae|Talents) (?:[Pp]repared|[Kk]nown)|Spells(?= \(CL))`
const OFTEN = String.raw`Constant|At[ -][Ww]ill|\d+(?: rounds?| minutes?)?/(?:\d+ )?[a-z]+|\d+ PE`
const LEVEL = String.raw`\d(?:st|nd|rd|th)|0|Cantrips|Orisons`
const LEAD = String.raw`(?:${OFTEN}|${LEVEL})(?: ?\([^()]{0,60}\))?`
const DASH = ' ?(?:[—–―:]|--?) ?'
const NOTE =
  '(?:[DSM] (?:[Dd]omain|[Ss]pirit|[Mm]ythic)|Domains?|Bloodline|(?:Opposition|Prohibited) Schools?|Patron|Mystery|Spirit|Implements)'

const ANY_HEADER = new RegExp(TITLE)
const HEADER = new RegExp(String.raw`^(?:\p{Lu}[\p{L}'’-]+ |\([\w ,]+\) ){0,4}${TITLE}`, 'u')
const IS_SPELL_LIKE = new RegExp(SPELL_LIKE)
const OPENS_LIST = new RegExp(`^(${LEAD})${DASH}`, 'i')
const OPENS_NOTE = new RegExp(`^${NOTE}\\b`)
/** Where a copy has lost its line breaks. */
const RUN_ON = new RegExp(
  `(?<!(?:^|\\s)[A-Z][\\w'’-]+(?: \\(_+\\))?) (?=(?:Arcane School |[A-Z][a-z]+ )?${TITLE})| (?=(?:${OFTEN}|${LEVEL})(?: ?\\(_*\\))?[—–])|(?<![;,]|(?:^| )[DSM]) (?=${NOTE} )`,
  'g',
)
/** A raised letter that names a book, or marks a domain spell or a bonus feat. */
const RAISED =
  /(?<=[\p{Ll})]|\b[IVX]{1,4})(?:[_ ]?(?:APG|ACG|ARG|ISWG|ISM|U[CEIMW]|[HMO]A|[BDMS]))+(?=[,;]| \(|$)/gu

export function withoutRaisedLetters(text: string): string {
  return text.replace(RAISED, '')
}

/** The lines of a sheet's spells that are no header, no frequency or level, and no note such as "Domains". */
export function unreadSpellLines(text: string): string[] {
  return text
    .split('\n')
    .filter((line) => line.trim() && ![HEADER, OPENS_LIST, OPENS_NOTE].some((form) => form.test(line.trim())))
}

/** `offence` is a block before its tactics and scores. */
export function spellValues(offence: string): Features {
  const first = offence.search(ANY_HEADER)
  if (first === -1) return {}
  const lists = { spellLikeAbilities: [] as string[], spellList: [] as string[] }
  let list: string[] | undefined
  for (const line of joined(
    offence
      .slice(offence.lastIndexOf('\n', first) + 1)
      .split('\n')
      .flatMap(asPrinted),
  )) {
    for (const piece of splitTopLevel(line, RUN_ON)) {
      const isHeader = HEADER.test(piece)
      if (isHeader) list = IS_SPELL_LIKE.test(piece) ? lists.spellLikeAbilities : lists.spellList
      else if (piece.search(NEXT_LABEL) === 0) list = undefined
      const text = piece.replace(OPENS_LIST, '$1—').replace(/^D domain spells?[;,.]? ?|[,;:]$/gi, '')
      if (text) list?.push(isHeader ? text : withoutRaisedLetters(text))
    }
  }
  return { spellLikeAbilities: lists.spellLikeAbilities.join('\n'), spellList: lists.spellList.join('\n') }
}

/** Old Hero Lab writes "3 (2/day) Heal, Mass" for a level, and "Spell-Like Abilities Light (At will)". */
function asPrinted(line: string): string[] {
  const [, level, perDay, spells = ''] = /^(\d) (\((?:\d+\/day|at will)\)) (\p{Lu}.*)/u.exec(line) ?? []
  if (level) return [`${level === '0' ? level : ordinal(Number(level))} ${perDay}—${degreesFirst(spells)}`]
  const [, listed] = /^Spell-Like Abilities (\p{Lu}.*\))$/u.exec(line) ?? []
  const counted = splitTopLevel(degreesFirst(listed ?? ''), /,/g).map(countedSpell)
  if (!listed || !counted.every((spell) => spell !== undefined)) return [line]
  return (
    spellListValues([{ kind: 'Spell-Like Abilities', spells: counted }]).spellLikeAbilities?.split('\n') ?? []
  )
}

function degreesFirst(spells: string): string {
  return spells.replace(/(?<=^|, )([^,()]{1,60}), (Greater|Lesser|Mass|Communal)(?=,| \(|$)/g, '$2 $1')
}

/** Makes whole the lines that a PDF wrapped. */
function joined(lines: string[]): string[] {
  const whole: string[] = []
  for (const line of lines) {
    const above = whole.at(-1)
    const opens = OPENS_LIST.test(line) || HEADER.test(line)
    const goesOn =
      above !== undefined &&
      !opens &&
      (above.lastIndexOf('(') > above.lastIndexOf(')') ||
        !(OPENS_NOTE.test(line) || line.search(NEXT_LABEL) === 0 || /^[^,()]{1,30}—/.test(line)))
    whole.push(goesOn ? unwrap(whole.pop() ?? '', line) : line)
  }
  return whole
}
