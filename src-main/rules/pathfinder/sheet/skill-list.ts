import type { Ability } from './sheet'

export interface Skill {
  label: string
  ability: Ability
  /** It cannot be tried without training. */
  trained?: true
  /** It takes any field of work, as in "Craft (alchemy)". */
  hasFields?: true
  short?: readonly string[]
  opposedBy?: string
}

const knowledge = (field: string): Skill => ({ label: `Knowledge (${field})`, ability: 'int', trained: true })

const LIST = {
  acrobatics: { label: 'Acrobatics', ability: 'dex' },
  appraise: { label: 'Appraise', ability: 'int' },
  bluff: { label: 'Bluff', ability: 'cha', opposedBy: 'Sense Motive' },
  climb: { label: 'Climb', ability: 'str' },
  craft: { label: 'Craft', ability: 'int', hasFields: true },
  diplomacy: { label: 'Diplomacy', ability: 'cha' },
  'disable-device': { label: 'Disable Device', ability: 'dex', trained: true },
  disguise: { label: 'Disguise', ability: 'cha', opposedBy: 'Perception' },
  'escape-artist': { label: 'Escape Artist', ability: 'dex' },
  fly: { label: 'Fly', ability: 'dex' },
  'handle-animal': { label: 'Handle Animal', ability: 'cha', trained: true },
  heal: { label: 'Heal', ability: 'wis' },
  intimidate: { label: 'Intimidate', ability: 'cha' },
  'knowledge-arcana': knowledge('arcana'),
  'knowledge-dungeoneering': knowledge('dungeoneering'),
  'knowledge-engineering': knowledge('engineering'),
  'knowledge-geography': knowledge('geography'),
  'knowledge-history': knowledge('history'),
  'knowledge-local': knowledge('local'),
  'knowledge-nature': knowledge('nature'),
  'knowledge-nobility': knowledge('nobility'),
  'knowledge-planes': knowledge('planes'),
  'knowledge-religion': knowledge('religion'),
  linguistics: { label: 'Linguistics', ability: 'int', trained: true },
  perception: {
    label: 'Perception',
    ability: 'wis',
    short: ['p', 'per', 'spot', 'listen'],
    opposedBy: 'Stealth',
  },
  perform: { label: 'Perform', ability: 'cha', hasFields: true },
  profession: { label: 'Profession', ability: 'wis', trained: true, hasFields: true },
  ride: { label: 'Ride', ability: 'dex' },
  'sense-motive': { label: 'Sense Motive', ability: 'wis', opposedBy: 'Bluff' },
  'sleight-of-hand': { label: 'Sleight of Hand', ability: 'dex', trained: true, opposedBy: 'Perception' },
  spellcraft: { label: 'Spellcraft', ability: 'int', trained: true },
  stealth: { label: 'Stealth', ability: 'dex', opposedBy: 'Perception' },
  survival: { label: 'Survival', ability: 'wis' },
  swim: { label: 'Swim', ability: 'str' },
  'use-magic-device': { label: 'Use Magic Device', ability: 'cha', trained: true },
} satisfies Record<string, Skill>

export type SkillId = keyof typeof LIST
export const SKILLS: Record<SkillId, Skill> = LIST
export const SKILL_IDS = Object.keys(SKILLS) as SkillId[]

/** One value for each skill. */
export function bySkill<Value>(valueOf: (skill: SkillId) => Value): Record<SkillId, Value> {
  return Object.fromEntries(SKILL_IDS.map((skill) => [skill, valueOf(skill)])) as Record<SkillId, Value>
}

/** Armour and blindness hinder these. */
export function isPhysical(skill: SkillId): boolean {
  return ['str', 'dex'].includes(SKILLS[skill].ability)
}
