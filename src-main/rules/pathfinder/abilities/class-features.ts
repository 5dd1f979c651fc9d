/** Class features with uses, as abilities. A figure that the sheet prints stands, and the rest follow from its level. */
import { nameKey } from '../../core/basics/words'
import type { BonusType } from '../../core/world/bonus-types'
import { flatDc } from '../../resolver/delivery'
import type { Outcome } from '../../resolver/outcome'
import { featBonuses, featuresNamed, hasFeature, levelsIn } from '../sheet/features'
import { levelOf, type Character } from '../sheet/sheet'
import { writtenModifier } from '../stats/abilities'
import { traits } from '../stats/creature-traits'
import { isPlayed, type SpecialAbility } from './ability'
import { channelled } from './read-areas'

/** With the names that a sheet may list it under. */
type ClassFeature = SpecialAbility & { listedAs: string[] }

interface Found {
  text: string
  level: number
  /** Those of its class, which alone bring the later grades. */
  classLevels: number
  figure: (pattern: RegExp) => string | undefined
  /** Its printed uses, or else these and `each` more for every time that the feat is taken. */
  uses: (derived: number, feat?: string, each?: number) => number
}

function find(owner: Character, listedAs: string[], ...classes: string[]): Found | undefined {
  const all = listedAs.flatMap((name) => featuresNamed(owner, name))
  if (all.length === 0) return undefined
  const figure: Found['figure'] = (pattern) => pattern.exec(all.map(({ figures }) => figures).join(', '))?.[1]
  const classLevels = levelsIn(owner, ...classes) ?? 0
  return {
    text: [...new Set(all.map(({ text }) => text))].join(', '),
    level: classLevels || levelOf(owner),
    classLevels,
    figure,
    uses: (derived, feat = '', each = 0) =>
      Math.max(
        1,
        Number(
          figure(/(\d{1,3})(?: ?(?:rounds?|rds?\.?))? ?(?:\/ ?|per )day?\b/) ??
            derived + each * featuresNamed(owner, feat).length,
        ),
      ),
  }
}

const DICE = /(\d{1,2}d\d{1,2}(?:\+\d{1,3})?)/

function bonus(amount: number, type: BonusType, stats: string[], against?: string[]): Outcome {
  return { kind: 'modifier', stats, amount, type, ...(against && { against }) }
}

/** Published barbarians are printed in their rage, and their AC's parts say so. */
export function isPrintedRaging({ sheet }: Character): boolean {
  return /\brag(?:e|ing)\b/i.test(sheet.acParts.split(';')[0] ?? '')
}

/** A monster's own kind of rage has a paragraph or figures of its own, and no rounds. */
function rage(owner: Character): ClassFeature[] {
  const listedAs = ['rage', 'greater rage', 'mighty rage', 'tireless rage']
  const found = find(owner, listedAs, 'barbarian')
  if (!found) return []
  const { text, level, classLevels, figure } = found
  const described = /^rage\b/im.test(owner.sheet.specialAbilities) || figure(/(\d)/)
  if (described && !classLevels && !figure(/(\/ ?day|per day)/)) return []
  const has = (grade: string, from: number): boolean =>
    hasFeature(owner, `${grade} rage`) || classLevels >= from
  const step = has('mighty', 20) ? 4 : has('greater', 11) ? 3 : 2
  const con = writtenModifier(owner, 'con') - (isPrintedRaging(owner) ? step : 0)
  return [
    {
      name: 'Rage',
      text,
      listedAs,
      when: 'action',
      targets: 'self',
      uses: found.uses(2 + con + 2 * level, 'Extra Rage', 6),
      sustained: has('tireless', 17) ? 'tireless rage' : 'rage',
      delivery: {
        outcomes: [
          bonus(2 * step, 'morale', ['str', 'con']),
          bonus(step, 'morale', ['will']),
          { kind: 'modifier', stats: ['ac'], amount: 2, penalty: true },
        ],
      },
    },
  ]
}

function inspireCourage(owner: Character): ClassFeature[] {
  const found = find(owner, ['inspire courage', 'bardic performance'], 'bard')
  if (!found) return []
  const { text, level, figure } = found
  const printed =
    figure(/inspire courage ?\+(\d)/) ??
    /\+(\d)/.exec(featuresNamed(owner, 'inspire courage')[0]?.figures ?? '')?.[1]
  const amount = Number(printed ?? Math.min(4, 1 + Math.floor((level + 1) / 6)))
  const rounds = {
    when: 'action',
    uses: found.uses(2 + writtenModifier(owner, 'cha') + 2 * level, 'Extra Performance', 6),
    pool: 'Bardic performance',
    sustained: 'performance',
  } as const
  const outcomes = [
    bonus(amount, 'competence', ['attack', 'damage']),
    bonus(amount, 'morale', ['saves'], ['charm', 'fear']),
  ]
  const inspire: ClassFeature = {
    name: 'Inspire courage',
    text,
    listedAs: ['inspire courage'],
    ...rounds,
    usually: 'allies',
    delivery: { tags: ['mind-affecting', 'supernatural'], willing: true, outcomes },
  }
  const others: ClassFeature = {
    name: 'Bardic performance',
    text,
    listedAs: ['bardic performance'],
    ...rounds,
    targets: 'self',
  }
  return hasFeature(owner, 'bardic performance') ? [inspire, others] : [inspire]
}

