/**
 * A stat block's Melee and Ranged lines.
 *
 *     parseAttacks({ melee: '+1 longsword +9/+4 (1d8+4/19-20) or 2 claws +3 (1d4+1 plus 1d6 fire)' })
 */
import type { Dice } from '../core/basics/dice'
import type { Tags } from '../core/basics/tags'
import type { Part } from '../core/basics/values'
import { parseAttackDamage, type AttackDamage } from './damage'
import { plain, splitTopLevel, topLevel } from './text'

type AttackKind = 'melee' | 'ranged'

export interface Attack extends AttackDamage {
  /** As printed, without its count: "+1 longsword", "claws". */
  name: string
  kind: AttackKind
  count: number
  /** One for each swing. Empty for an attack that hits without a roll. */
  bonuses: number[]
  /** A swarm's or a troop's. */
  automatic: boolean
  touch: boolean
  /** How many "or"s stand before it in its line. The attacks of one kind and group make one full attack. */
  group: number
  adds?: Additions
}

/** A sneak attack that the target lies open to. */
export interface Sneak {
  dice?: Dice
  /** Why it adds nothing all the same. */
  stopped?: string
}

/** What the attacker's features add to the printed line, for one swing. */
export interface Additions {
  toHit: Part[]
  toDamage: Part[]
  /** To the target's. */
  toAc: Part[]
  /** How many more times the weapon's dice are rolled. */
  dice: number
  sneak?: Sneak
  /** Whom it is aimed at, for the bonuses that count against some only: "at undead", "at c3". */
  tags?: Tags
}

export interface AttackList {
  attacks: Attack[]
  /** The pieces that are no attack that can be rolled, as printed. */
  unread: { kind: AttackKind; text: string }[]
}

/** More swings than any published creature has, and few enough to roll in one action. */
const MOST_SWINGS = 100
const COUNT_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ')
const COUNT = /^(?:up to )?(\d+)(?:(?: ?x)? (?!ft\b|foot\b)|(?=[a-z]{3}|\+\d ))/i
/** Only before one word or a plural: "two hooves", but not "three section staff". */
const COUNT_WORD = new RegExp(
  `^(?:up to )?(${COUNT_WORDS.join('|')}) (?=\\S+$|[^(]*?(?:[^s']s|ae|teeth|feet)(?:$| \\(| of | with ))`,
  'i',
)
const COUNT_AFTER = / (?:x ?(\d+)|\(x?(\d+)\))(?= \(|$)/i
const BONUS = '[+-] ?\\d{1,3}'
const MANNER = '(?: (?:melee|ranged|incorporeal|touch|attack))*'
const BONUSES = `${BONUS}(?: ?/ ?[+-]? ?\\d{1,3})*`
const HEAD = new RegExp(`^(.*?[^\\s/]) ?(${BONUSES})(?: ?x(\\d+))?(${MANNER})$`, 'i')
/** A comma, an "and", or the end of an attack's brackets where the comma was forgotten. */
const BETWEEN_ATTACKS = new RegExp(
  `[,;]|(?<=[)\\d]|touch) and\\b|(?<=\\)) ?and|(?<=${BONUS}${MANNER} ?\\(_*\\)) (?=[^(])`,
  'gi',
)
const AUTOMATIC = /\b(?:swarm|troop)\b/i
const SWARM = /^(?:swarm|troop)(?: attack)?$/i
/** Ghost touch is a weapon's quality. */
const TOUCH = /(?<!ghost[ -])\btouch(?:es)?\b|\brays?\b|\bincorporeal\b/i
/** These always strike touch AC, so books seldom say so. */
const TOUCH_WEAPON =
  /\b(?:bombs?|net|lasso|alchemist['’]s fire|acid flask|holy water|tanglefoot bag)$|^acid$/i
/** A copy may lose the space after an "or". The exceptions are words of their own. */
const OR = /(?<![\w-])or(?![\w-])|(?<=\),? ?)or(?!c\b|cish|bs?\b|na[mt]|acle|ange|dinary|ead|gan|ichalc)/gi

export function parseAttacks(lines: { melee?: string | null; ranged?: string | null }): AttackList {
  const list: AttackList = { attacks: [], unread: [] }
  for (const kind of ['melee', 'ranged'] as const) {
    const line = plain(lines[kind] ?? '').replace(/^(?:-+|none|n\/a)$|(?<=\))\.$/i, '')
    for (const [group, choice] of splitTopLevel(line, OR).entries()) {
      for (const text of pieces(choice)) {
        const attack = parseAttack(text)
        if (attack) list.attacks.push({ ...attack, kind, group })
        else list.unread.push({ kind, text })
      }
    }
  }
  return list
}

/** The comma in "+1 flaming, keen scimitar +9" or "Crossbow, Heavy +2" parts no attacks. */
function pieces(choice: string): string[] {
  const found: string[] = []
  for (const piece of splitTopLevel(choice, BETWEEN_ATTACKS)) {
    const last = found.at(-1) ?? ''
    const isName =
      /^\+\d [a-z ,'-]+$/i.test(last) || (/^[A-Z][A-Za-z ,'-]+$/.test(last) && /^[A-Z]/.test(piece))
    const open = isName ? `${found.pop()}, ` : ''
    found.push(open + piece.replace(/^(?:and|plus)\b ?/i, ''))
  }
  return found.filter(Boolean)
}

