import { ABILITY_NAMES } from '../fields'
import { checkCreatureCount } from '../limits'
import { withinLimits } from '../notation'
import {
  ageIn,
  anotherGame,
  classSummary,
  eachAbility,
  eachSave,
  isShield,
  listedArmorFailure,
  metamagicOf,
  missingScores,
  unlessZero,
} from '../pathfinder'
import { NO_SCORE, type Creature, type ParsedRoster } from '../parsed-roster'
import { all, get, where, type Element } from './element'
import { featureValues } from './fantasy-grounds-features'
import { fightingValues } from './fantasy-grounds-fighting'

const SAVE_TAGS = { fort: 'fortitude', ref: 'reflex', will: 'will' }

/** One exported character, or the party of a campaign's db.xml. */
export function readFantasyGrounds(root: Element): ParsedRoster {
  const sheets = [...all(root, 'character'), ...all(root, 'charsheet/*')].filter(
    ({ tag }) => tag !== 'public' && tag !== 'holder',
  )
  checkCreatureCount(sheets.length)
  const named = sheets.filter((sheet) => get(sheet, 'name') !== '')
  // Other games keep names, scores and hit points at the same paths, but not these saves.
  const hasSaves = named.some((sheet) => all(sheet, 'saves/fortitude').length > 0)
  if (/PFRPG2|SFRPG/i.test(get(root, '@release')) || (named.length > 0 && !hasSaves)) throw anotherGame()
  const creatures = named.map(fromSheet)
  const warnings = missingScores(creatures)
  if (named.length < sheets.length)
    warnings.push(`Character sheets skipped for having no name: ${sheets.length - named.length}.`)
  return { format: 'fantasy-grounds', rules: 'rocksfall', creatures, warnings }
}

function fromSheet(sheet: Element): Creature {
  const gear = wornGear(sheet)
  const shield = gear.find((item) => isShield(`${get(item, 'subtype')} ${get(item, 'name')}`))
  const armor = gear.find(
    (item) =>
      !isShield(`${get(item, 'subtype')} ${get(item, 'name')}`) && !/extra/i.test(get(item, 'subtype')),
  )
  const classes = all(sheet, 'classes/*').map((entry) => ({
    name: get(entry, 'name'),
    level: get(entry, 'level'),
  }))
  const level = unlessZero(get(sheet, 'level'))
  const maxHp = unlessZero(get(sheet, 'hp/total'))
  const wounds = Number(get(sheet, 'hp/wounds'))
  return {
    values: {
      name: get(sheet, 'name'),
      player: get(where(sheet, 'holder', '@owner', /^true$/), '@name'),
      class: classSummary(classes),
      level: level || unlessZero(classes.reduce((sum, entry) => sum + Number(entry.level), 0)),
      ...eachAbility((key) => get(sheet, `abilities/${ABILITY_NAMES[key]}/score`).replace(/^0$/, NO_SCORE)),
      maxHp,
      hp: maxHp && wounds ? Number(maxHp) - wounds : '',
      initiative: get(sheet, 'initiative/total'),
      ...eachSave((key) => get(sheet, `saves/${SAVE_TAGS[key]}/total`)),
      armor: get(armor, 'name'),
      shield: get(shield, 'name'),
      metamagic: metamagicOf(
        all(sheet, 'featlist/*').map((feat) => ({
          name: get(feat, 'name') || get(feat, 'value'),
          label: get(feat, 'type'),
        })),
      ),
      age: ageIn(get(sheet, 'age')),
      xp: unlessZero(get(sheet, 'exp')),
      ...fightingValues(sheet),
      ...withinLimits(featureValues(sheet)),
    },
    derived: { hp: 'Total less wounds', level: level ? undefined : 'The sum of the class levels' },
    listedFailure: {
      armor: listedArmorFailure(get(armor, 'subtype'), get(armor, 'spellfailure')),
      shield: shield && Number(get(shield, 'spellfailure')),
    },
  }
}

/** Old files have no mark for what is worn: only carried, and a count that they leave at 0. */
function wornGear(sheet: Element): Element[] {
  const armors = all(sheet, 'inventorylist/*').filter((item) => /^(armor|shield)$/i.test(get(item, 'type')))
  return armors.filter(
    (item) => get(item, 'carried') === '2' || (get(item, 'carried') === '1' && get(item, 'count') === '0'),
  )
}
