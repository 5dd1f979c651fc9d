import { parseChallengeRating } from '../rules/pathfinder/notation/defences'
import { SIZES } from '../rules/pathfinder/sheet/sheet'
import { FIELDS, FIGHT_KEYS, STATS, type FieldKey, type FieldSpec } from './fields'
import { LIMITS } from './limits'
import { tidy } from './text'

/** One field's text, understood. `current` is the 19 of hit points written 19/27. */
export type Parsed =
  | { status: 'read'; value: string | number | boolean; current?: number }
  | { status: 'missing' | 'none' }
  | { status: 'bad'; reason: string }

const DASH = /^[-\u2010-\u2015\u2212]+$/
const UNKNOWN = /^(n\/a|null|\?+)$/i
/** What an accent or a curly quote becomes when UTF-8 is taken for an older encoding: "ZoÃ«". */
const GARBLED = /[ÂÃÄÅ][\u0080-\u00bf‚ƒ„…†‡ˆ‰‹Œ˜™›œ]|Ã[‘’“”•–—Ÿ]|â€/
const DATE = /^\d{4}-\d\d-\d\d|^\d+-[a-z]{3}$/i
const IS_DATE = 'is a date; the spreadsheet may have changed what was typed'
const LONGEST: Partial<Record<FieldSpec['kind'], number>> = {
  list: LIMITS.cellLength,
  notation: LIMITS.notationLength,
  items: LIMITS.itemsLength,
  block: LIMITS.statBlock,
}
/** The field that takes the 19 of a maximum written 19/27. */
export const CURRENT: Partial<Record<string, FieldKey>> = { maxHp: 'hp', maxLife: 'life' }
const TRADITIONS = ['Sorcerer', 'Theurge', 'Malison']

const read = (value: string | number): Parsed => ({ status: 'read', value })
const bad = (reason: string): Parsed => ({ status: 'bad', reason })

export function checkLetters(written: string): Parsed | undefined {
  if (/\ufffd|(?!\s)\p{Cc}/u.test(written)) return bad('has unreadable letters; save the file as UTF-8')
  return GARBLED.test(written)
    ? bad('looks garbled; retype it, or save the file as UTF-8 with a byte-order mark')
    : undefined
}

export function parseValue(key: FieldKey, written: string): Parsed {
  const spec: FieldSpec = FIELDS[key]
  const longest = longestText(key)
  if (written.trim().length > longest) return bad(`is longer than ${longest} letters`)
  if (spec.kind === 'block' || spec.kind === 'items') return parseWords(key, written.trim())
  const text = tidy(spec.kind === 'list' ? written.replace(/\n/g, ',') : written)
  const unreadable = checkLetters(written)
  if (unreadable) return unreadable
  if (text === '') return { status: 'missing' }
  if (key === 'name') return read(text)
  if (DASH.test(text)) return { status: spec.kind === 'score' ? 'none' : 'missing' }
  if (UNKNOWN.test(text)) return { status: 'missing' }
  if (key === 'tradition') return parseTradition(text)
  if (key === 'cr') return parseChallenge(text)
  if (key === 'size') return read(sizeNamed(text))
  if (spec.kind === 'text') return read(text)
  if (spec.kind === 'notation') return /^(none|no)$/i.test(text) ? { status: 'missing' } : read(text)
  if (spec.kind === 'list') return parseList(key, text)
  return /^(none|na)$/i.test(text) ? { status: 'missing' } : parseNumber(key, text)
}

export function longestText(key: FieldKey): number {
  return LONGEST[FIELDS[key].kind] ?? LIMITS.textLength
}

