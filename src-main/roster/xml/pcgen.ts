import { RosterError } from '../error'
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
import { NO_SCORE, type Creature, type Reading } from '../reading'
import { all, get, where, type Element } from './element'

export function readPcgen(character: Element): Reading {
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
    },
    listedFailure: {
      armor: listedArmorFailure(get(armor, 'type'), get(armor, 'spellfail')),
      shield: shield && Number(get(shield, 'spellfail')),
    },
  }
  return { format: 'pcgen', rules: 'rocksfall', creatures: [creature], warnings: missingScores([creature]) }
}

/** PCGen puts a star before what is worn. */
function worn(character: Element, kind: 'armor' | 'shield'): Element | undefined {
  return where(character, `protection/${kind}`, 'name', /^\*/)
}
