/**
 * The short notation of a special ability, as a stat block prints it in brackets and as the GM mends it:
 *
 *     30-ft. cone, 6d6 fire, Reflex DC 17 half, shaken for 1d4 rounds, every 1d4 rounds
 */
import { damageType, type DamageType } from '../../core/basics/damage-types'
import { plain } from '../../notation/text'
import { flatDc } from '../../resolver/delivery'
import { creatureKinds, outcome, type Outcome } from '../../resolver/outcome'
import { isSpan } from '../../time/duration'
import { ability, save } from '../sheet/sheet'
import type { AbilityDelivery, SpecialAbility } from './ability'
import type { Printed } from './printed'

type Facts = Pick<
  SpecialAbility,
  'with' | 'uses' | 'per' | 'recharge' | 'targets' | 'area' | 'safeAfter' | 'byHand'
> &
  Pick<AbilityDelivery, 'save' | 'half' | 'lasts' | 'attack' | 'attackBonus' | 'only'>

export interface Figures extends Facts {
  when?: SpecialAbility['when']
  dc?: number
  /** Dice that are not said to be damage. */
  dice?: string
  /** Whom the GM is to leave out of its area: "demons". */
  except?: string
  outcomes: Outcome[]
  tags: string[]
  /** What is none of these, or contradicts another. */
  unread: string[]
}

export const DICE = String.raw`\d+d\d+(?: ?[+-] ?\d+)?`
export const AMOUNT = String.raw`(?:${DICE}|\d+)`
export const SPAN = String.raw`${AMOUNT} (?:round|minute|hour|day|week|month|year)s?`
export const SAVE = String.raw`(?:fort(?:itude)?|ref(?:lex)?|will)`
export const ABILITY = String.raw`(?:str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?)`
export const TYPE = String.raw`(?:acid|cold|elec(?:tricity|t\.?)?|fire|sonic|force|bludgeoning|piercing|slashing|(?:nega|posi)tive(?: energy)?)`
export const CONDITION =
  '(?:asleep|blinded|confused|cowering|dazed|dazzled|deafened|entangled|exhausted|fascinated|fatigued|frightened|' +
  'helpless|nauseated|panicked|paraly[sz]ed|petrified|prone|shaken|sickened|slowed|staggered|stunned|unconscious)'
export const TAG =
  '(?:fear|mind-affecting|poison|disease|curse|charm|compulsion|death|emotion|sleep|paralysis|sonic|visual|light)'

const WHEN = {
  action: 'action',
  aura: 'aura',
  gaze: 'gaze',
  'on a hit': 'hit',
  'on a grapple check': 'hold',
  'when slain': 'death',
} as const

function typeOf(word = ''): { type?: DamageType } {
  const type = word && damageType.options.find((one) => one.startsWith(word.slice(0, 3)))
  return type ? { type } : {}
}

const amountOf = (words = ''): string => words.replaceAll(' ', '')
const one = (outcome: Outcome): Partial<Figures> => ({ outcomes: [outcome] })

type Term = [pattern: string, read: (...parts: (string | undefined)[]) => Partial<Figures>]

