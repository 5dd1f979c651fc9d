import {
  acPartsText,
  attackLines,
  bonusesIn,
  creatureTypeText,
  defencesIn,
  isNaturalAttack,
  type Weapon,
} from '../notation'
import { hitDiceIn, unlessZero } from '../pathfinder'
import type { Creature } from '../parsed-roster'
import { all, get, where, type Element } from './element'

const AC_PARTS = {
  armor: 'fromarmor',
  deflection: 'fromdeflect',
  Dex: 'fromdexterity',
  dodge: 'fromdodge',
  natural: 'fromnatural',
  shield: 'fromshield',
  size: 'fromsize',
  untyped: 'frommisc',
}
const SPECIALS = ['defensive', 'damagereduction', 'immunities', 'resistances', 'weaknesses', 'otherspecials']

/** A Hero Lab character's armour class, attacks and defences. */
export function fightingValues(character: Element): Creature['values'] {
  const names = (path: string): string[] => all(character, path).map((element) => get(element, '@name'))
  const type = where(character, 'types/type', '@active', /^yes$/) ?? all(character, 'types/type')[0]
  const weapons = [...all(character, 'melee/weapon'), ...all(character, 'ranged/weapon')]
  return {
    cr: /^CR (\d[\d/]*)/.exec(get(character, 'challengerating/@text'))?.[1],
    creatureType: creatureTypeText(get(type, '@name'), names('subtypes/subtype')),
    hitDice: hitDiceIn(get(character, 'health/@hitdice')),
    nonlethal: unlessZero(get(character, 'health/@nonlethal')),
    ac: get(character, 'armorclass/@ac'),
    touchAc: get(character, 'armorclass/@touch'),
    flatFootedAc: get(character, 'armorclass/@flatfooted'),
    acParts: acPartsText(
      Object.fromEntries(
        Object.entries(AC_PARTS).map(([part, name]) => [part, get(character, `armorclass/@${name}`)]),
      ),
    ),
    bab: bonusesIn(get(character, 'attack/@baseattack'))[0],
    cmb: get(character, 'maneuvers/@cmb'),
    cmd: get(character, 'maneuvers/@cmd'),
    perception: get(where(character, 'skills/skill', '@name', /^(Perception|Spot)$/), '@value'),
    ...attackLines(weapons.flatMap(usesOf)),
    ...defencesIn(SPECIALS.flatMap((group) => names(`${group}/special`))),
  }
}

/** A dagger is listed once, with a second bonus for throwing it. */
function usesOf(weapon: Element): Weapon[] {
  const name = get(weapon, '@name')
  const critical = get(weapon, '@crit')
  const category = get(weapon, '@categorytext')
  const thrown = get(weapon, 'rangedattack/@attack')
  const attacks = { melee: thrown && !/melee/i.test(category) ? '' : get(weapon, '@attack'), ranged: thrown }
  return (['melee', 'ranged'] as const)
    .map((kind) => ({
      name,
      kind,
      natural: get(weapon, '@useradded') === 'no' && isNaturalAttack(name),
      inHand: get(weapon, '@equipped') !== '',
      count: Number(/[x×](\d+)\b/.exec(`${attacks[kind]} ${name}`)?.[1] ?? 1),
      bonuses: bonusesIn(attacks[kind]),
      damage: get(weapon, '@damage'),
      threat: Number(/^\d+/.exec(critical)?.[0] ?? 20),
      multiplier: Number(/[x×](\d)/.exec(critical)?.[1] ?? 2),
    }))
    .filter(({ bonuses }) => bonuses.length > 0)
}
