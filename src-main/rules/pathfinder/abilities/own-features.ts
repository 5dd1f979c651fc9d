/**
 * The GM's own features, each a line on the sheet. One that is no switch and not `always` is used as an ability,
 * and may hold anything that an ability's short notation does.
 *
 *     Wild swing: switch, melee, -2 attack, +1d6 fire damage, -1 AC
 *     Grave hatred: always, +2 attack and damage vs. undead
 *     War chant: 6 rounds/day, allies, +1 morale attack
 */
import { damageType } from '../../core/basics/damage-types'
import { memo } from '../../core/basics/memo'
import { KNOWN_TAGS, tagOf } from '../../core/basics/tags'
import { capitalised, listed, nameKey } from '../../core/basics/words'
import { bonusType } from '../../core/world/bonus-types'
import type { Modifier } from '../../core/world/world'
import { nearestNames } from '../../effects/conditions'
import type { Attack } from '../../notation/attacks'
import { listItems, plain, splitTopLevel } from '../../notation/text'
import type { Outcome } from '../../resolver/outcome'
import type { Sheet } from '../sheet/sheet'
import { STAT_NAMES, type Stat } from '../sheet/stat-names'
import { modifiersOf, type SpecialAbility } from './ability'
import { DICE, lackOf, readFigures, understood, type Figures } from './figures'

export interface OwnFeature {
  name: string
  line: string
  how: 'switch' | 'always' | 'used'
  kind?: Attack['kind']
  /** Dice that it adds to a hit. */
  extra: Attack['extra']
  /** Its bonuses are among the delivery's outcomes, and a switch's uses are counted here too. */
  ability: SpecialAbility
}

const STATS = new Map<string, Stat>([
  ...Object.entries(STAT_NAMES).flatMap(([stat, label]) =>
    [stat, label].map((one) => [nameKey(one), stat as Stat] as const),
  ),
  ['to hit', 'attack'],
  ['attacks', 'attack'],
  ['armor class', 'ac'],
  ['armour class', 'ac'],
])

const BONUS = new RegExp(
  `^([+-]\\d{1,2}) (?:(${bonusType.options.join('|')}) )?(?:bonus |penalty )?(?:(?:to|on) (?!hit))?(.+?)(?: (?:vs\\.?|against) (.+))?$`,
)
const EXTRA = new RegExp(`^\\+(${DICE})(?: (${damageType.options.join('|')}))?(?: damage)?$`)

/** "vs. undead" speaks of the target of one's own attack, and otherwise of what comes at one. */
function againstTags(stat: Stat, words: string): string[] {
  return listItems(words).flatMap((item) => {
    const kinds = [...new Set([item, item.replace(/ves$/, 'f').replace(/s$/, '')])]
    if (/attack$|^damage$/.test(stat)) return kinds.map((kind) => `at ${kind}`)
    return [...(KNOWN_TAGS.includes(tagOf(item)) ? [tagOf(item)] : []), ...kinds.map((kind) => `by ${kind}`)]
  })
}

function readBonus(item: string): Outcome[] | string | undefined {
  const [, amount, type, list = '', against] = BONUS.exec(item) ?? []
  if (!amount || /\b(?:touch|ranged)$/.test(list)) return undefined
  const outcomes: Outcome[] = []
  for (const words of list.split(' and ')) {
    const stat = STATS.get(words) ?? STATS.get(words.replace(/ (?:saves?|checks?|rolls?)$/, ''))
    if (!stat)
      return `“${words}” is nothing that a bonus can go to. The nearest are ${listed(nearestNames([...STATS.keys()], words))}`
    if (against && !/attack$|^(?:damage|saves|fort|ref|will)$|ac$/.test(stat))
      return `“vs.” works with attacks, damage, AC and saves, and not with ${STAT_NAMES[stat as keyof typeof STAT_NAMES]}`
    outcomes.push({
      kind: 'modifier',
      stats: [stat],
      amount: Math.abs(Number(amount)),
      ...(amount.startsWith('-') && { penalty: true }),
      ...(type && { type: bonusType.parse(type) }),
      ...(against && { against: againstTags(stat, against) }),
    })
  }
  return outcomes
}

const WORDS = ['switch', 'always', 'melee', 'ranged', 'self', 'allies']

