/** What stands in an attack's brackets: "1d8+4/19-20/x3 plus 1d6 fire and grab". */
import { parseDice } from '../core/basics/amount'
import type { DamageType } from '../core/basics/damage-types'
import { namedDamageType, splitTopLevel } from './text'

interface ExtraDamage {
  damage: string
  damageType: DamageType | null
}

export interface AttackDamage {
  /** Dice or a whole number, as an `amount` takes them. "0" if the attack takes no hit points. */
  damage: string
  /** Null unless one is printed. */
  damageType: DamageType | null
  nonlethal: boolean
  /** The lowest d20 that threatens a critical hit. */
  threat: number
  multiplier: number
  /** Rolled once, even on a critical hit. */
  extra: ExtraDamage[]
  /** Shown and never applied: "grab", "1d4 Con drain", "2d6 vs. undead". */
  riders: string[]
}

const THREAT = /(?:[/,;] ?| )(?:crit(?:ical)?\.? )?(1\d) ?- ?20(?!\d)|\/ ?20(?!\d)/i
const MULTIPLIER = /(?:[/,;] ?| |(?<=\d))(?:crit(?:ical)?\.? )?x ?([2-9])(?:\/x[2-9])?(?!\w)|\/([2-4])(?!\w)/i
const AMOUNT = /^(\d*d\d+(?: ?[+-] ?\d+(?![d\d]))*|\d+(?![\dd-]))(.*)$/i
const NONLETHAL = /\b(?:non-? ?lethal|subdual)\b/i
const NOT_HIT_POINTS =
  /^(?:points? (?:of )?)?(?:temporary |permanent )?(?:energy drain|sanity|years?|minutes?|str|dex|con|int|wis|cha|strength|dexterity|constitution|intelligence|wisdom|charisma|ability|bleed|(?:negative )?levels?|rounds?|hp|ft|feet)\b/i
const SEPARATOR = /[,;&]|\b(?:plus|and)\b|\+ ?(?=\d*d\d|[a-z])|\/(?= ?[a-z])/gi
/** "1d10+1d6+13": the bonus is the weapon's, and a critical hit multiplies it. */
const BONUS_LAST = /^(\d*d\d+) ?\+ ?(\d*d\d+) ?([+-] ?\d+)( non-? ?lethal)?(?=$|[/,;]| plus)/i

/** Null when it holds dice that cannot be rolled. */
export function parseAttackDamage(written: string): AttackDamage | null {
  const text = written
    .replace(/(?<=\d)(?=plus|and\b)|(?<=\bplus)(?=\w)|(?<=\dplus)(?=\w)/gi, ' ')
    .replace(BONUS_LAST, '$1$3$4 plus $2')
  const threat = Number(THREAT.exec(text)?.[1] ?? 20)
  const critical = MULTIPLIER.exec(text)
  const result: AttackDamage = {
    damage: '0',
    damageType: null,
    nonlethal: false,
    threat,
    multiplier: Number(critical?.[1] ?? critical?.[2] ?? 2),
    extra: [],
    riders: [],
  }
  const parts = splitTopLevel(text.replace(MULTIPLIER, '').replace(THREAT, ''), SEPARATOR)
  for (const [index, part] of parts.entries()) {
    const [, printed, rest = ''] = AMOUNT.exec(part) ?? []
    const words = rest.replace(NONLETHAL, '').trim()
    const damageType = namedDamageType(words)
    const isPlain = damageType !== null || /^(?:damage)?$/i.test(words)
    if (NONLETHAL.test(part) && (index === 0 || !printed)) result.nonlethal = true
    if (!printed || NOT_HIT_POINTS.test(words) || (index > 0 && (!isPlain || NONLETHAL.test(part)))) {
      if (part.replace(NONLETHAL, '').trim()) result.riders.push(part)
      continue
    }
    const damage = rollable(printed)
    if (damage === null) return null
    // A range or a rider may stand before the weapon's own dice.
    if (index > 0 && (result.damage !== '0' || damageType)) result.extra.push({ damage, damageType })
    else Object.assign(result, { damage, damageType, riders: isPlain ? result.riders : [words] })
  }
  return result
}

/** "d8 + 4 + 2" as "1d8+6", and "1d1+1" as "2". */
function rollable(printed: string): string | null {
  const [first = '', ...terms] = printed.replaceAll(' ', '').split(/(?=[+-])/)
  if (/^\d{1,6}$/.test(first)) return first
  const bonus = terms.reduce((sum, term) => sum + Number(term), 0)
  const ones = /^(\d{0,3})d1$/i.exec(first)
  if (ones) return String(Math.max(1, Number(ones[1] || 1) + bonus))
  const text = `${first.toLowerCase().replace(/^d/, '1d')}${bonus > 0 ? '+' : ''}${bonus || ''}`
  return parseDice(text) ? text : null
}
