/** The one door for every number of the base game: its base, the change in its ability, conditions and effects. */
import { matchOf, type Tags } from '../../core/basics/tags'
import type { Part } from '../../core/basics/values'
import type { Stat as AnyStat } from '../../core/world/vocabulary'
import type { World } from '../../core/world/world'
import { bearsOn, partsOf, stack } from '../../effects/modifiers'
import { parseResistances } from '../notation/defences'
import { levelOf, type Ability, type Character } from '../sheet/sheet'
import { shortName, STAT_NAMES, type Stat } from '../sheet/stat-names'
import { modifierOf, scoreOf, writtenModifier } from './abilities'
import { acInCmd, armorClass } from './armor-class'
import { bonusesTo } from './conditions'
import { sheetDefences } from './defences'
import { bySkill } from '../sheet/skill-list'
import { printedSkill, skillTotal } from './skills'

type Total = (world: World, subject: Character, against: Tags) => Part[] | null

/** A weapon's own enhancement is in its printed figures, and its tags say how much: "+2", "masterwork". */
function enhancementIn(stats: readonly AnyStat[], against: Tags): number {
  const own = Number(against.find((tag) => /^\+\d$/.test(tag)) ?? 0)
  return stats.includes('attack')
    ? own || Number(against.includes('masterwork'))
    : stats.includes('damage')
      ? own
      : 0
}

/** What the sheet, conditions and effects add to any of these stats, on a roll with these tags. */
export function modifiers(
  world: World,
  subject: Character,
  stats: readonly AnyStat[],
  against: Tags = [],
): Part[] {
  const bonuses = bonusesTo(world, subject.id, stats, against)
  if (against.length === 0) return partsOf(stack(bonuses))
  for (const one of sheetDefences(subject).saveBonuses)
    if (bearsOn(one, stats, against))
      bonuses.push({ ...one, label: `against ${matchOf(one.against ?? [], against)}`, stacksAs: null })
  return partsOf(stack(bonuses, { enhancement: enhancementIn(stats, against) }))
}

function change(world: World, subject: Character, ability: Ability, times = 1): Part {
  const amount = times * (modifierOf(world, subject, ability) - writtenModifier(subject, ability))
  return { label: `changed ${shortName(ability)}`, amount }
}

const counts = ({ amount }: Part): boolean => amount !== 0

/** What moves a number whose base is found elsewhere, such as an attack's own bonus. */
function movedBy(abilities: Ability[], ...stats: Stat[]): (...args: Parameters<Total>) => Part[] {
  return (world, subject, against) =>
    [
      ...abilities.map((one) => change(world, subject, one)),
      ...modifiers(world, subject, stats, against),
    ].filter(counts)
}

function onSheet(key: 'fort' | 'ref' | 'will' | 'cmd', abilities: Ability[], ...also: Stat[]): Total {
  const moved = movedBy(abilities, key, ...also)
  return (world, subject, against) => {
    const amount = subject.sheet[key]
    return amount === null ? null : [{ label: STAT_NAMES[key], amount }, ...moved(world, subject, against)]
  }
}

/** Of several sources only the best counts. */
function best(stat: keyof typeof STAT_NAMES, own: (subject: Character) => number | null | undefined): Total {
  return (world, subject, against) => {
    const all = [
      { label: STAT_NAMES[stat], amount: own(subject) ?? 0 },
      ...partsOf(bonusesTo(world, subject.id, [stat], against)),
    ]
    const highest = all.reduce((first, one) => (one.amount > first.amount ? one : first))
    return [highest, ...all.filter(({ amount }) => amount < 0)].filter(counts)
  }
}

function resistance(energy: 'acid' | 'cold' | 'electricity' | 'fire' | 'sonic'): Total {
  return best(`resist-${energy}`, ({ sheet }) => parseResistances(sheet.resist).amounts[energy])
}

function score(ability: Ability): Total {
  return (world, subject) => [
    { label: STAT_NAMES[ability], amount: scoreOf(subject, ability) },
    ...[{ label: 'damage', amount: -(subject.sheet.damage[ability] ?? 0) }].filter(counts),
    ...modifiers(world, subject, [ability]),
  ]
}

const TOTALS: Record<Stat, Total> = {
  str: score('str'),
  dex: score('dex'),
  con: score('con'),
  int: score('int'),
  wis: score('wis'),
  cha: score('cha'),
  ac: (world, subject, against) => armorClass(world, subject, { against }),
  'touch-ac': (world, subject, against) => armorClass(world, subject, { touch: true, against }),
  'flat-footed-ac': (world, subject, against) => armorClass(world, subject, { denied: true, against }),
  'melee-ac': movedBy([], 'melee-ac'),
  'ranged-ac': movedBy([], 'ranged-ac'),
  attack: movedBy([], 'attack'),
  'melee-attack': movedBy(['str'], 'attack', 'melee-attack'),
  'ranged-attack': movedBy(['dex'], 'attack', 'ranged-attack'),
  damage: movedBy([], 'damage'),
  'melee-damage': movedBy(['str'], 'damage'),
  saves: movedBy([], 'saves'),
  fort: onSheet('fort', ['con'], 'saves'),
  ref: onSheet('ref', ['dex'], 'saves'),
  will: onSheet('will', ['wis'], 'saves'),
  cmb(world, subject, against) {
    const amount = subject.sheet.cmb
    if (amount === null) return null
    // Size works on manoeuvres the other way round, through a modifier of its own.
    const bonuses = bonusesTo(world, subject.id, ['cmb', 'attack'], against).filter(
      ({ stat, type }) => stat === 'cmb' || type !== 'size',
    )
    const moved = [change(world, subject, 'str'), ...partsOf(stack(bonuses))]
    return [{ label: STAT_NAMES.cmb, amount }, ...moved.filter(counts)]
  },
  cmd(world, subject, against) {
    const own = onSheet('cmd', ['str', 'dex'])(world, subject, against)
    return own && [...own, ...acInCmd(world, subject, against).filter(counts)]
  },
  ...bySkill(
    (skill): Total =>
      (world, subject) =>
        skillTotal(world, subject, skill),
  ),
  perception: (world, subject) =>
    printedSkill(subject, 'perception') ? skillTotal(world, subject, 'perception') : null,
  'physical-skills': movedBy([], 'physical-skills'),
  skills: movedBy([], 'skills'),
  'ability-checks': movedBy([], 'ability-checks'),
  initiative(world, subject) {
    const own =
      subject.initiative === null
        ? [{ label: 'Dex', amount: modifierOf(world, subject, 'dex') }]
        : [{ label: 'initiative', amount: subject.initiative }, change(world, subject, 'dex')]
    return [...own, ...modifiers(world, subject, ['initiative', 'ability-checks'])].filter(counts)
  },
  'max-hp'(world, subject) {
    if (subject.maxHp === null) return null
    const moved = [change(world, subject, 'con', levelOf(subject)), ...modifiers(world, subject, ['max-hp'])]
    return [{ label: 'hit points', amount: subject.maxHp }, ...moved.filter(counts)]
  },
  'miss-chance': best('miss-chance', () => 0),
  sr: best('sr', ({ sheet }) => sheet.sr),
  'resist-acid': resistance('acid'),
  'resist-cold': resistance('cold'),
  'resist-electricity': resistance('electricity'),
  'resist-fire': resistance('fire'),
  'resist-sonic': resistance('sonic'),
}

/** Null when the sheet lacks the number that it starts from. */
export function total(world: World, subject: Character, stat: Stat, against: Tags = []): Part[] | null {
  return TOTALS[stat](world, subject, against)
}