/** The first that fits is taken. */
const TERMS: Term[] = [
  [`(${Object.keys(WHEN).join('|')})`, (words) => ({ when: WHEN[words as keyof typeof WHEN] })],
  [`with (?:its )?([a-z ]+)$`, (names = '') => ({ when: 'hit', with: names.split(' or ') })],
  [String.raw`(\d+-ft\. (?:cone|line) or \d+-ft\. (?:cone|line))`, (area) => ({ area })],
  ['except ([a-z -]+)$', (except) => ({ except })],
  [
    String.raw`(?:range )?(\d+)[- ]?(?:ft\.?|foot|feet)(?:[- ](cone|line|radius|burst|spread|cube))?(?: of [a-z]+$)?`,
    (feet, shape) => ({ area: shape ? `${feet}-ft. ${shape}` : `${feet} ft.` }),
  ],
  ['(?:one|single) target', () => ({ targets: 'one' })],
  ['(living|humanoid|undead|animal)s? only', (kind) => ({ only: creatureKinds.parse([kind]) })],
  [`(?:usable )?(?:once )?every (${SPAN})`, (recharge) => ({ recharge })],
  [
    `(?:usable )?(?:1/|once (?:per|an?) )(?:(${SPAN})|(minute|hour))`,
    (span, unit) => ({ recharge: span ?? `1 ${unit}` }),
  ],
  [
    String.raw`(?:usable )?(?:([1-9]\d{0,2})(?: rounds?)?/|once (?:per|a) )(day|week|month|year)`,
    (uses = '1', unit) => ({ uses: Number(uses), ...(unit !== 'day' && { per: `1 ${unit}` }) }),
  ],
  ['at will|free action', () => ({})],
  ['(a save|any exposure) spares for 24 hours', (who) => ({ safeAfter: who === 'a save' ? 'saved' : 'all' })],
  [
    String.raw`(?:([+-]\d{1,2}) )?(?:(ranged)(?: touch)?|(?:melee )?touch)`,
    (bonus, ranged) => ({ attack: ranged ? 'ray' : 'touch', ...(bonus && { attackBonus: Number(bonus) }) }),
  ],
  [
    String.raw`(${SAVE})\b\.?(?: save)?`,
    (name = '') => ({ save: save.options.find((one) => name.startsWith(one)) }),
  ],
  [String.raw`dc ?(\d{1,2})`, (dc) => ({ dc: Number(dc) })],
  ['(?:for )?(half|halves|negates)(?: damage)?', (does) => ({ half: does !== 'negates' })],
  [
    `(${AMOUNT}) (?:points? of )?(${ABILITY})(?: (damage|drain))?`,
    (amount, name = '', how) =>
      one({
        kind: 'ability-damage',
        ability: ability.parse(name.slice(0, 3)),
        amount: amountOf(amount),
        ...(how === 'drain' && { drain: true }),
      }),
  ],
  [
    `(${AMOUNT}) (?:points? of )?bleed(?: damage)?`,
    (amount) => one({ kind: 'bleed', amount: amountOf(amount) }),
  ],
  [
    `(${AMOUNT}) (?:points? of )?(nonlethal )?(?:(${TYPE})(?: damage)?|damage)`,
    (amount, nonlethal, type) =>
      one({
        kind: 'damage',
        amount: amountOf(amount),
        ...typeOf(type),
        ...(nonlethal && { nonlethal: true }),
      }),
  ],
  [`heals (${AMOUNT})`, (amount) => one({ kind: 'healing', amount: amountOf(amount) })],
  ['turn(?:ed|s)? to stone(?: permanently)?', () => one({ kind: 'condition', condition: 'petrified' })],
  [
    `(?:(${CONDITION})|reminder)(?: (?:for )?(${SPAN})| (permanent)ly)?`,
    (condition, span, permanent) => {
      const time = (span ?? permanent) && { lasts: span ?? permanent }
      return one(
        condition
          ? { kind: 'condition', condition: condition.replace('lyz', 'lys'), ...time }
          : { kind: 'reminder', ...time },
      )
    },
  ],
  [`(?:for )?(${SPAN})`, (lasts) => ({ lasts })],
  [`(${DICE})`, (dice) => ({ dice: amountOf(dice) })],
  [`(${TAG})`, (tag = '') => ({ tags: [tag] })],
  ['and|plus', () => ({})],
]
const PATTERNS = TERMS.map(([pattern, read]) => ({ pattern: new RegExp(`^(?:${pattern})(?: |$)`), read }))

