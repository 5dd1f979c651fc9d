/** The switches on an attack, as data: what each needs, and what it trades. */
import { attacksOf, routinesOf } from '../../attacks/routines'
import { memo } from '../../core/basics/memo'
import { sum } from '../../core/basics/values'
import { nameKey } from '../../core/basics/words'
import type { Combat, SwitchView } from '../../core/engine/card'
import type { Attack } from '../../notation/attacks'
import { modifiersOf, type SpecialAbility } from '../abilities/ability'
import { ownFeatures, type OwnFeature } from '../abilities/own-features'
import { featKey } from '../notation/feats'
import { hasFeature } from '../sheet/features'
import type { Character } from '../sheet/sheet'
import type { Stat } from '../sheet/stat-names'

type Sheeted = Pick<Character, 'sheet'>
type Routines = Pick<Combat, 'routines' | 'switches'>

export interface Switch extends SwitchView {
  /** The feature that it takes. */
  needs?: string
  kind?: Attack['kind']
  /** It goes only with a full attack, or only with a single one. */
  full?: boolean
  toHit?: number
  toDamage?: number
  /** To the target's AC. */
  cover?: number
  /** To the attacker's own AC, until its next turn. A bonus is a dodge bonus, and its price in `toHit` lasts as long. */
  ownAc?: number
  /** Its figures count again for each 4 of base attack, and its damage passes a touch attack by. */
  grows?: true
  /** The weapon's dice are rolled this many more times, and a critical does not multiply those. */
  dice?: number
  /** One more swing at the best bonus. */
  swing?: true
  extra?: Attack['extra']
  /** For one of the GM's own that has uses. */
  limited?: SpecialAbility
}

const feat = (label: string, key: string, parts: Partial<Switch>): Switch => ({
  ...situation(label, key, parts),
  needs: label,
})
const situation = (label: string, key: string, parts: Partial<Switch>): Switch => ({
  name: label.toLowerCase(),
  label,
  key,
  kept: 'always',
  ...parts,
})

const VITAL_STRIKES = ['Vital Strike', 'Improved Vital Strike', 'Greater Vital Strike']

const SWITCHES: readonly Switch[] = [
  feat('Power Attack', 'P', { kind: 'melee', toHit: -1, toDamage: 2, grows: true }),
  feat('Deadly Aim', 'A', { kind: 'ranged', toHit: -1, toDamage: 2, grows: true }),
  feat('Combat Expertise', 'X', { kind: 'melee', toHit: -1, ownAc: 1, grows: true }),
  feat('Vital Strike', 'V', { full: false, dice: 1, excludes: 'charge' }),
  feat('Rapid Shot', 'R', { kind: 'ranged', full: true, toHit: -2, swing: true }),
  feat('Point-Blank Shot', 'B', { kind: 'ranged', toHit: 1, toDamage: 1, excludes: 'beyond 30 ft' }),
  situation('Flanking', 'F', { kind: 'melee', toHit: 2, kept: 'for the target' }),
  situation('Charge', 'G', { kind: 'melee', full: false, toHit: 2, ownAc: -2, kept: 'never' }),
  situation('Fighting defensively', 'Y', { toHit: -4, ownAc: 2 }),
  situation('Cover', 'O', { cover: 4, kept: 'for the target' }),
  situation('Beyond 30 ft', 'T', { kind: 'ranged', needs: 'sneak attack', kept: 'for the target' }),
]

const SPARE_KEYS = ['W', 'I', 'L', 'U']

function ownSwitch({ name, kind, extra, ability }: OwnFeature, place: number): Switch {
  const by = (stat: Stat): number =>
    sum(modifiersOf(ability.delivery?.outcomes).filter((one) => one.stat === stat))
  return {
    ...{ name: nameKey(name), label: name, key: SPARE_KEYS[place], kind, extra },
    ...{ toHit: by('attack'), toDamage: by('damage'), ownAc: by('ac') || undefined },
    ...(ability.uses ? { kept: 'never', limited: ability } : { kept: 'always' }),
  }
}

/** All that there are, with the figures that they have for this creature. */
export function switchesOf(attacker: Sheeted): Switch[] {
  const vital = 1 + VITAL_STRIKES.findLastIndex((name) => hasFeature(attacker, name))
  const own = ownFeatures(attacker.sheet, 'switch').map(ownSwitch)
  const common = SWITCHES.filter(({ name }) => !own.some((one) => one.name === name)).map((one) => {
    if (one.dice && vital > 1) return { ...one, dice: vital, needs: VITAL_STRIKES[vital - 1] }
    return one.name === 'charge' && hasFeature(attacker, 'pounce') ? { ...one, full: undefined } : one
  })
  return [...common, ...own]
}

export function isOpenTo(attacker: Sheeted, { needs }: Switch): boolean {
  return !needs || hasFeature(attacker, needs)
}

/** Why it does not go with this attack. */
export function misfitSwitch(one: Switch, { kind, automatic }: Attack, full: boolean): string | undefined {
  if (automatic) return 'an attack roll'
  if ((one.kind ?? kind) !== kind) return `a ${one.kind} attack`
  return (one.full ?? full) === full ? undefined : one.full ? 'a full attack' : 'a single attack'
}

/** Some sheets print an attack with it: by name, or as the doubled first bonus of Rapid Shot. */
export function isPrinted({ sheet }: Sheeted, one: Switch, { name, bonuses }: Attack): boolean {
  const says = (text: string): boolean => featKey(text).includes(featKey(one.label))
  return (
    (one.needs !== undefined && says(name)) ||
    (one.ownAc !== undefined && says(sheet.acParts.split(';')[0] ?? '')) ||
    (one.swing === true && bonuses.length > 1 && bonuses[0] === bonuses[1])
  )
}

/** A bow with one attack has a full attack too, if Rapid Shot gives it a second. */
function routinesOn(attacker: Sheeted, hasted: boolean): Routines {
  const { attacks } = attacksOf(attacker)
  const open = switchesOf(attacker).filter((one) => isOpenTo(attacker, one))
  const fitting = (attack: Attack, full: boolean): Switch[] =>
    open.filter((one) => !misfitSwitch(one, attack, full) && !isPrinted(attacker, one, attack))
  const routines = routinesOf(
    attacker,
    (first) => (hasted && !first.automatic) || fitting(first, true).some(({ swing }) => swing),
  ).map((one) => {
    const attack = attacks[one.with - 1]
    return { ...one, switches: attack ? fitting(attack, one.full).map(({ name }) => name) : [] }
  })
  const on = attacker.sheet.switches
  return {
    routines,
    switches: open.map(({ name, label, key, kept, excludes }) => ({
      ...{ name, label, key, kept, excludes },
      on: kept === 'always' && on?.includes(name),
    })),
  }
}

const unhasted = memo((sheet: Character['sheet']) => routinesOn({ sheet }, false))

export function routinesWithSwitches({ sheet }: Sheeted, hasted: boolean): Routines {
  return hasted ? routinesOn({ sheet }, true) : unhasted(sheet)
}
