/** A character laid out as the game's books do it, with every number as it stands now. */
import { attacksOf } from '../../attacks/routines'
import { capitalised, numeral, signed } from '../../core/basics/words'
import { fact, written, type Fact, type Section } from '../../core/engine/card'
import type { World } from '../../core/world/world'
import { ownLines, unreadFeatures } from '../abilities/own-features'
import { negativeLevels } from '../health/negative-levels'
import { parseDamageReduction, parseResistances } from '../notation/defences'
import { ability, save, type Character } from '../sheet/sheet'
import { shortName, type Stat } from '../sheet/stat-names'
import { featsWarning } from '../sheet/unapplied-feats'
import { modifierOf } from '../stats/abilities'
import { hitPoints } from '../stats/hit-points'
import { total } from '../stats/totals'

/** Text in a stat block's notation, which says so where the rules cannot read it. */
function notation(label: string, text: string, unread: readonly string[]): Fact[] {
  const pieces = unread.map((piece) => `“${piece}”`).join(', ')
  return written(label, text).map((line) =>
    pieces
      ? { ...line, warning: `${pieces} cannot be read, so it stays as text and is yours to apply.` }
      : line,
  )
}

/** Nothing unless something moves it. */
function change(world: World, subject: Character, label: string, stat: Stat): Fact[] {
  const parts = total(world, subject, stat)
  const [only, second] = parts ?? []
  return only ? fact(label, parts, (amount) => signed(amount) + (second ? '' : ` (${only.label})`)) : []
}

function identity(world: World, subject: Character): Section {
  const { age, aged, cr, creatureType } = subject.sheet
  const points = hitPoints(world, subject)
  return {
    title: 'Character',
    groups: ['Character', 'In a fight'],
    lines: [
      [
        ...written('Player', subject.player),
        ...written('CR', cr),
        ...written('XP', subject.sheet.xp?.toLocaleString('en') ?? null),
        ...written('Alignment', subject.sheet.alignment),
        ...written('Size', subject.sheet.size),
        ...written('Type', creatureType),
        ...written('Age', age),
        ...written('Age of the body', age !== null && aged > 0 ? age + aged : null),
      ],
      [
        ...fact('Init', total(world, subject, 'initiative')),
        ...fact('Perception', total(world, subject, 'perception')),
        ...written('Senses', subject.sheet.senses),
      ],
      [
        ...fact(
          'hp',
          total(world, subject, 'max-hp'),
          () => `${numeral(points?.current ?? 0)} of ${points?.max}`,
        ),
        ...written('Hit Dice', subject.sheet.hitDice),
        ...written('Negative levels', negativeLevels(world, subject.id) || null),
      ],
    ],
  }
}

/** What turns damage or magic aside, and then what mends it. */
export function protections(world: World, subject: Character): Fact[][] {
  const { sheet } = subject
  const present = (label: string, stat: Stat): Fact[] =>
    fact(label, total(world, subject, stat), String).filter(({ value }) => value !== '0')
  return [
    [
      ...notation('DR', sheet.dr, parseDamageReduction(sheet.dr).unread),
      ...written('Immune', sheet.immune),
      ...notation('Resist', sheet.resist, parseResistances(sheet.resist).unread),
      ...present('SR', 'sr'),
      ...present('Miss chance %', 'miss-chance'),
      ...written('Vulnerable to', sheet.vulnerable),
    ],
    [...written('Regeneration', sheet.regeneration), ...written('Fast healing', sheet.fastHealing || null)],
  ]
}

function defence(world: World, subject: Character): Section {
  const { sheet } = subject
  const number = (label: string, stat: Stat): Fact[] => fact(label, total(world, subject, stat), String)
  return {
    title: 'Defence',
    groups: ['Defence', 'Armour'],
    lines: [
      [...number('AC', 'ac'), ...number('Touch', 'touch-ac'), ...number('Flat-footed', 'flat-footed-ac')],
      [
        ...written('AC parts', sheet.acParts),
        ...written('Armour', sheet.armor),
        ...written('Shield', sheet.shield),
      ],
      [
        ...save.options.flatMap((one) => fact(capitalised(one), total(world, subject, one))),
        ...written('Save bonuses', sheet.saveBonuses),
      ],
      written('Defensive abilities', sheet.defensive),
      ...protections(world, subject),
      written('Weaknesses', sheet.weaknesses),
    ],
  }
}

