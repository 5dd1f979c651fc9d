/** The one door for every number of a Red Age character. */
import type { Tags } from '../../core/basics/tags'
import { clamp, sum, type Part } from '../../core/basics/values'
import { capitalised } from '../../core/basics/words'
import type { HitPoints } from '../../core/engine/rule-set'
import { setting } from '../../core/world/rulings'
import type { World } from '../../core/world/world'
import { effectBonuses, modifiersTo, partsOf, stack } from '../../effects/modifiers'
import { INITIATIVE, LIFE, SPELL_DC } from '../settings'
import { STATS, type Character, type Stat } from './sheet'
import type { Modifiable } from './stat-names'

export const CASTER_LEVEL = 'caster-level'

/** Stands in for a blank score, when only the change in its modifier matters. */
const AVERAGE_SCORE = 10

function modifierFor(score: number): number {
  return Math.floor(Math.max(0, score) / 3) - 3
}

/** What effects on the score do to its modifier. */
function change(world: World, { id, sheet }: Character, stat: Stat): number {
  const score = sheet[stat] ?? AVERAGE_SCORE
  return modifierFor(score + sum(modifiersTo(world, id, stat))) - modifierFor(score)
}

export function derivedModifier(world: World, subject: Character, stat: Stat): number | null {
  const score = subject.sheet[stat]
  return score === null ? null : modifierFor(score) + change(world, subject, stat)
}

function modifier(world: World, subject: Character, stat: Stat): number | null {
  const typed = subject.sheet[`${stat}Mod`]
  return typed === null ? derivedModifier(world, subject, stat) : typed + change(world, subject, stat)
}

/** An NPC may have a caster level and no other. */
export function derivedProf({ level, sheet }: Character): number | null {
  const known = level ?? sheet.casterLevel
  return known === null ? null : clamp(Math.ceil(known / 2), 0, 5)
}

export function prof(subject: Character): number | null {
  return subject.sheet.prof ?? derivedProf(subject)
}

/** Null when the sheet does not say enough. */
export function derivedSave(world: World, subject: Character, stat: Stat): Part[] | null {
  const own = modifier(world, subject, stat)
  const trained = prof(subject)
  if (own === null || trained === null) return null
  return [
    { label: capitalised(stat), amount: own },
    subject.sheet.proficientSaves.includes(stat)
      ? { label: 'PROF', amount: trained }
      : { label: 'half PROF', amount: Math.floor(trained / 2) },
  ]
}

/** A typed figure already holds the usual modifier, so only a change in that is added to it. */
function typedParts(world: World, subject: Character, typed: Part, stat: Stat): Part[] {
  const amount = change(world, subject, stat)
  return amount === 0 ? [typed] : [typed, { label: `changed ${capitalised(stat)}`, amount }]
}

function saveParts(world: World, subject: Character, stat: Stat, against?: Tags): Part[] | null {
  const amount = subject.sheet[`${stat}Save`]
  const base =
    amount === null
      ? derivedSave(world, subject, stat)
      : typedParts(world, subject, { label: `${capitalised(stat)} save`, amount }, stat)
  return (
    base && [...base, ...partsOf(stack(effectBonuses(world, subject.id, ['saves', `${stat}-save`], against)))]
  )
}

/** A player character with no tradition is no caster; of an NPC we cannot tell. */
export function derivedCasterLevel({ kind, level, sheet }: Character): number | null {
  if (sheet.tradition) return level && Math.max(0, level - sheet.levelsBehind)
  return kind === 'pc' ? 0 : null
}

export function casterLevel(subject: Character): number | null {
  return subject.sheet.casterLevel ?? derivedCasterLevel(subject)
}

/** The better of Dexterity and Wits; by sides, Dexterity. */
function initiativeParts(world: World, subject: Character): Part[] {
  const own = (stat: Stat): number => modifier(world, subject, stat) ?? -Infinity
  const stat = setting(world, INITIATIVE) === 'each' && own('wits') > own('dexterity') ? 'wits' : 'dexterity'
  if (subject.initiative !== null)
    return typedParts(world, subject, { label: 'initiative', amount: subject.initiative }, stat)
  return Number.isFinite(own(stat)) ? [{ label: capitalised(stat), amount: own(stat) }] : []
}

const BASE = { label: 'base', amount: 11 }
export const BASE_LIFE = 10
const SHIELD = 2
const ARMOR = {
  '': { bonus: 0, mostDexterity: Infinity },
  light: { bonus: 2, mostDexterity: Infinity },
  medium: { bonus: 4, mostDexterity: 2 },
  heavy: { bonus: 6, mostDexterity: 1 },
}

