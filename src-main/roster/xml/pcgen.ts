import { RosterError } from '../error'
import { withinLimits } from '../notation'
import {
  ageIn,
  anotherGame,
  classSummary,
  eachAbility,
  eachSave,
  listedArmorFailure,
  metamagicOf,
  missingScores,
  unlessZero,
} from '../pathfinder'
import { NO_SCORE, type Creature, type ParsedRoster } from '../parsed-roster'
import { all, get, where, type Element } from './element'
import { featureValues } from './pcgen-features'
import { fightingValues } from './pcgen-fighting'

/** An export does not name its game, and D&D 3.5, d20 Modern and Starfinder have the same saves. */
const FOREIGN_SKILL =
  /^(Spot|Listen|Move Silently|Tumble|Use Rope|Computer Use|Computers|Piloting|Mysticism|Athletics)$/i
const PLAYED_TYPE = /^(humanoid|outsider)?$/i

export function readPcgen(character: Element): ParsedRoster {
  if (['basics', 'abilities', 'hit_points'].some((part) => all(character, part).length === 0)) {
    throw new RosterError(
      "This XML is not PCGen's character export: it lacks basics, abilities or hit points.",
    )
  }
  const saves = all(character, 'saving_throws/saving_throw')
  if (saves.length > 0 && !saves.some((save) => /^(fort|ref|will)/i.test(get(save, 'name/long'))))
    throw anotherGame()
  const armor = worn(character, 'armor')
  const shield = worn(character, 'shield')
  const name = get(character, 'basics/name')
  const creature: Creature = {
    monster: !PLAYED_TYPE.test(get(character, 'basics/type')),
    values: {
      name,
      player: get(character, 'basics/playername'),
      class: classSummary(
        all(character, 'basics/classes/class').map((entry) => ({
          name: get(entry, 'name'),
          level: get(entry, 'level'),
        })),
      ),
      level: get(character, 'basics/classes/levels_total'),
      ...eachAbility((key) =>
        get(
          where(character, 'abilities/ability', 'name/short', new RegExp(`^${key}$`, 'i')),
          'score',
        ).replace(/^\*$/, NO_SCORE),
      ),
      maxHp: unlessZero(get(character, 'hit_points/points')),
      initiative: get(character, 'initiative/total'),
      ...eachSave((key) =>
        get(where(character, 'saving_throws/saving_throw', 'name/long', new RegExp(`^${key}`, 'i')), 'total'),
      ),
      armor: get(armor, 'name').replace(/^\*/, ''),
      shield: get(shield, 'name').replace(/^\*/, ''),
      metamagic: metamagicOf(
        all(character, 'feats/feat').map((feat) => ({ name: get(feat, 'name'), label: get(feat, 'type') })),
      ),
      age: ageIn(get(character, 'basics/age')),
      xp: unlessZero(get(character, 'basics/experience/current')),
      ...fightingValues(character),
      ...withinLimits(featureValues(character)),
    },
    listedFailure: {
      armor: listedArmorFailure(get(armor, 'type'), get(armor, 'spellfail')),
      shield: shield && Number(get(shield, 'spellfail')),
    },
  }
  const warnings = missingScores([creature])
  const foreign = where(character, 'skills/skill', 'name', FOREIGN_SKILL)
  if (foreign)
    warnings.push(
      `This file seems to be for another game, since Pathfinder has no ${get(foreign, 'name')} skill; its numbers were read as they stand.`,
    )
  return { format: 'pcgen', rules: 'rocksfall', creatures: [creature], warnings }
}

/** PCGen puts a star before what is worn. */
function worn(character: Element, kind: 'armor' | 'shield'): Element | undefined {
  return where(character, `protection/${kind}`, 'name', /^\*/)
}
