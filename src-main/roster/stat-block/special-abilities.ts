/** The paragraphs under "Special Abilities", one ability on each line, without the description that follows them. */
import { unwrap } from './entries'

const KIND = String.raw`\((?:Ex|Su|Sp)\b[^()]{0,20}\)`
const NAMED = new RegExp(String.raw`^\p{Lu}(?:[^.;—]|\.(?! \p{Lu})){0,90}?${KIND}`, 'u')
const RUN_ON = new RegExp(
  String.raw`(?<=[.!?]) (?=\p{Lu}[\p{L}'’-]+(?: (?:\p{Lu}[\p{L}'’-]+|of|the|to|and|with)){0,4} ${KIND})`,
  'u',
)
/** A name without its kind runs straight into a sentence: "Spells A naga casts…", "Hardy +2 Gain…". */
const UNMARKED =
  /^(?!(?:An?|The|This|These|That|In|On|At|As|If|When|While|Any|All|Each|Most|Some|Many|For|With|Although|Like|Unlike|Once)\b)\p{Lu}[\p{L}'’-]+(?: (?:of|and|the) \p{Lu}\S+)?(?::| \([^()]*\))? (?:\p{Lu}|[+-]\d)/u
/** An affliction's line, a row of a table, or the note on a DC. */
const BELONGS = /^\d|^d\d|\b[Ss]ave:? (?:Fort|Ref|Will)|\bDC \d|\bDCs? (?:is|are) \w+-based/
const ENDS_SENTENCE = /[.!?]["”)]?$/
const HEADING = /^\p{Lu}[^.:;,\d]{2,50}$/u
/** No column of a book is wider. */
const WIDEST_WRAP = 130
/** Paragraphs that may stand between two abilities as part of the first. */
const MOST_PARAGRAPHS = 10

export function startsAbility(line: string): boolean {
  return NAMED.test(line)
}

export function specialAbilitiesIn(lines: string[]): string {
  const abilities: string[] = []
  // These are the last ability's if another follows, and otherwise the creature's description.
  let doubtful: string[] = []
  for (const paragraph of paragraphs(lines)) {
    const isNamed = NAMED.test(paragraph)
    if (!isNamed && (HEADING.test(paragraph) || doubtful.length > MOST_PARAGRAPHS)) break
    const last = abilities.at(-1)
    const isOpen =
      last !== undefined && doubtful.length === 0 && (/[:)]$/.test(last) || BELONGS.test(paragraph))
    const isUnmarked = doubtful.length === 0 && UNMARKED.test(paragraph)
    if (isNamed || last === undefined || (isUnmarked && !(isOpen && /^[^.]*[:—]/.test(paragraph)))) {
      if (doubtful.length > 0) abilities.push([abilities.pop(), ...doubtful].join(' '))
      abilities.push(...paragraph.split(RUN_ON))
      doubtful = []
    } else if (isOpen) abilities.push(`${abilities.pop()} ${paragraph}`)
    else doubtful.push(paragraph)
  }
  return abilities.join('\n')
}

/** In wrapped text, only a sentence that ends well short of the margin ends a paragraph. */
function* paragraphs(lines: string[]): Generator<string> {
  const width = Math.max(0, ...lines.slice(0, 40).map(({ length }) => length))
  const wraps = width <= WIDEST_WRAP && lines.some((line) => /^\p{Ll}/u.test(line))
  let paragraph = ''
  let above = ''
  for (const line of lines) {
    const isFull = wraps && above.length + 1 + line.search(/ |$/) > width * 0.9
    const goesOn = ENDS_SENTENCE.test(above)
      ? /^\p{Ll}{2}/u.test(line) || (isFull && !NAMED.test(line) && !/^[A-Z ]+$/.test(line))
      : isFull || /^[\p{Ll}(]/u.test(line) || above.endsWith(',')
    if (paragraph && !goesOn) yield paragraph
    paragraph = paragraph && goesOn ? unwrap(paragraph, line) : line
    above = line
  }
  if (paragraph) yield paragraph
}
