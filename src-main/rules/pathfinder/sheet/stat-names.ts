import type { Ability, Save } from './sheet'
import { bySkill, SKILLS } from './skill-list'

export const ABILITY_NAMES: Record<Ability, string> = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
}

export const SAVE_NAMES: Record<Save, string> = { fort: 'Fortitude', ref: 'Reflex', will: 'Will' }

/** All that an effect can modify. */
export const STAT_NAMES = {
  ac: 'AC',
  'melee-ac': 'AC against melee attacks',
  'ranged-ac': 'AC against ranged attacks',
  attack: 'Attack rolls',
  'melee-attack': 'Melee attack rolls',
  'ranged-attack': 'Ranged attack rolls',
  damage: 'Weapon damage',
  saves: 'Saving throws',
  ...SAVE_NAMES,
  ...ABILITY_NAMES,
  initiative: 'Initiative',
  cmb: 'CMB',
  cmd: 'CMD',
  skills: 'Skill checks',
  'physical-skills': 'Strength and Dexterity skills',
  'ability-checks': 'Ability checks',
  'max-hp': 'Maximum hit points',
  'miss-chance': 'Miss chance %',
  sr: 'Spell resistance',
  'resist-acid': 'Acid resistance',
  'resist-cold': 'Cold resistance',
  'resist-electricity': 'Electricity resistance',
  'resist-fire': 'Fire resistance',
  'resist-sonic': 'Sonic resistance',
  ...bySkill((skill) => SKILLS[skill].label),
} as const

/** The last three are worked out from the others. */
export type Stat = keyof typeof STAT_NAMES | 'touch-ac' | 'flat-footed-ac' | 'melee-damage'

export function shortName(ability: Ability): string {
  return ABILITY_NAMES[ability].slice(0, 3)
}
