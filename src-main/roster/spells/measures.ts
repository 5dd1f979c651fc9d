/** Times, distances and numbers of targets as a header prints them, in lower case: "1 round + 1 round per three levels". */
import { spellEntry, type SpellEntry } from '../../rules/spells/spell-entry'

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten']
const NUMBER = new RegExp(String.raw`\b(${NUMBERS.join('|')})\b`, 'g')
const PER_LEVEL = String.raw` ?(?:\/|per|for every|for each) ?(\d*) ?(?:caster )?(?:level|lvl)s?\b`

interface Unit {
  name: string
  printed: string
  size: number
}

const TIMES: Unit[] = [
  { name: 'round', printed: 'r(?:oun|n)?ds?', size: 1 },
  { name: 'minute', printed: 'min(?:ute)?s?', size: 10 },
  { name: 'hour', printed: 'h(?:ou)?rs?', size: 600 },
  { name: 'day', printed: 'days?', size: 14_400 },
  { name: 'week', printed: 'weeks?', size: 7 * 14_400 },
  { name: 'month', printed: 'months?', size: 30 * 14_400 },
]
const FEET: Unit = { name: 'ft', printed: "ft|feet|foot|'|’", size: 1 }
const DISTANCES: Unit[] = [FEET, { name: 'mile', printed: 'miles?', size: 5280 }]

interface Term {
  amount: string
  unit: Unit
  /** It comes once for each this many levels. */
  levels?: number
}

interface Sum {
  terms: Term[]
  most?: Term
}

function inFigures(words: string): string {
  return words.replace(NUMBER, (word) => String(NUMBERS.indexOf(word) + 1)).replace(/(?<=\d),(?=\d{3})/g, '')
}

/** Nothing unless the whole sum is understood: "1 round + 1 round per Hit Die" must not pass for one round. */
function sumIn(words: string, units: Unit[]): Sum | undefined {
  const measure = String.raw`(\d+(?:d\d+)?) ?(?:(?:full|additional) )?(?:(${units.map(({ printed }) => printed).join('|')})(?![a-z])\.?)?`
  const unitOf = (word = ''): Unit | undefined =>
    units.find(({ printed }) => new RegExp(`^(${printed})$`).test(word))
  const text = inFigures(words)
  const found = [
    ...text.matchAll(new RegExp(String.raw`(?:^| ?\+ ?|,? plus )${measure}(?:${PER_LEVEL})?`, 'gy')),
  ]
  const rest = text.slice(found.map(([whole]) => whole).join('').length)
  const lastUnit = unitOf(found.findLast(([, , unit]) => unit)?.[2])
  if (!lastUnit || /^,? ?(\+|\/|plus|per\b|for e)/.test(rest)) return undefined
  const terms = found.map(([, amount = '', unit, levels]) => ({
    amount,
    unit: unitOf(unit) ?? lastUnit,
    levels: levels === undefined ? undefined : Number(levels || 1),
  }))
  const [, most, unit] =
    new RegExp(
      String.raw`^[,;]? ?\(?(?:up to |to )?(?:a )?(?:max(?:imum|\.)? (?:of )?|(?<=up to ))${measure}`,
    ).exec(rest) ?? []
  return { terms, most: most ? { amount: most, unit: unitOf(unit) ?? lastUnit } : undefined }
}

function termFormula({ amount, unit, levels }: Term, wanted: Unit): string {
  const size = unit === wanted ? amount : String(Number(amount) * (unit.size / wanted.size))
  if (!levels) return size
  const steps = levels === 1 ? 'level' : `level / ${levels}`
  return size === '1' ? steps : `${size} * ${levels === 1 ? steps : `(${steps})`}`
}

function sumFormula({ terms, most }: Sum, unit: Unit): string {
  const sum = terms.map((term) => termFormula(term, unit)).join(' + ')
  return most ? `${sum} up to ${termFormula(most, unit)}` : sum
}

function fits(field: 'duration' | 'range' | 'targets', value: string | number): boolean {
  return spellEntry.shape[field].safeParse(value).success
}

function spanOf(sum: Sum): string {
  const { terms, most } = sum
  const unit = [...terms, ...(most ? [most] : [])]
    .map((term) => term.unit)
    .reduce((a, b) => (a.size < b.size ? a : b))
  const formula = sumFormula(sum, unit)
  const counted = (amount: string): string => `${amount} ${unit.name}${amount === '1' ? '' : 's'}`
  if (!formula.includes('level')) return counted(formula.replaceAll(' + ', '+'))
  const [only] = terms.length === 1 && !most ? terms : []
  if (only?.levels === 1) return `${counted(only.amount)}/level`
  return counted(`(${formula}${terms.every(({ levels = 0 }) => levels > 1) ? ' at least 1' : ''})`)
}

export function spanIn(words: string): string | undefined {
  const sum = sumIn(words, TIMES)
  const span = sum && spanOf(sum)
  return span && fits('duration', span) ? span : undefined
}

export function rangeIn(words: string): SpellEntry['range'] {
  const [, kind] = /^(?:personal (?:or|and) )?(personal|touch|close|medium|long|unlimited)/.exec(words) ?? []
  if (kind) return kind
  const sum = sumIn(words.replace(/^up to /, ''), DISTANCES)
  const feet = sum && sumFormula(sum, FEET)
  return feet && fits('range', feet) ? Number(feet) || (feet === '0' ? 0 : feet) : 'special'
}

/** "One object of 10 lb./level" is one object: no other figure may stand between a count and its "per level". */
const GROWING = new RegExp(
  String.raw`^(?:(you|\d+)\b[^,;\d]*?,? (?:\+|plus|and) )?(?:up to )?(\d+)\b(?! ?(?:hd|hit dice|lb|cu|sq|ft|-|pound))[^,;\d]*?${PER_LEVEL}(?:[ ,(]+max(?:imum|\.)? (?:of )?(\d+))?`,
)

/** The most creatures, if the words count them. */
export function countIn(words: string): SpellEntry['targets'] | undefined {
  const text = inFigures(words)
  const [, first, each, levels, most] = GROWING.exec(text) ?? []
  if (each) {
    const unit = { name: 'creature', printed: '', size: 1 }
    const terms = [
      ...(first ? [{ amount: first.replace('you', '1'), unit }] : []),
      { amount: each, unit, levels: Number(levels || 1) },
    ]
    const count = sumFormula({ terms, most: most ? { amount: most, unit } : undefined }, unit)
    return fits('targets', count) ? count : undefined
  }
  const [, count] =
    /^(?:up to )?(\d{1,2}) (?!or more|hd|hit dice)(?:[a-z]+,? ){0,2}(?:creatures|allies|enemies)\b/.exec(
      text,
    ) ?? []
  return count ? Number(count) : undefined
}