/** Null with no Dexterity to work from. */
export function derivedDefense(world: World, subject: Character): Part[] | null {
  const { armor, shield } = subject.sheet
  const dexterity = modifier(world, subject, 'dexterity')
  if (dexterity === null) return null
  return [
    BASE,
    { label: 'Dexterity', amount: Math.min(dexterity, ARMOR[armor].mostDexterity) },
    ...(armor ? [{ label: `${armor} armour`, amount: ARMOR[armor].bonus }] : []),
    ...(shield ? [{ label: 'shield', amount: SHIELD }] : []),
  ]
}

function defenseParts(world: World, subject: Character): Part[] | null {
  const { defense, armor } = subject.sheet
  if (defense === null) return derivedDefense(world, subject)
  const moved = change(world, subject, 'dexterity')
  const present = modifier(world, subject, 'dexterity') ?? moved
  const { mostDexterity } = ARMOR[armor]
  const amount = Math.min(present, mostDexterity) - Math.min(present - moved, mostDexterity)
  return [{ label: 'Defense', amount: defense }, ...(amount ? [{ label: 'changed Dexterity', amount }] : [])]
}

/** From the scores as they are written: a passing effect on one neither kills nor heals. */
export function derivedLife(world: World, subject: Character): number | null {
  const written = (stat: Stat): number | null => {
    const present = modifier(world, subject, stat)
    return present === null ? null : present - change(world, subject, stat)
  }
  const [trained, vigor, spirit] = [prof(subject), written('vigor'), written('spirit')]
  return trained === null || vigor === null || spirit === null ? null : BASE_LIFE + trained + vigor + spirit
}

function castingStat(world: World, subject: Character): Stat {
  const own = (stat: Stat): number => modifier(world, subject, stat) ?? -Infinity
  return subject.sheet.tradition !== 'Theurge' && own('wits') > own('spirit') ? 'wits' : 'spirit'
}

/** Null for one who casts nothing or whose sheet does not say enough, and where the campaign goes by Power. */
export function derivedSpellDc(world: World, subject: Character): Part[] | null {
  const stat = castingStat(world, subject)
  const [own, trained] = [modifier(world, subject, stat), prof(subject)]
  if (own === null || trained === null || casterLevel(subject) === 0 || setting(world, SPELL_DC) === 'power')
    return null
  return [BASE, { label: 'PROF', amount: trained }, { label: capitalised(stat), amount: own }]
}

function spellDcParts(world: World, subject: Character): Part[] | null {
  const amount = subject.sheet.spellDc
  if (amount === null) return derivedSpellDc(world, subject)
  return typedParts(world, subject, { label: 'spell DC', amount }, castingStat(world, subject))
}

function checkParts(world: World, subject: Character, stat: Stat): Part[] | null {
  const amount = modifier(world, subject, stat)
  return amount === null
    ? null
    : [{ label: capitalised(stat), amount }, ...modifiersTo(world, subject.id, 'checks')]
}

function baseOf(world: World, subject: Character, stat: Modifiable): Part[] | null {
  if (stat === 'initiative') return initiativeParts(world, subject)
  if (stat === 'defense') return defenseParts(world, subject)
  if (stat === 'spell-dc') return spellDcParts(world, subject)
  if (stat === CASTER_LEVEL) return [{ label: 'caster level', amount: casterLevel(subject) ?? 0 }]
  const checked = STATS.find((one) => `${one}-check` === stat)
  if (checked) return checkParts(world, subject, checked)
  const score = STATS.find((one) => one === stat)
  if (!score) return []
  const amount = subject.sheet[score]
  return amount === null ? null : [{ label: capitalised(score), amount }]
}

/** Null when the sheet lacks the number that it starts from. */
export function total(world: World, subject: Character, stat: Modifiable, against?: Tags): Part[] | null {
  const saved = STATS.find((one) => `${one}-save` === stat)
  if (saved) return saveParts(world, subject, saved, against)
  const base = baseOf(world, subject, stat)
  return base && [...base, ...partsOf(stack(effectBonuses(world, subject.id, [stat], against)))]
}

/** What Soulburn leaves. */
export function effectiveLevel(world: World, subject: Character): number {
  return Math.max(0, sum(total(world, subject, CASTER_LEVEL) ?? []))
}

export function hitPoints(_: World, { maxHp, wounds, sheet }: Character): HitPoints | null {
  return maxHp === null ? null : { current: maxHp - wounds - sheet.restOnlyDamage, max: maxHp }
}

/** Null for one who has none, as nobody has in a campaign without it. */
export function life(world: World, subject: Character): HitPoints | null {
  const max = setting(world, LIFE) === 'on' ? (subject.sheet.maxLife ?? derivedLife(world, subject)) : null
  return max ? { current: Math.max(0, max - subject.sheet.lifeLost), max } : null
}

export function hasLifeLeft(world: World, subject: Character): boolean {
  return (life(world, subject)?.current ?? 0) > 0
}

export function reserveHp({ maxHp, sheet }: Character): number | null {
  return maxHp === null ? null : Math.max(0, maxHp - sheet.reserveHpSpent)
}
