import { at, listAt, textAt } from '../json'
import { acPartsText, creatureTypeText, signed } from '../notation'
import { unlessZero } from '../pathfinder'
import type { Creature } from '../parsed-roster'
import type { Skill } from '../specials'
import { isGear, numberAt, type Item } from './item'
import { levelOf, sum, type Totals } from './totals'

const AC_TYPES_IN_CMD = [
  'dodge',
  'deflection',
  'circumstance',
  'insight',
  'luck',
  'morale',
  'profane',
  'sacred',
]
const CREATURE_TYPE =
  /^(aberration|animal|construct|dragon|fey|(monstrous )?humanoid|magical beast|ooze|outsider|plant|undead|vermin)\b/i
const WORDS = new Map([
  ['electric', 'electricity'],
  ['paralyze', 'paralysis'],
  ['stun', 'stunning'],
  ['exhausted', 'exhaustion'],
  ['petrify', 'petrification'],
  ['nonlethal', 'nonlethal damage'],
  ['mindAffecting', 'mind-affecting'],
  ['alchemicalSilver', 'silver'],
])

/** All that an actor brings to a fight but its attacks. */
export function defences(totals: Totals, skills: Skill[]): Creature['values'] {
  const { data } = totals
  return {
    ...armorClasses(totals),
    perception: skills.find(({ name }) => name === 'Perception')?.total,
    creatureType: creatureType(totals),
    dr: amounts(at(data, 'traits.dr'), (amount, types) => `${amount}/${types || '-'}`),
    resist: amounts(at(data, 'traits.eres'), (amount, types) => `${types} ${amount}`),
    immune: [...traits(at(data, 'traits.di')), ...traits(at(data, 'traits.ci'))].join(', '),
    vulnerable: traits(at(data, 'traits.dv')).join(', '),
    sr: unlessZero(
      totals.changed(totals.evaluate(textAt(data, 'attributes.sr.formula')) ?? 0, 'spellResist'),
    ),
    regeneration: unlessZero(textAt(data, 'traits.regen')),
    fastHealing: unlessZero(/\d+/.exec(textAt(data, 'traits.fastHealing'))?.[0] ?? ''),
    nonlethal: unlessZero(numberAt(data, 'attributes.hp.nonlethal')),
  }
}

/** The dice, and what brings their average up to the actor's hit points. */
export function hitDiceOf({ classes }: Totals, maxHp: number): string {
  const dice = classes.map((item) => ({ count: levelOf(item), sides: numberAt(item.data, 'hd', 8) }))
  const bonus = maxHp - Math.floor(sum(dice.map(({ count, sides }) => (count * (sides + 1)) / 2)))
  const rolled = dice.slice(0, 20).map(({ count, sides }) => `${count}d${sides}`)
  return rolled.length > 0 && maxHp > 0 ? `${rolled.join('+')}${bonus ? signed(bonus) : ''}` : ''
}

function armorClasses(totals: Totals): Creature['values'] {
  const { data, items, baseAttack, sizeModifier } = totals
  const worn = items.filter((item) => isGear(item, 'armor') || isGear(item, 'shield'))
  const natural = asChanges('nac', numberAt(data, 'attributes.naturalAC'), 0)
  const sources = [...items, natural, ...worn.map(gearChanges)]
  const [armor = 0, shield = 0, hide = 0] = ['aac', 'sac', 'nac'].map((target) =>
    sum(totals.changes([target], sources).byType.values()),
  )
  const limits = worn.filter((item) => textAt(item.data, 'armor.dex') !== '')
  const dex = Math.min(
    totals.abilityAt('attributes.ac.normal.ability', 'dex'),
    ...limits.map((item) =>
      totals.changed(numberAt(item.data, 'armor.dex'), isGear(item, 'armor') ? 'mDexA' : 'mDexS'),
    ),
  )
  const others = totals.changes(['ac']).byType
  const touch = 10 + dex + sizeModifier + sum(others.values())
  const ac = touch + armor + shield + hide
  const manoeuvre = baseAttack - sizeModifier
  const defending =
    totals.abilityAt('attributes.cmd.strAbility', 'str') +
    totals.abilityAt('attributes.cmd.dexAbility', 'dex')
  return {
    ac,
    touchAc: totals.changed(touch, 'tac'),
    flatFootedAc: totals.changed(ac - Math.max(0, dex) - (others.get('dodge') ?? 0), 'ffac'),
    acParts: acPartsText({
      armor,
      Dex: dex,
      natural: hide,
      shield,
      size: sizeModifier,
      ...Object.fromEntries(others),
    }),
    bab: baseAttack,
    cmb: totals.changed(manoeuvre + totals.abilityAt('attributes.cmbAbility', 'str'), 'cmb', 'attack'),
    cmd: totals.changed(
      10 + manoeuvre + defending + sum(AC_TYPES_IN_CMD.map((type) => others.get(type) ?? 0)),
      'cmd',
    ),
  }
}

/** Worn gear counts as changes, so that it does not stack with a spell's bonus of the same type. */
function gearChanges(item: Item): Item {
  const base = Math.floor(numberAt(item.data, 'armor.value') / (at(item.data, 'broken') === true ? 2 : 1))
  return asChanges(isGear(item, 'armor') ? 'aac' : 'sac', base, numberAt(item.data, 'armor.enh'))
}

function asChanges(target: string, base: number, enh: number): Item {
  const changes = Object.entries({ base, enh }).map(([type, amount]) => ({
    target,
    type,
    formula: `${amount || 0}`,
  }))
  return { name: 'Armor', type: 'equipment', subType: '', data: { changes } }
}

function creatureType({ items }: Totals): string {
  const racial = items.find(({ type, name }) => type === 'class' && CREATURE_TYPE.test(name))
  const race = items.find(({ type }) => type === 'race')?.data
  const subtypes = traits(at(race, 'creatureSubtypes') ?? listAt(race, 'subTypes').flat())
  if (racial) return creatureTypeText(racial.name, racial.name.includes('(') ? [] : subtypes)
  const [type = 'humanoid'] = traits(at(race, 'creatureTypes') ?? at(race, 'creatureType'))
  return race ? creatureTypeText(type, subtypes) : ''
}

/** A list of ids and free text, which each version of the system stores in another way. */
function traits(stored: unknown): string[] {
  const entries = [at(stored, 'value'), at(stored, 'custom'), stored].flat()
  return entries
    .flatMap((entry) => (typeof entry === 'string' ? entry.split(';') : []))
    .map(
      (id) =>
        WORDS.get(id) ??
        id
          .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
          .trim()
          .toLowerCase(),
    )
    .filter(Boolean)
}

/** DR and resistances: text in the old layout, and amounts with types in the new. */
function amounts(stored: unknown, write: (amount: string, types: string) => string): string {
  const listed = listAt(stored, 'value').map((entry) =>
    write(
      textAt(entry, 'amount'),
      traits(at(entry, 'types')).join(at(entry, 'operator') === false ? ' and ' : ' or '),
    ),
  )
  return [...listed, ...traits(stored)].join(', ')
}