/** Gives the reason if it cannot be read. */
export function readOwnFeature(text: string): OwnFeature | string {
  const [, name, line] = /^([^:]{1,60}?) ?: ?(.+)$/.exec(plain(text)) ?? []
  if (!name || !line)
    return 'Begin with its name and a colon, such as “Wild swing: switch, -2 attack, +4 damage”'
  const [notation = '', ...byHand] = line.split(/(?=\bby hand:)/i)
  const said = new Set<string>()
  const bonuses: Outcome[] = []
  const extra: Attack['extra'] = []
  const rest: string[] = []
  for (const item of splitTopLevel(notation.toLowerCase(), /[,;]/g)) {
    const [, dice, type] = EXTRA.exec(item) ?? []
    const read = readBonus(item)
    if (typeof read === 'string') return read
    if (WORDS.includes(item)) said.add(item)
    else if (dice)
      extra.push({ damage: dice.replaceAll(' ', ''), damageType: damageType.safeParse(type).data ?? null })
    else if (read) bonuses.push(...read)
    else rest.push(item)
  }
  const how = said.has('switch') ? 'switch' : said.has('always') ? 'always' : 'used'
  const kind = (['melee', 'ranged'] as const).find((one) => said.has(one))
  const read = readFigures([...rest, ...byHand].join(', '))
  const figures = { ...read, outcomes: [...read.outcomes, ...bonuses] }
  const sustained = how === 'used' && /\d rounds?\/day/.test(notation.toLowerCase())
  const lack =
    (extra.length > 0 && !read.unread[0] ? undefined : lackOf(figures)) ??
    lackAs(how, read, bonuses, { extra, kind, sustained })
  if (lack) return lack
  const harms = read.outcomes.some((one) => one.kind !== 'healing') || read.save !== undefined
  const data = understood(figures, {})
  const ability: SpecialAbility = {
    name: capitalised(name),
    text: `${name}: ${line}`,
    line,
    ...data,
    when: read.when ?? 'action',
    ...(said.has('self') && { targets: 'self' }),
    ...(!harms && !read.when && { usually: said.has('allies') ? 'allies' : 'self' }),
    ...(sustained && { sustained: 'own' }),
    ...(read.when === 'hit' && data.delivery && { delivery: { ...data.delivery, each: true } }),
  }
  return { name: ability.name, line, how, kind, extra, ability }
}

function lackAs(
  how: OwnFeature['how'],
  { outcomes, save, lasts, uses, recharge, when, with: attacks }: Figures,
  bonuses: Outcome[],
  { extra, kind, sustained }: Pick<OwnFeature, 'extra' | 'kind'> & { sustained: boolean },
): string | undefined {
  const modifiers = modifiersOf(bonuses)
  if (how === 'used') {
    if (extra.length > 0 || kind) return 'Extra dice, “melee” and “ranged” go with “switch” or “always”'
    if (when === 'hit' && !attacks) return 'Name the attack, as in “with bite”'
    if (sustained)
      return outcomes.length > 0 || save || lasts
        ? 'What is kept up for rounds gives only bonuses'
        : undefined
    return modifiers.length > 0 && !lasts
      ? 'Say how long its bonuses last, as in “for 1 minute”, or add “always” or “switch”'
      : undefined
  }
  if (outcomes.length > 0 || save || lasts || when || recharge)
    return `“${how}” goes only with bonuses and extra dice, such as “+1d6 fire”`
  if (how === 'always') return uses ? 'What is always on has no uses' : undefined
  const fits = ({ stat, against }: Modifier): boolean => ['attack', 'damage', 'ac'].includes(stat) && !against
  return modifiers.every(fits) ? undefined : 'A switch moves attack, damage and AC, against anyone'
}

/** A line that cannot be read gives itself and the reason. */
const readAll = memo((sheet: Sheet): (OwnFeature | string)[] =>
  ownLines(sheet).map((line) => {
    const one = readOwnFeature(line)
    return typeof one === 'string' ? `“${line}” is not applied. ${one}.` : one
  }),
)

export function ownLines(sheet: Sheet): string[] {
  return sheet.ownFeatures.split('\n').filter((line) => line.trim())
}

export function ownFeatures(sheet: Sheet, how: OwnFeature['how']): OwnFeature[] {
  return sheet.ownFeatures
    ? readAll(sheet).filter((one): one is OwnFeature => typeof one !== 'string' && one.how === how)
    : []
}

export function unreadFeatures(sheet: Sheet): string[] {
  return readAll(sheet).filter((one) => typeof one === 'string')
}
