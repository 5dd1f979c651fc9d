import { sum } from '../core/basics/values'
import { plural } from '../core/basics/words'
import { fact, written, type Card, type Chip, type Meter, type Section } from '../core/engine/card'
import type { World } from '../core/world/world'
import { effectsOfKind } from '../effects/effects'
import { grappleActs, type GrappleAct } from '../pathfinder/attacks/maneuvers/acts'
import { stoppedBy } from '../pathfinder/stats/actions'
import { skillTotal } from '../pathfinder/stats/skills'
import { hasSpecialActs } from '../pathfinder/views/acts'
import { durationText, MINUTE } from '../time/duration'
import { timeLeft } from '../time/moment'
import {
  bmbOf,
  cannotCast,
  capacityOf,
  dosesPerMove,
  holdingTime,
  isHerbalist,
  maxStrain,
  saveDc,
} from './caster'
import type { Spell } from './casting/spell'
import { gearFailure } from './casting/spell-failure'
import { potionName, potionsField, several } from './potions/stock'
import type { Character } from './sheet'
import { intakes, type Intake } from './source/fos'
import { rawIn, sourceOf } from './source/pool'
import { total } from './stats'
import * as pathfinder from '../pathfinder/views/card'
import * as baseGame from '../pathfinder/views/stat-block'

/** What Rocksfall's panels need to know of one creature. */
export interface RocksfallDetail {
  source: number
  raw: number
  capacity: number
  strain: number
  maxStrain: number
  fos: number | null
  roots: number | null
  /** The usual amounts of fos to take, least first. */
  intakes: Intake[]
  /** Their metamagic feats, as written on the sheet. */
  metamagic: string
  doses: { amount: number; raw: boolean; left: string }[]
  spells: Spell[]
  potions: { name: string; count: number }[]
  herbalist: boolean
  /** Their Heal skill as it stands. */
  heal: number
  dying: boolean
  bleeding: boolean
  grapple: GrappleAct[]
  /** Its sheet prints special abilities or spells. */
  special: boolean
  /** Some of those are a spell list. */
  spellList: boolean
}

const POTIONS_NAMED = 2
const SOON = 10 * MINUTE

function casts(subject: Character): boolean {
  const { pool, strain, spells } = subject.sheet
  return bmbOf(subject) !== 0 || pool.length + strain + spells.length > 0
}

function subtitleOf(subject: Character): string {
  const { level, sheet } = subject
  const rank = level === null ? sheet.class : `${sheet.class || 'Level'} ${level}`
  // Only Rocksfall's own classes have a BMB, and a wizard without one should not pass for a soldier.
  const lacking = sheet.class !== '' && sheet.bmb === null && 'no BMB'
  return [sheet.cr && `CR ${sheet.cr}`, rank, bmbOf(subject) === 0 ? lacking : `BMB ${bmbOf(subject)}`]
    .filter(Boolean)
    .join(' · ')
}

function chipsOf(world: World, subject: Character): Chip[] {
  const { pool, fos, roots, armor, shield } = subject.sheet
  const chips: Chip[] = []
  const [next] = pool.toSorted((a, b) => a.fades.seconds - b.fades.seconds)
  if (next) {
    const fading = sum(pool.filter(({ fades }) => fades.seconds === next.fades.seconds))
    chips.push({
      text: `${fading < sum(pool) ? `${fading} of the ` : ''}Source · ${timeLeft(world, next.fades)}`,
      tone: next.fades.seconds - world.clock <= SOON ? 'warn' : 'plain',
      detail: 'Time until it dissipates',
    })
  }
  const carried = [fos && `${fos} fos`, roots && plural(roots, 'root')].filter(Boolean)
  if (carried.length > 0)
    chips.push({ text: carried.join(' · '), tone: 'plain', detail: 'Carried', carried: true })
  const { potions } = subject.sheet
  if (potions.length > 0) {
    const few = potions.length <= POTIONS_NAMED && potions.map(({ count, spell }) => several(count, spell))
    const all = potions.reduce((total, { count }) => total + count, 0)
    chips.push({
      text: few ? `Potion${all > 1 ? 's' : ''}: ${few.join(', ')}` : plural(all, 'potion'),
      tone: 'plain',
      detail: String(potionsField.get(world, subject)),
      carried: true,
    })
  }
  const failure = gearFailure(world, subject)
  if (failure > 0 && casts(subject))
    chips.push({
      text: `${failure}% spell failure`,
      tone: 'plain',
      detail: [armor, shield].filter(Boolean).join(', '),
    })
  return [...chips, ...pathfinder.chips(world, subject)]
}