/** Taken as it stands: an odd letter in a long text is no reason to refuse a creature. */
function parseWords(key: FieldKey, text: string): Parsed {
  if (text === '' || DASH.test(text) || UNKNOWN.test(text) || /^no(ne)?$/i.test(text))
    return { status: 'missing' }
  if (FIELDS[key].kind === 'block') return read(text)
  const line = tidy(text.includes('\n') ? text.replace(/[,;]? *\n\s*/g, ', ') : text)
  return read(
    (key === 'speed' || key === 'reach') && /^\d+(?:[.,]0+)?['’]?$/.test(line)
      ? `${parseInt(line)} ft.`
      : line,
  )
}

/** "M", "med" or "medium". Any other word stays as it is. */
function sizeNamed(text: string): string {
  return SIZES.find((size) => size.toLowerCase().startsWith(text.toLowerCase())) ?? text
}

function parseTradition(text: string): Parsed {
  if (/^(none|no|non-?caster)$/i.test(text)) return read('')
  const tradition = TRADITIONS.find(
    (name) => name.slice(0, 4).toLowerCase() === text.slice(0, 4).toLowerCase(),
  )
  return tradition && /^\p{L}+$/u.test(text) ? read(tradition) : bad('is not Sorcerer, Theurge or Malison')
}

/** A spreadsheet may hold 1/3 as 0.33. */
function parseChallenge(text: string): Parsed {
  const rating = parseChallengeRating(text)
  if (rating === null) return bad(DATE.test(text) ? IS_DATE : 'is not a rating such as 3 or 1/2')
  return read(rating > 0 && rating < 0.6 ? `1/${Math.round(1 / rating)}` : String(rating))
}

function parseList(key: FieldKey, text: string): Parsed {
  if (/^none$/i.test(text)) return read('')
  const separator = key === 'proficientSaves' ? /[,;|/&\s]+(?:and )?/ : /[,;|]/
  const items = text.split(separator).map(tidy).filter(Boolean)
  if (key !== 'proficientSaves') return read(items.join(', '))
  const stats = items.map((item) => STATS.find((stat) => item.toLowerCase().startsWith(stat.slice(0, 3))))
  if (stats.includes(undefined)) return bad('is not a list of Vigor, Dexterity, Wits and Spirit')
  return read(stats.map((stat) => stat && FIELDS[stat].label).join(', '))
}

function parseNumber(key: FieldKey, written: string): Parsed {
  const text = written
    .normalize('NFKC')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/^'/, '')
    .replace(/([+-]) (?=\d)/g, '$1')
  const pool = ['maxHp', 'hp', 'maxMana', 'maxLife', 'life', 'reserveHp'].includes(key)
    ? /^(-?\d+) ?(?:\/|of) ?(\d+)(?: ?hp)?$/i.exec(text)
    : null
  if (pool) return parsePool(key, Number(pool[1]), Number(pool[2]))
  const digits = withoutDecoration(key, text).replace(/[.,]0{1,2}$/, '')
  if (FIELDS[key].kind === 'score' && /^[+-]\d$/.test(digits))
    return bad('looks like a modifier; give the score, such as 14')
  if (/^[+-]?\d+$/.test(digits)) return inRange(key, Number(digits))
  if (/^[+-]?\d(\.\d+)?e\+\d+$/i.test(text) && Number.isInteger(Number(text)))
    return inRange(key, Number(text))
  if (text.startsWith('=')) return bad('is a formula, and formulas are never run; type its value')
  return bad(DATE.test(text) ? IS_DATE : 'is not a whole number')
}

/** Drops what people write around a number: its unit, its modifier, its dice. */
function withoutDecoration(key: FieldKey, text: string): string {
  const { kind } = FIELDS[key]
  if (kind === 'score')
    return text
      .replace(/^(\d+) ?(?:[([][+-]?\d+[)\]]|\/? ?[+-]\d+)$/, '$1')
      .replace(/^[+-]\d+ ?\((\d+)\)$/, '$1')
  // A cell formatted as a percentage stores 25% as 0.25.
  if (kind === 'percent')
    return /^0[.,]\d\d?$/.test(text) ? text.slice(2).padEnd(2, '0') : text.replace(/ ?%$/, '')
  if (key === 'level' || key === 'casterLevel')
    return text.replace(/^(level|lvl?)\.? ?|(?<=\d)(st|nd|rd|th)( level)?$/gi, '')
  if (key === 'maxHp' || key === 'hp')
    return text.replace(/ ?(hp|\(\d+d\d+[^)]*\))$/i, '').replace(/(?<=^\d\d?),(?=\d{3}$)/, '')
  // "17/12/15", "17, touch 12" and "+9 (+13 to grapple)" lead with the number that counts.
  if ((FIGHT_KEYS as readonly string[]).includes(key))
    return text.replace(/(?<=^[+-]?\d+) ?(?:[/(;*]|, | [a-z]).*/i, '')
  if (key === 'fort' || key === 'ref' || key === 'will')
    return text.replace(/(?<=^[+-]?\d+) ?[(;].*[a-z].*/i, '')
  if (key === 'xp') return text.replace(/ ?xp$| ?\/ ?[\d,]+$/i, '').replace(/(?<=\d)[,. '’](?=\d{3}\b)/g, '')
  return text.replace(/ (doses?|roots?|years?( old)?)$/i, '')
}

function parsePool(key: FieldKey, current: number, max: number): Parsed {
  if (current > max) return bad('has more than its maximum; write current/maximum, such as 19/27')
  const parsed = inRange(key, key.startsWith('max') ? max : current)
  if (!CURRENT[key] || parsed.status !== 'read') return parsed
  const now = inRange(CURRENT[key], current)
  return now.status === 'read' ? { ...parsed, current } : now
}

function inRange(key: FieldKey, value: number): Parsed {
  const [min, max] = FIELDS[key].range ?? [0, 0]
  // Adding 0 turns "-0" into 0.
  return value >= min && value <= max ? read(value + 0) : bad(`is not between ${min} and ${max}`)
}
