/** What is printed beside a number and holds only sometimes: "AC 20 (+2 vs. evil)", "Will +5; +2 vs. fear". */
import { splitTopLevel, topLevel } from '../rules/notation/text'
import { signed } from './notation'

const SOMETIMES = /\b(?:vs|versus|against|when|while|if|only)\b/i
const ARMOR_CLASSES = /^[\d /]+|\b(?:touch|flat\W{0,2}footed|ff)(?: AC)?:? -?\d+|^-\d+|[()]/gi

/** What follows a number, without the brackets around it: "+13 grapple" of "+9 (+13 grapple)". */
export function qualifierOf(text: string): string {
  const rest = text.replace(/^[-+–−]? ?\d*\*?[,;]? ?/, '')
  return /\p{L}/u.test(rest) ? pieces(rest).join(', ') : ''
}

/** The text in and between brackets, in order. */
function pieces(text: string): string[] {
  return splitTopLevel(text, /(?=\()|(?<=\))/g)
    .map((piece) => piece.replace(/^\((.*?)\)?$/, '$1').replace(/^[,; ]+|[,; ]+$/g, ''))
    .filter(Boolean)
}

/** The parts of a printed AC. Whatever holds only sometimes follows a semicolon, as in the books. */
export function armorParts(armorClass: string): string {
  const brackets = [...topLevel(armorClass).matchAll(/\(_*\)/g)].map(({ 0: { length }, index }) =>
    armorClass.slice(index + 1, index + length - 1),
  )
  const main = brackets.findLast(
    (words) =>
      /^[+-]\d/.test(words) && !SOMETIMES.test(words.split(/[,;(]/)[0] ?? '') && !/^\S+ with/.test(words),
  )
  const [always = '', ...later] = splitTopLevel(main ?? '', /;/g)
  const items = splitTopLevel(always, /,/g)
  const first = items.findIndex((item) => SOMETIMES.test(item))
  const others = pieces(main ? armorClass.replace(`(${main})`, '') : armorClass)
    .map((piece) => (brackets.includes(piece) ? piece : piece.replace(ARMOR_CLASSES, '')))
    .map((piece) => piece.replace(/^[,;. ]+|[,; ]+$/g, ''))
    .filter((piece) => /\p{L}{2}/u.test(piece) && /\d/.test(piece))
  const isSometimes = (item: string, at: number): boolean =>
    SOMETIMES.test(item) || (first !== -1 && at > first && !/^[+-]\d/.test(item))
  const sometimes = [...items.filter(isSometimes), ...later, ...others]
  const parts = items.filter((item, at) => !isSometimes(item, at)).join(', ')
  return sometimes.length > 0 ? `${parts}; ${sometimes.join(', ')}` : parts
}

/**
 * The bonuses beside one save, such as "+2 (+3 vs. fear); +4 vs. poison". In brackets, the books print that save's
 * total, so this gives "+1 Will vs. fear, +4 vs. poison". A figure too low to be a total is a bonus.
 */
export function saveBonusesIn(save: string, text: string): string {
  const [, base = '', bracket = '', rest = ''] = /^([+-]? ?\d+)\*? ?(?:\(([^()]*)\))?(.*)/.exec(text) ?? []
  const own = bracket.replace(/(?<=^|[,;] )[+-]\d+(?= \D)/g, (figure) => {
    const over = Number(figure) - Number(base.replace(' ', ''))
    if (over > 0) return `${signed(over)} ${save}`
    return save === 'Will' ? figure : `${figure} ${save}`
  })
  return [own, rest.replace(/^[,;. ]+|[,; ]+$/g, '')].filter((words) => /\p{L}/u.test(words)).join(', ')
}