function smite(owner: Character): ClassFeature[] {
  return (['evil', 'good'] as const).flatMap((alignment): ClassFeature | [] => {
    const listedAs = [`smite ${alignment}`]
    const found = find(owner, listedAs, 'paladin')
    if (!found) return []
    const { text, level, classLevels, figure } = found
    // A celestial or fiendish creature's smite has only the bonuses to hit and to damage.
    const whole = classLevels > 0 || owner.kind === 'pc' || figure(/\b(ac)\b/) !== undefined
    const printed = (pattern: RegExp): number | undefined =>
      figure(pattern) ? Number(figure(pattern)) : undefined
    const toHit = printed(/\+(\d{1,2}) (?:to |on )?(?:attack|hit)/)
    const toDamage = printed(/\+(\d{1,2}) (?:to |on )?damage/) ?? level
    return {
      name: `Smite ${alignment}`,
      text,
      listedAs,
      when: 'action',
      targets: 'one',
      uses: found.uses(whole ? Math.ceil(level / 3) : 1),
      rule: { kind: 'smite', alignment, whole, toDamage, ...(toHit !== undefined && { toHit }) },
    }
  })
}

const HANDS = 'Lay on hands'

function layOnHands(owner: Character): ClassFeature[] {
  const listedAs = ['lay on hands']
  const found = find(owner, listedAs, 'paladin')
  if (!found) return []
  const half = Math.floor(found.level / 2)
  const amount = found.figure(DICE) ?? `${Math.max(1, half)}d6`
  const uses = found.uses(half + writtenModifier(owner, 'cha'), 'Extra Lay On Hands', 2)
  const common = { text: found.text, listedAs, when: 'action', targets: 'one', uses, pool: HANDS } as const
  const tags = ['supernatural', 'positive']
  return [
    {
      name: HANDS,
      ...common,
      usually: 'self',
      delivery: { tags, willing: true, outcomes: [{ kind: 'healing', amount, only: ['living'] }] },
    },
    {
      name: `${HANDS} against the undead`,
      ...common,
      delivery: {
        tags,
        attack: 'touch',
        outcomes: [{ kind: 'damage', amount, type: 'positive', only: ['undead'] }],
      },
    },
  ]
}

/** One that prints its dice, DC and uses has been read already. A paladin's costs two uses of lay on hands. */
function channel(owner: Character, read: readonly SpecialAbility[]): ClassFeature[] {
  const listedAs = ['channel positive energy', 'channel negative energy', 'channel energy']
  const found = find(owner, listedAs, 'cleric', 'paladin', 'oracle')
  const printed = read.find((one) => listedAs.includes(nameKey(one.name)) && isPlayed(one))
  if (!found || printed?.uses) return []
  const { text, level, figure } = found
  // A necromancer channels only to command the undead, and prints no dice.
  if (!figure(DICE) && !found.classLevels && (owner.sheet.class || owner.kind === 'npc')) return []
  const evil = !/positive/i.test(text) && traits(owner).includes('evil')
  const energy = /negative/i.test(text) || evil ? 'negative' : 'positive'
  const cha = writtenModifier(owner, 'cha')
  const stated = figure(/dc ?(\d{1,2})/)
  const dc = stated
    ? flatDc(Number(stated), 'printed')
    : [
        ...flatDc(10),
        { label: 'half level', amount: Math.floor(level / 2) },
        { label: 'Cha', amount: cha },
        ...featBonuses(owner, 'channel dc'),
      ]
  const [hands] = levelsIn(owner, 'cleric', 'oracle') || figure(/(\/ ?day)/) ? [] : layOnHands(owner)
  return [
    {
      ...(printed ?? channelled(energy, figure(DICE) ?? `${Math.ceil(level / 2)}d6`, dc)),
      name: `Channel ${energy} energy`,
      text,
      listedAs,
      ...(hands
        ? { uses: hands.uses, pool: HANDS, cost: 2 }
        : { uses: found.uses(3 + cha, 'Extra Channel', 2) }),
    },
  ]
}

/** It is no act: the attacks play it. */
function sneakAttack(owner: Character): ClassFeature[] {
  const listedAs = ['sneak attack']
  const found = find(owner, listedAs)
  const rule = { kind: 'part of', ability: 'its attacks' } as const
  return found ? [{ name: 'Sneak attack', text: found.text, listedAs, when: 'passive', rule }] : []
}

/** `read` are the abilities that the sheet prints. */
export function classFeatures(owner: Character, read: readonly SpecialAbility[]): ClassFeature[] {
  return [rage, inspireCourage, smite, layOnHands, channel, sneakAttack].flatMap((feature) =>
    feature(owner, read),
  )
}