/** A fact that is given twice must be given alike. */
function add(figures: Figures, { outcomes = [], tags = [], ...facts }: Partial<Figures>): boolean {
  const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b)
  const kindOf = (one: Outcome): object => ({ ...one, amount: 0, lasts: 0 })
  const clash =
    Object.entries(facts).some(
      ([key, value]) => key !== 'area' && !same(figures[key as keyof Figures] ?? value, value),
    ) ||
    outcomes.some((one) => figures.outcomes.some((old) => same(kindOf(old), kindOf(one)) && !same(old, one)))
  const spans = [facts.lasts, facts.recharge].flatMap((span) => span ?? [])
  if (clash || !spans.every(isSpan) || !outcomes.every((one) => outcome.safeParse(one).success)) return false
  Object.assign(figures, facts)
  figures.outcomes.push(...outcomes.filter((one) => !figures.outcomes.some((old) => same(old, one))))
  figures.tags.push(...tags)
  return true
}

function readItem(figures: Figures, item: string): boolean {
  for (let rest = item.toLowerCase(); rest;) {
    const term = PATTERNS.find(({ pattern }) => pattern.test(rest))
    const [whole, ...parts] = term?.pattern.exec(rest) ?? []
    if (!whole || !term || !add(figures, term.read(...parts))) return false
    rest = rest.slice(whole.length)
  }
  return true
}

/** All that follows "by hand:" is words. */
export function readFigures(line: string): Figures {
  const [notation = '', ...words] = plain(line).split(/\bby hand: ?/i)
  const figures: Figures = {
    outcomes: [],
    tags: [],
    unread: [],
    ...(words.join('') && { byHand: words.join('') }),
  }
  for (const item of notation.split(/[,;()]/).map((piece) => piece.trim()))
    if (!readItem(figures, item)) figures.unread.push(item)
  return figures
}

type Understood = Omit<SpecialAbility, 'name' | 'text' | 'when'>

/** The limits alone, for an ability that is otherwise words. */
export function limitsOf({ uses, per, recharge }: Figures): Understood {
  return { ...(uses && { uses }), ...(per && { per }), ...(recharge && { recharge }) }
}

/** What keeps these figures from being played. */
export function lackOf({
  unread,
  area,
  except,
  dice,
  save,
  dc,
  half,
  outcomes,
  byHand,
}: Figures): string | undefined {
  if (unread[0]) return `“${unread[0]}” is not understood, or contradicts the rest`
  if (except && !area) return `“except ${except}” needs an area, such as “30 ft.”`
  if (dice) return `“${dice}” needs a word, such as “${dice} damage” or “${dice} rounds”`
  if (!save && (dc !== undefined || half !== undefined)) return 'The save is not named'
  if (save && dc === undefined) return 'The save has no DC'
  if (save && half === undefined && outcomes.some(({ kind }) => kind === 'damage'))
    return 'Say whether the save is for “half” or “negates”'
  return outcomes.length === 0 && !(save && byHand) ? 'It names no damage or condition' : undefined
}

export function understood(figures: Figures, { nature }: Pick<Printed, 'nature'>): Understood {
  const { uses, per, recharge, targets, area, safeAfter, byHand, with: attacks } = figures
  const { save, dc, half, lasts, attack, attackBonus, only, outcomes, when } = figures
  const tags = [
    ...figures.tags,
    ...outcomes.flatMap((one) => (one.kind === 'damage' && one.type) || []),
    ...(when === 'gaze' ? ['gaze', 'visual'] : area && !targets && !attack ? ['area'] : []),
    ...(nature === 'su' ? ['supernatural'] : nature === 'sp' ? ['spell-like'] : []),
  ]
  const delivery = { tags: [...new Set(tags)], save, half, lasts, attack, attackBonus, only, outcomes }
  return {
    ...{ uses, per, recharge, safeAfter, byHand, with: attacks },
    area: [area, figures.except && `except ${figures.except}`].filter(Boolean).join(', ') || undefined,
    targets: attack ? 'one' : targets,
    delivery: { ...delivery, dc: dc === undefined ? undefined : flatDc(dc, 'printed') },
  }
}