function offence(world: World, subject: Character): Section {
  const { unread } = attacksOf(subject)
  const attacks = (['melee', 'ranged'] as const).map((kind) => {
    const pieces = unread.filter((one) => one.kind === kind).map(({ text }) => text)
    return notation(capitalised(kind), subject.sheet[kind], pieces).flatMap((line) => [
      line,
      ...change(world, subject, 'Now to hit', `${kind}-attack`),
      ...change(world, subject, 'Now to damage', kind === 'melee' ? 'melee-damage' : 'damage'),
    ])
  })
  const { sheet } = subject
  return {
    title: 'Offence',
    groups: ['Offence'],
    lines: [
      [...written('Speed', sheet.speed), ...written('Reach', sheet.reach)],
      ...attacks,
      [
        ...fact('CMB', total(world, subject, 'cmb')),
        ...written('CMB by maneuver', sheet.cmbManeuvers),
        ...fact('CMD', total(world, subject, 'cmd'), String),
        ...written('CMD by maneuver', sheet.cmdManeuvers),
      ],
      written('Special attacks', sheet.specialAttacks),
      written('Aura', sheet.aura),
    ],
  }
}

function featsAndSkills(_: World, subject: Character): Section {
  const { sheet } = subject
  const warning = featsWarning(subject)
  const unread = unreadFeatures(sheet).join(' ')
  return {
    title: 'Feats and skills',
    groups: ['Feats and skills'],
    lines: [
      written('Feats', sheet.feats).map((line) => ({ ...line, ...(warning && { warning }) })),
      written('Own features', ownLines(sheet).join('; ')).map((line) => ({
        ...line,
        ...(unread && { warning: unread }),
      })),
      written('Skills', sheet.skills),
      written('Special qualities', sheet.specialQualities),
    ],
  }
}

/** What opens a line of abilities or spells: "Stench (Ex)", "3/day—", "Spells Known" before its "(CL 5th)". */
const LEAD =
  /^(.{1,60}?\((?:Ex|Su|Sp)\b[^()]{0,20}\)|[^—.]{1,50}(?=—)|[^(.]{1,60}(?= \(CL)|[^:.]{1,50}(?=:))[—: ]*(.+)/

function specialAbilities(_: World, { sheet }: Character): Section {
  const lines = [sheet.spellLikeAbilities, sheet.spellList, sheet.specialAbilities]
    .flatMap((text) => text.split('\n'))
    .map((line) => {
      const [, label = '', rest = line] = LEAD.exec(line) ?? []
      return written(label, rest)
    })
  return { title: 'Spells and special abilities', groups: ['Special abilities'], lines }
}

function abilities(world: World, subject: Character): Section {
  const scores = ability.options
    .filter((one) => subject.sheet[one] !== null)
    .flatMap((one) =>
      fact(
        shortName(one),
        total(world, subject, one),
        (score) => `${score} (${signed(modifierOf(world, subject, one))})`,
      ),
    )
  return {
    title: 'Abilities',
    groups: ['Abilities', 'Ability damage', 'Ability drain', 'Ageing'],
    lines: [scores],
  }
}

/** `magic` goes after the base game's own numbers. */
export function statBlock(world: World, subject: Character, magic: Section): Section[] {
  return [
    ...[identity, defence, offence, abilities, featsAndSkills, specialAbilities].map((section) =>
      section(world, subject),
    ),
    magic,
    { title: 'As pasted', groups: ['Stat block'], lines: [], text: subject.sheet.statBlock },
  ]
}
