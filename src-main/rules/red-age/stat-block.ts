import { fact, written, type Fact, type Section } from '../core/engine/card'
import type { HitPoints } from '../core/engine/rule-set'
import { capitalised, numeral, signed } from '../core/basics/words'
import type { World } from '../core/world/world'
import { FATIGUE_LIMIT, totalFatigue } from './character/fatigue'
import { woundsOf } from './character/life'
import { maxMana } from './character/mana'
import { STATS, type Character, type Stat } from './character/sheet'
import { hitPoints, CASTER_LEVEL, casterLevel, life, prof, reserveHp, total } from './character/totals'
import { insightChance } from './consequences/insight'
import { instrumentText } from './panoply/instruments'

export function saves(world: World, subject: Character, label: (stat: Stat) => string): Fact[] {
  return STATS.flatMap((stat) => fact(label(stat), total(world, subject, `${stat}-save`)))
}

function magic(world: World, subject: Character): Fact[][] {
  const { instruments, spells } = subject.sheet
  const level = [
    ...fact('Caster level', total(world, subject, CASTER_LEVEL), String),
    ...fact('Spell DC', total(world, subject, 'spell-dc'), String),
    ...written('Maximum Mana', maxMana(world, subject)),
  ]
  return [
    casterLevel(subject) ? level : [],
    written('Instruments', instruments.map(instrumentText).join(', ')),
    written('Spells', spells.map(({ name }) => name).join(', ')),
  ]
}

function pointsText(points: HitPoints | null): string | null {
  return points && `${numeral(points.current)} of ${points.max}`
}

function fighting(world: World, subject: Character): Fact[][] {
  const { armor, shield, melee, ranged } = subject.sheet
  return [
    [
      ...fact('Init', total(world, subject, 'initiative')),
      ...fact('Defense', total(world, subject, 'defense'), String),
      ...written('Armour', [armor, shield && 'shield'].filter(Boolean).join(', ')),
    ],
    [
      ...written('hp', pointsText(hitPoints(world, subject))),
      ...written('Reserve HP', reserveHp(subject)),
      ...written('Life', pointsText(life(world, subject))),
      ...written('Wounds', woundsOf(world, subject.id).length || null),
    ],
    written('Melee', melee),
    written('Ranged', ranged),
  ]
}

export function statBlock(world: World, subject: Character): Section[] {
  const { xp, age, gnosis, overdrawn, marks } = subject.sheet
  const trained = prof(subject)
  return [
    {
      title: 'Character',
      groups: ['Character'],
      lines: [
        [
          ...written('Player', subject.player),
          ...written('PROF', trained === null ? null : signed(trained)),
          ...written('XP', xp),
          ...written('Age', age),
        ],
      ],
    },
    { title: 'In a fight', groups: ['In a fight'], lines: fighting(world, subject) },
    {
      title: 'Stats',
      groups: ['Stats'],
      lines: [STATS.flatMap((stat) => fact(capitalised(stat), total(world, subject, stat), String))],
    },
    {
      title: 'Saves and skills',
      groups: ['Saves and skills'],
      lines: [
        saves(world, subject, (stat) => `${capitalised(stat)} save`),
        written('Gnosis', gnosis === null ? null : signed(gnosis)),
      ],
    },
    { title: 'Magic', groups: ['Magic', 'Mana'], lines: magic(world, subject) },
    {
      title: 'Wear and tear',
      groups: ['Wear and tear'],
      lines: [
        [
          ...written('Fatigue in all', `${totalFatigue(subject)} of ${FATIGUE_LIMIT}`),
          ...written('Insight this week', overdrawn > 0 ? `${insightChance(overdrawn)}%` : null),
        ],
        written('Marks', marks),
      ],
    },
  ]
}
