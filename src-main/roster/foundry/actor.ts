import { ABILITIES } from '../fields'
import { at, listAt, textAt } from '../json'
import {
  ageIn,
  classSummary,
  eachAbility,
  eachSave,
  listedArmorFailure,
  metamagicOf,
  unlessZero,
  type Save,
} from '../pathfinder'
import { NO_SCORE, type Creature } from '../reading'
import { applyChanges } from './changes'
import { activeItems, dataOf, numberAt, type Item } from './item'

const SAVE_ABILITY = { fort: 'con', ref: 'dex', will: 'wis' }
const COMPANION_CLASS = /^(animal companion|eidolon|familiar|phantom|mount)\b/i
const FROM_PARTS = 'Added up from classes, scores and items'

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0)
const levelOf = ({ data }: Item): number => numberAt(data, 'level')

/** Stored totals are absent or stale, so every number is worked out from its parts. */
export function fromActor(actor: unknown, warnings: string[]): Creature {
  const name = textAt(actor, 'name')
  const data = dataOf(actor)
  const items = activeItems(actor)
  const allClasses = items.filter((item) => item.type === 'class' && levelOf(item) !== 0)
  const classes = allClasses.filter(({ subType }) => subType !== 'mythic')
  const level = sum(classes.map(levelOf))
  const classLevels = new Map(
    allClasses.map((item) => [textAt(item.data, 'tag') || item.name.toLowerCase(), levelOf(item)]),
  )
  const skipped = new Set<string>()
  const scores = new Map<string, number | null>()

  const modifier = (key: string): number => Math.floor(((scores.get(key) ?? 10) - 10) / 2)
  const abilityAt = (path: string, usual: string): number =>
    modifier(at(data, path) === undefined ? usual : textAt(data, path))
  const changed = (base: number, ...targets: string[]): number =>
    applyChanges(base, targets, items, lookUp, skipped)

  function lookUp(path: string): number {
    const [group, key = '', part] = path.split('.')
    if (path === 'attributes.hd.total' || path === 'details.level.value') return level
    if (group === 'classes' && part === 'level') return classLevels.get(key) ?? 0
    if (group !== 'abilities' || !scores.has(key)) return NaN
    return part === 'mod' ? modifier(key) : part === 'total' ? (scores.get(key) ?? 0) : NaN
  }

  for (const key of ABILITIES) {
    const stored =
      at(data, `abilities.${key}.value`) === undefined ? 10 : numberAt(data, `abilities.${key}.value`)
    scores.set(key, stored === 0 ? null : changed(stored - numberAt(data, `abilities.${key}.drain`), key))
  }
  const classHp = sum(
    allClasses.map(
      (item) => numberAt(item.data, 'hp') + (isBaseClass(item) ? numberAt(item.data, 'fc.hp.value') : 0),
    ),
  )
  const maxHp = changed(
    numberAt(data, 'attributes.hp.base') + classHp + abilityAt('attributes.hpAbility', 'con') * level,
    'mhp',
  )
  const offset = numberAt(data, 'attributes.hp.offset')
  const armor = items.find((item) => isGear(item, 'armor'))
  const shield = items.find((item) => isGear(item, 'shield'))
  const values: Creature['values'] = {
    name,
    class: classSummary(classes.map((item) => ({ name: item.name, level: levelOf(item) }))),
    level: unlessZero(level),
    ...eachAbility((key) => scores.get(key) ?? NO_SCORE),
    maxHp: maxHp <= 0 ? '' : maxHp,
    hp: maxHp > 0 && offset < 0 ? maxHp + offset : '',
    initiative: changed(
      numberAt(data, 'attributes.init.value') + abilityAt('attributes.init.ability', 'dex'),
      'init',
    ),
    ...eachSave((key) => {
      const path = `attributes.savingThrows.${key}`
      const base = numberAt(data, `${path}.base`) + sum(classes.map((item) => classSave(item, key)))
      return changed(base + abilityAt(`${path}.ability`, SAVE_ABILITY[key]), key, 'allSavingThrows')
    }),
    armor: gearName(armor),
    shield: gearName(shield),
    metamagic: metamagicOf(
      items
        .filter(({ type }) => type === 'feat')
        .map((feat) => ({ name: feat.name, label: JSON.stringify(listAt(feat.data, 'tags')) })),
    ),
    age: ageIn(textAt(data, 'details.age')),
  }
  for (const reason of [...skipped].slice(0, 20)) warnings.push(`${name}: ${reason}.`)
  if (maxHp > 0)
    warnings.push(`${name}: Foundry does not export maximum hit points; ${maxHp} is an estimate.`)
  const adjusted = ABILITIES.filter((key) => scores.get(key) !== numberAt(data, `abilities.${key}.value`))
  return {
    values,
    companion: classes.some((item) => COMPANION_CLASS.test(item.name)),
    derived: Object.fromEntries(
      [...adjusted, 'level', 'maxHp', 'hp', 'initiative', 'fort', 'ref', 'will'].map((key) => [
        key,
        FROM_PARTS,
      ]),
    ),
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

function isBaseClass({ subType }: Item): boolean {
  return subType === '' || subType === 'base'
}

function classSave(item: Item, save: Save): number {
  const level = levelOf(item)
  const progression = textAt(item.data, `savingThrows.${save}.value`) || 'low'
  if (item.subType === 'prestige') return Math.floor((level + 1) / (progression === 'high' ? 2 : 3))
  return Math.floor(progression === 'high' ? 2 + level / 2 : level / 3)
}

function isGear({ type, subType, data }: Item, kind: 'armor' | 'shield'): boolean {
  // Armour is the default kind of equipment, so a compendium file may give only its bonus.
  return type === 'equipment' && (subType || (numberAt(data, 'armor.value') > 0 ? 'armor' : '')) === kind
}

/** The material is a field of its own, and the armour table reads it from the name. */
function gearName(item: Item | undefined): string {
  if (!item) return ''
  const isMithral = /mithral/i.test(textAt(item.data, 'armor.material.normal.value'))
  return isMithral && !/mithral/i.test(item.name) ? `${item.name} (mithral)` : item.name
}