function parseAttack(text: string): Omit<Attack, 'kind' | 'group'> | null {
  const { head, brackets } = splitBrackets(text)
  const [, title = head, printed, times, manner = ''] = HEAD.exec(head) ?? []
  const automatic = printed === undefined || SWARM.test(title)
  if (automatic && !(AUTOMATIC.test(title) && brackets.length > 0)) return null
  const damage = damageIn(brackets.filter((words) => !/^touch$/i.test(words)))
  const { name, count: weapons } = times
    ? { name: title.replace(/ x\d+\b/, ''), count: Number(times) }
    : splitCount(title)
  const bonuses = automatic ? [] : printed.replaceAll(' ', '').split('/').map(Number)
  // "2 short swords +6/+6" has a bonus for each sword already.
  const listed = bonuses.filter((bonus) => bonus === bonuses[0]).length
  const count = weapons > 1 && listed >= weapons ? 1 : weapons
  // Dice in the name are a count that is rolled, or damage that lost its brackets.
  if (!damage || !/\p{L}/u.test(name) || /\dd\d/.test(topLevel(name))) return null
  if (count > 1 && / and /.test(topLevel(name))) return null
  if (count < 1 || count * Math.max(1, bonuses.length) > MOST_SWINGS) return null
  const touch =
    TOUCH.test(name + manner) || TOUCH_WEAPON.test(name) || brackets.some((words) => /^touch$/i.test(words))
  return { name, count, bonuses, automatic, touch, ...damage }
}

/** Dice in brackets of their own after the damage are another way to strike, and are not added to it. */
function damageIn(brackets: string[]): AttackDamage | null {
  const [, ...others] = brackets.filter((words) => /^\d*d\d/i.test(words))
  const own = brackets.filter((words, index) => !others.includes(words) || index === 0)
  const damage = parseAttackDamage(own.join(', '))
  return damage && { ...damage, riders: [...damage.riders, ...others] }
}

/** Takes the brackets off the end, and leaves those of a name such as "longbow (+2 Str)". */
function splitBrackets(text: string): { head: string; brackets: string[] } {
  const start = /(?: ?\(_*\)?)+$/.exec(topLevel(text))?.index ?? text.length
  return {
    head: text.slice(0, start),
    brackets: splitTopLevel(text.slice(start), /(?<=\))/g).map((words) =>
      words.replace(/^\(|\)$/g, '').trim(),
    ),
  }
}

function splitCount(title: string): { name: string; count: number } {
  const after = COUNT_AFTER.exec(title)
  if (after) return { name: title.replace(COUNT_AFTER, ''), count: Number(after[1] ?? after[2]) }
  const [whole = '', count = '1'] = COUNT.exec(title) ?? COUNT_WORD.exec(title) ?? []
  return {
    name: title.slice(whole.length).trim(),
    count: COUNT_WORDS.indexOf(count.toLowerCase()) + 1 || Number(count),
  }
}
