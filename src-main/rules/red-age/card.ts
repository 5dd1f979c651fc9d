import type { Tone } from '../core/basics/values'
import { capitalised, plural } from '../core/basics/words'
import { fact, type Card, type Chip, type Meter } from '../core/engine/card'
import type { HitPoints } from '../core/engine/rule-set'
import type { World } from '../core/world/world'
import { combat } from './attack'
import { heldBy } from './casting/held-spells'
import { safePower } from './casting/overcasting'
import { spellSummary } from './casting/spellbook'
import { whyNoCasting } from './character/conditions'
import { FATIGUE_LIMIT, LEDGERS, totalFatigue } from './character/fatigue'
import { CANTRIP_MANA, hasFocusPool, invested, maxMana, pool } from './character/mana'
import type { Character } from './character/sheet'
import { casterLevel, effectiveLevel, hitPoints, life, prof, reserveHp, total } from './character/totals'
import { detail, type RedAgeDetail } from './detail'
import { countInstruments } from './panoply/instruments'
import { saves } from './stat-block'

function chip(shown: unknown, text: string, tone: Tone, explained: string): Chip[] {
  return shown ? [{ text, tone, detail: explained }] : []
}

function magicChips(world: World, subject: Character): Chip[] {
  const { cantripMana, overcasts, maxFocus } = subject.sheet
  const limits = { prof: prof(subject) ?? 0, instruments: countInstruments(subject) }
  const sunk = invested(subject)
  return [
    ...chip(
      true,
      `Safe Power ${safePower(limits)}`,
      'plain',
      `The lower of PROF ${limits.prof} and ${plural(limits.instruments, 'Instrument')}`,
    ),
    ...chip(
      true,
      `Cantrips ${cantripMana}/${CANTRIP_MANA}`,
      cantripMana > 0 ? 'plain' : 'warn',
      'Cantrip mana: a Short Rest or 1 Mana refreshes it',
    ),
    ...chip(
      hasFocusPool(world) && maxFocus,
      `Focus ${pool(world, subject, 'focus')}/${maxFocus}`,
      'plain',
      'Spent on spells; a shortfall is overcast',
    ),
    ...chip(sunk, `${sunk} invested`, 'plain', 'Mana held by talismans, already taken off both maxima'),
    ...chip(overcasts, plural(overcasts, 'overcast'), 'warn', 'Each is −1 to Overcasting until a Long Rest'),
  ]
}

function harmChips(world: World, subject: Character): Chip[] {
  const { sheet } = subject
  const all = totalFatigue(subject)
  const spent = subject.kind === 'pc' && (hitPoints(world, subject)?.current ?? 1) <= 0
  const left = life(world, subject)
  return [
    ...(left
      ? chip(
          lifeAtStake(world, subject),
          `Life ${left.current}/${left.max}`,
          'bad',
          'Damage past 0 hit points comes off it. An Extended Rest fills it',
        )
      : chip(spent, 'No hit points left', 'bad', 'The GM decides what follows')),
    ...chip(
      sheet.reserveHpSpent,
      `Reserve HP ${reserveHp(subject)}`,
      'plain',
      'A Long Rest turns it into hit points, and an Extended Rest fills it',
    ),
    ...(['fatigue', 'spiritFatigue', 'drain'] as const).flatMap((ledger) =>
      chip(
        sheet[ledger],
        `${LEDGERS[ledger]} ${sheet[ledger]}`,
        all >= FATIGUE_LIMIT ? 'bad' : 'warn',
        `${all} fatigue in all; ${FATIGUE_LIMIT} can kill`,
      ),
    ),
    ...chip(
      sheet.restOnlyDamage,
      `${sheet.restOnlyDamage} rest-only damage`,
      'warn',
      'Healing cannot mend it',
    ),
    ...chip(sheet.mutations, plural(sheet.mutations, 'mutation'), 'warn', sheet.marks || 'Not described yet'),
  ]
}

/** A spell on its own caster has an effect chip already, so only the way it is held is added. */
function heldChips(world: World, { id }: Character): Chip[] {
  const held = heldBy(world, id)
  return (['concentration', 'sustained'] as const).flatMap((hold) => {
    const spells = held.filter(({ data }) => data.hold === hold)
    const verb = hold === 'sustained' ? 'Sustaining' : 'Concentrating'
    const elsewhere = spells.filter(({ targets }) => !targets.includes(id)).map(({ label }) => label)
    return chip(
      spells.length,
      elsewhere.length > 0 ? `${verb}: ${elsewhere.join(', ')}` : verb,
      'good',
      spells.map(({ label }) => label).join(', '),
    )
  })
}

/** Life matters only once hit points are gone or some of it is. */
function lifeAtStake(world: World, subject: Character): HitPoints | null {
  const left = life(world, subject)
  return left && (left.current < left.max || hitPoints(world, subject)?.current === 0) ? left : null
}

function lifeMeter(world: World, subject: Character): Meter[] {
  const left = lifeAtStake(world, subject)
  return left
    ? [{ key: 'life', label: 'Life', value: left.current, max: left.max, style: 'bar', colour: 'health' }]
    : []
}

export function card(world: World, subject: Character): Card<RedAgeDetail> {
  const { id, level, sheet } = subject
  const full = casterLevel(subject) ?? 0
  const effective = effectiveLevel(world, subject)
  const caster = full > 0 || effective > 0
  const max = maxMana(world, subject)
  const meter = (key: 'mana' | 'reserve'): Meter => ({
    key,
    label: capitalised(key),
    value: pool(world, subject, key),
    max,
    style: 'bar',
    colour: 'magic',
  })
  const own = detail(world, subject, caster)
  return {
    subtitle: [
      level === null ? sheet.tradition : `${sheet.tradition || 'Level'} ${level}`,
      caster &&
        effective !== level &&
        (level === null ? `Caster level ${effective}` : `casts as ${effective}`),
    ]
      .filter(Boolean)
      .join(' · '),
    casts: caster,
    meters: caster ? [meter('mana'), meter('reserve')] : [],
    vitals: lifeMeter(world, subject),
    chips: [
      ...(caster ? magicChips(world, subject) : []),
      ...heldChips(world, subject),
      ...harmChips(world, subject),
    ],
    blocked: caster ? whyNoCasting(world, subject).map(capitalised) : [],
    defences: [
      ...fact('Def', total(world, subject, 'defense'), String),
      ...saves(world, subject, (stat) => capitalised(stat.slice(0, 3))),
    ],
    combat: combat(subject),
    spells: own.spells.map((spell) => ({
      name: spell.name,
      aim: spell.aim,
      summary: spellSummary(spell),
      command: { type: 'cast', who: id, spell: spell.name },
    })),
    detail: own,
  }
}
