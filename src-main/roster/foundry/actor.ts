import { plural } from '../../rules/core/basics/words'
import { ABILITIES, FIGHT_KEYS } from '../fields'
import { listAt, textAt } from '../json'
import { attackLines, withinLimits } from '../notation'
import {
  ageIn,
  classSummary,
  eachAbility,
  eachSave,
  listedArmorFailure,
  metamagicOf,
  SAVES,
  unlessZero,
  type Save,
} from '../pathfinder'
import { NO_SCORE, type Creature } from '../parsed-roster'
import { weaponsOf } from './attacks'
import { defences, hitDiceOf } from './defences'
import { featureValues } from './features'
import { isGear, numberAt, type Item } from './item'
import { skillsOf } from './skills'
import { levelOf, sum, Totals, USUAL_CR } from './totals'

const SAVE_ABILITY = { fort: 'con', ref: 'dex', will: 'wis' }
const COMPANION_CLASS = /^(animal companion|eidolon|familiar|phantom|mount)\b/i
const FAVOURABLE = ['', 'base', 'prestige', 'npc']
const FROM_PARTS = 'Added up from classes, scores and items'
const STATED = ['cr', 'creatureType', 'dr', 'immune', 'resist', 'vulnerable', 'regeneration', 'fastHealing']
const ADDED_UP = [
  'level',
  'maxHp',
  'hp',
  'initiative',
  'skills',
  ...SAVES,
  ...FIGHT_KEYS.filter((key) => !STATED.includes(key)),
]

export function fromActor(actor: unknown, warnings: string[]): Creature {
  const name = textAt(actor, 'name')
  const totals = new Totals(actor)
  const { data, items, classes, level } = totals
  const maxHp = maxHpOf(totals)
  const isNpc = textAt(actor, 'type') === 'npc'
  const skills = skillsOf(totals)
  const offset = numberAt(data, 'attributes.hp.offset')
  const armor = items.find((item) => isGear(item, 'armor'))
  const shield = items.find((item) => isGear(item, 'shield'))
  const values: Creature['values'] = {
    name,
    class: classSummary(classes.map((item) => ({ name: item.name, level: levelOf(item) }))),
    level: unlessZero(level),
    ...eachAbility((key) => totals.score(key) ?? NO_SCORE),
    maxHp: maxHp <= 0 ? '' : maxHp,
    hp: maxHp > 0 && offset < 0 ? maxHp + offset : '',
    hitDice: hitDiceOf(totals, maxHp),
    initiative: totals.changed(
      numberAt(data, 'attributes.init.value') + totals.abilityAt('attributes.init.ability', 'dex'),
      'init',
    ),
    ...eachSave((key) => {
      const path = `attributes.savingThrows.${key}`
      const base = numberAt(data, `${path}.base`) + sum(classes.map((item) => classSave(item, key)))
      return totals.changed(
        base + totals.abilityAt(`${path}.ability`, SAVE_ABILITY[key]),
        key,
        'allSavingThrows',
      )
    }),
    ...defences(totals, skills),
    ...attackLines(weaponsOf(totals)),
    ...withinLimits(featureValues(totals, skills)),
    cr: unlessZero(numberAt(data, 'details.cr.base', isNpc ? USUAL_CR : 0)),
    xp: isNpc ? '' : unlessZero(textAt(data, 'details.xp.value')),
    armor: gearName(armor),
    shield: gearName(shield),
    metamagic: metamagicOf(
      items
        .filter(({ type }) => type === 'feat')
        .map((feat) => ({ name: feat.name, label: JSON.stringify(listAt(feat.data, 'tags')) })),
    ),
    age: ageIn(textAt(data, 'details.age')),
  }
  for (const reason of [...totals.skipped].slice(0, 20)) warnings.push(`${name}: ${reason}.`)
  const drained = numberAt(data, 'attributes.energyDrain')
  if (drained > 0)
    warnings.push(
      `${name}: Foundry lists ${plural(drained, 'negative level')}; the numbers here are without them.`,
    )
  if (maxHp > 0)
    warnings.push(`${name}: Foundry does not export maximum hit points; ${maxHp} is an estimate.`)
  const adjusted = ABILITIES.filter(
    (key) => totals.score(key) !== numberAt(data, `abilities.${key}.value`, 10),
  )
  return {
    values,
    companion: classes.some((item) => COMPANION_CLASS.test(item.name)),
    monster: isNpc,
    derived: Object.fromEntries([...adjusted, ...ADDED_UP].map((key) => [key, FROM_PARTS])),
    listedFailure: {
      armor:
        armor &&
        listedArmorFailure(
          textAt(armor.data, 'equipmentSubtype') || 'light',
          numberAt(armor.data, 'spellFailure'),
        ),
      shield: shield && numberAt(shield.data, 'spellFailure'),
    },
  }
}

function maxHpOf(totals: Totals): number {
  const classHp = totals.allClasses.map(
    ({ data, subType }) =>
      numberAt(data, 'hp', 8) + (FAVOURABLE.includes(subType) ? numberAt(data, 'fc.hp.value') : 0),
  )
  const fromAbility = totals.abilityAt('attributes.hpAbility', 'con') * totals.level
  return totals.changed(numberAt(totals.data, 'attributes.hp.base') + sum(classHp) + fromAbility, 'mhp')
}

function classSave(item: Item, save: Save): number {
  const level = levelOf(item)
  const progression = textAt(item.data, `savingThrows.${save}.value`) || 'low'
  if (item.subType === 'prestige') return Math.floor((level + 1) / (progression === 'high' ? 2 : 3))
  return Math.floor(progression === 'high' ? 2 + level / 2 : level / 3)
}

/** The material is a field of its own, and the armour table reads it from the name. */
function gearName(item: Item | undefined): string {
  if (!item) return ''
  const isMithral = /mithral/i.test(textAt(item.data, 'armor.material.normal.value'))
  return isMithral && !/mithral/i.test(item.name) ? `${item.name} (mithral)` : item.name
}