function magic(world: World, subject: Character): Section {
  const perMove = dosesPerMove(world, subject)
  const lines = [
    [
      ...fact('Magic check', total(world, subject, 'magic-check')),
      ...fact('Concentration', total(world, subject, 'concentration')),
    ],
    [
      ...fact('Capacity', total(world, subject, 'capacity'), () => String(capacityOf(world, subject))),
      ...written('Maximum strain', maxStrain(world, subject)),
      ...written('Save DC', `${saveDc(world, subject, 0)} + spell level`),
    ],
    [
      ...written('Source lasts', durationText(holdingTime(world, subject))),
      ...written('Fos in one action', `${perMove} move, ${2 * perMove} standard`),
    ],
    written('Metamagic', subject.sheet.metamagic),
  ]
  const potions = written('Potions', String(potionsField.get(world, subject)))
  const none = {
    label: 'BMB',
    value: '0',
    warning: 'Type in a BMB, or a Rocksfall class, for someone who casts.',
  }
  const shown = subject.sheet.class && subject.sheet.bmb === null ? [[none]] : []
  return { title: 'Magic', groups: ['Magic'], lines: [...(casts(subject) ? lines : shown), potions] }
}

export function statBlock(world: World, subject: Character): Section[] {
  return baseGame.statBlock(world, subject, magic(world, subject))
}

function metersOf({ source, raw, capacity, strain, maxStrain }: RocksfallDetail): Meter[] {
  const marked = raw > 0 ? { marked: { amount: raw, label: 'raw' } } : {}
  return [
    {
      key: 'source',
      label: 'Source',
      value: source,
      max: capacity,
      style: 'pips',
      colour: 'magic',
      ...marked,
    },
    { key: 'strain', label: 'Strain', value: strain, max: maxStrain, style: 'pips', colour: 'strain' },
  ]
}

export function card(world: World, subject: Character): Card<RocksfallDetail> {
  const { id, sheet } = subject
  const detail: RocksfallDetail = {
    source: sourceOf(subject),
    raw: rawIn(sheet.pool),
    capacity: capacityOf(world, subject),
    strain: sheet.strain,
    maxStrain: maxStrain(world, subject),
    fos: sheet.fos,
    roots: sheet.roots,
    intakes: intakes(world, subject),
    metamagic: sheet.metamagic,
    doses: sheet.pool.map(({ amount, raw, fades }) => ({ amount, raw, left: timeLeft(world, fades) })),
    spells: sheet.spells,
    potions: sheet.potions.map((one) => ({ name: potionName(one), count: one.count })),
    herbalist: isHerbalist(subject),
    heal: sum(skillTotal(world, subject, 'heal')),
    dying: effectsOfKind(world, id, 'dying').length > 0,
    bleeding: effectsOfKind(world, id, 'bleed').length > 0,
    grapple: grappleActs(world, subject),
    special: hasSpecialActs(subject),
    spellList: sheet.spellList !== '',
  }
  const mundane = subject.kind === 'npc' && bmbOf(subject) + detail.source + detail.strain === 0
  return {
    subtitle: subtitleOf(subject),
    casts: casts(subject),
    meters: mundane ? [] : metersOf(detail),
    chips: chipsOf(world, subject),
    blocked: [
      ...cannotCast(world, subject),
      ...stoppedBy(world, id, 'verbal').map((reason) => `${reason} (spoken spells)`),
      ...stoppedBy(world, id, 'somatic').map((reason) => `${reason} (spells with gestures)`),
    ],
    defences: pathfinder.defences(world, subject),
    combat: pathfinder.combat(world, subject),
    spells: sheet.spells.map(({ name, level, metamagic, aim }) => ({
      name,
      aim,
      summary: [`Level ${level}`, ...metamagic].join(', '),
      command: { type: 'cast', who: id, spell: name },
    })),
    detail,
  }
}
