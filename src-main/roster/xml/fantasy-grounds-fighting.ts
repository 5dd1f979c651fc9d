import { ABILITY_NAMES } from '../fields'
import { acPartsText, attackLines, defencesIn, isNaturalAttack, signed, type Weapon } from '../notation'
import { unlessZero } from '../pathfinder'
import type { Creature } from '../parsed-roster'
import { all, get, where, type Element } from './element'

const AC_PARTS = {
  armor: 'armor',
  deflection: 'deflection',
  Dex: 'abilitymod',
  dodge: 'dodge',
  natural: 'naturalarmor',
  shield: 'shield',
  size: 'size',
  untyped: 'misc',
}
const MOST_SWINGS = 8

/** A Fantasy Grounds character's armour class, attacks and defences. */
export function fightingValues(sheet: Element): Creature['values'] {
  const abilities = [...all(sheet, 'specialabilitylist/*'), ...all(sheet, 'traitlist/*')]
  const defences = defencesIn(abilities.map((entry) => get(entry, 'name') || get(entry, 'value')))
  return {
    nonlethal: unlessZero(get(sheet, 'hp/nonlethal')),
    ac: get(sheet, 'ac/totals/general'),
    touchAc: get(sheet, 'ac/totals/touch'),
    flatFootedAc: get(sheet, 'ac/totals/flatfooted'),
    acParts: acPartsText(
      Object.fromEntries(
        Object.entries(AC_PARTS).map(([part, tag]) => [part, get(sheet, `ac/sources/${tag}`)]),
      ),
    ),
    bab: get(sheet, 'attackbonus/base'),
    cmb: get(sheet, 'attackbonus/grapple/total'),
    cmd: get(sheet, 'ac/totals/cmd'),
    perception: get(where(sheet, 'skilllist/*', 'label', /^(Perception|Spot)$/), 'total'),
    ...attackLines(all(sheet, 'weaponlist/*').flatMap((weapon) => weaponOf(weapon, sheet))),
    ...defences,
    dr: get(sheet, 'defenses/damagereduction') || defences.dr,
    sr: unlessZero(get(sheet, 'defenses/sr/total')),
  }
}

function weaponOf(weapon: Element, sheet: Element): Weapon[] {
  const name = get(weapon, 'name')
  const swings = Math.min(MOST_SWINGS, Math.max(1, Number(get(weapon, 'attacks'))))
  const bonuses = Array.from({ length: swings }, (_, at) => parseInt(get(weapon, `attack${at + 1}`))).filter(
    Number.isFinite,
  )
  // Type 2 is a combat manoeuvre.
  const kind = (['melee', 'ranged'] as const)[Number(get(weapon, 'type'))]
  if (!name || !kind || bonuses.length === 0) return []
  const [main, ...extras] = all(weapon, 'damagelist/*')
  return [
    {
      name,
      kind,
      natural: isNaturalAttack(name),
      inHand: get(weapon, 'carried') === '2',
      bonuses,
      damage: main
        ? damageOf(main, sheet)
        : diceText(get(weapon, 'damagedice'), Number(get(weapon, 'damagetotalbonus'))),
      threat: Number(get(weapon, 'critatkrange')) || 20,
      multiplier: Number(get(main, 'critmult') || get(weapon, 'critdmgmult')) || 2,
      plus: extras.map((extra) => `${damageOf(extra, sheet)} ${get(extra, 'type').split(',')[0]}`.trim()),
    },
  ]
}

/** Newer files store no total, but the ability that adds to the damage. */
function damageOf(damage: Element, sheet: Element): string {
  const ability = Object.values(ABILITY_NAMES).find((name) => name === get(damage, 'stat'))
  const score = Number(get(sheet, `abilities/${ability}/score`)) || 10
  const modifier = Math.min(Math.floor((score - 10) / 2), Number(get(damage, 'statmax')) || Infinity)
  const share = modifier > 0 ? Math.floor(modifier * (Number(get(damage, 'statmult')) || 1)) : modifier
  return diceText(get(damage, 'dice'), share + Number(get(damage, 'bonus')))
}

/** Two six-sided dice are stored as "d6,d6" or "2d6". */
function diceText(dice: string, bonus: number): string {
  const rolled = [...dice.matchAll(/(\d*)d(\d+)/g)]
  const count = rolled.reduce((sum, [, times]) => sum + Number(times || 1), 0)
  return count === 0 ? `${bonus || ''}` : `${count}d${rolled[0]?.[2]}${bonus ? signed(bonus) : ''}`
}
