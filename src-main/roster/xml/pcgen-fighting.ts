import { acPartsText, attackLines, bonusesIn, creatureTypeText, defencesIn, type Weapon } from '../notation'
import { hitDiceIn, unlessZero } from '../pathfinder'
import type { Creature } from '../parsed-roster'
import { all, get, where, type Element } from './element'

const AC_PARTS = {
  armor: 'armor_bonus',
  deflection: 'deflection',
  Dex: 'stat_mod',
  dodge: 'dodge_bonus',
  insight: 'insight',
  morale: 'morale',
  natural: 'natural',
  profane: 'profane',
  sacred: 'sacred',
  shield: 'shield_bonus',
  size: 'size_mod',
  untyped: 'misc',
}
/** PCGen lists a weapon's figures for every way of holding it. */
const GRIPS = ['simple', 'melee/w1_h1_p', 'melee/w1_h2']

/** A PCGen character's armour class, attacks and defences. */
export function fightingValues(character: Element): Creature['values'] {
  const abilities = ['ability_objects/*', 'special_qualities/*', 'special_abilities/*']
    .flatMap((path) => all(character, path))
    .map((ability) => get(ability, 'name') || ability.text.trim())
  const resistances = all(character, 'initiative/resistances/*')
    .filter(({ text }) => Number(text) > 0)
    .map(({ tag, text }) => `${tag} ${Number(text)}`)
  const defences = defencesIn([...abilities, ...resistances])
  const unarmed = all(character, 'weapons/unarmed')[0]
  const weapons = all(character, 'weapons/weapon').flatMap(usesOf)
  const fist: Weapon = {
    name: 'Unarmed strike',
    kind: 'melee',
    bonuses: bonusesIn(get(unarmed, 'total')),
    damage: get(unarmed, 'damage'),
  }
  return {
    cr: unlessZero(/^\d[\d/.]*$/.exec(get(character, 'basics/cr'))?.[0] ?? ''),
    creatureType: creatureTypeText(get(character, 'basics/type'), []),
    hitDice: hitDiceIn(get(character, 'basics/hitdice')),
    ac: get(character, 'armor_class/total'),
    touchAc: get(character, 'armor_class/touch'),
    flatFootedAc: get(character, 'armor_class/flat'),
    acParts: acPartsText(
      Object.fromEntries(
        Object.entries(AC_PARTS).map(([part, tag]) => [part, get(character, `armor_class/${tag}`)]),
      ),
    ),
    bab: bonusesIn(get(character, 'attack/melee/bab'))[0],
    cmb: get(character, 'attack/cmb/total'),
    cmd: get(character, 'attack/cmb/defense'),
    perception: get(where(character, 'skills/skill', 'name', /^(Perception|Spot)$/), 'skill_mod'),
    ...attackLines(fist.bonuses.length > 0 ? [...weapons, fist] : weapons),
    ...defences,
    dr: get(character, 'hit_points/damage_reduction').toLowerCase() || defences.dr,
    sr: unlessZero(get(character, 'armor_class/spell_resistance')),
  }
}

function usesOf(weapon: Element): Weapon[] {
  const category = get(weapon, 'common/category')
  const natural = /natural/i.test(category)
  const grips = /both|two/i.test(get(weapon, 'common/hand')) ? GRIPS.toReversed() : GRIPS
  const kind = /ranged/i.test(category) ? 'ranged' : 'melee'
  // An extra first range of 30 feet counts Point-Blank Shot, which does not always hold.
  const [near, next] = all(weapon, 'ranges/range')
  const range = /^30 /.test(get(near, 'distance')) && !/^60 /.test(get(next, 'distance')) ? next : near
  const use = [range, ...grips.flatMap((grip) => all(weapon, grip))].find(
    (grip) => bonusesIn(get(grip, 'to_hit')).length > 0,
  )
  if (!use) return []
  const bonuses = bonusesIn(get(use, 'to_hit'))
  const name = get(weapon, 'common/name/short')
  return [
    {
      name: name.replace(/^\*/, ''),
      kind,
      natural,
      inHand: name.startsWith('*'),
      count: natural ? bonuses.length : 1,
      bonuses: natural ? bonuses.slice(0, 1) : bonuses,
      damage: get(use, 'damage'),
      threat: parseInt(get(weapon, 'common/critical/range')) || 20,
      multiplier: parseInt(get(weapon, 'common/critical/multiplier')) || 2,
    },
  ]
}
