import { at, textAt } from '../json'
import type { Skill } from '../specials'
import { isGear, numberAt } from './item'
import { sum, type Totals } from './totals'

/** Foundry's key, the usual ability, "*" if it needs ranks, and the name. */
const SKILLS = (
  'acr dex Acrobatics, apr int Appraise, art int Artistry, blf cha Bluff, clm str Climb, crf int Craft, ' +
  'dip cha Diplomacy, dev dex *Disable Device, dis cha Disguise, esc dex Escape Artist, fly dex Fly, ' +
  'han cha *Handle Animal, hea wis Heal, int cha Intimidate, kar int *Knowledge (arcana), ' +
  'kdu int *Knowledge (dungeoneering), ken int *Knowledge (engineering), kge int *Knowledge (geography), ' +
  'khi int *Knowledge (history), klo int *Knowledge (local), kna int *Knowledge (nature), ' +
  'kno int *Knowledge (nobility), kpl int *Knowledge (planes), kre int *Knowledge (religion), ' +
  'lin int *Linguistics, lor int *Lore, per wis Perception, prf cha Perform, pro wis *Profession, rid dex Ride, ' +
  'sen wis Sense Motive, slt dex *Sleight of Hand, spl int *Spellcraft, ste dex Stealth, sur wis Survival, ' +
  'swm str Swim, umd cha *Use Magic Device'
)
  .split(', ')
  .map((row) => ({
    key: row.slice(0, 3),
    ability: row.slice(4, 7),
    trainedOnly: row.includes('*'),
    name: row.slice(8).replace('*', ''),
  }))
const FLYING = new Map(Object.entries({ clumsy: -8, poor: -4, good: 4, perfect: 8 }))

/** Each skill's total, and that of each speciality such as Craft (alchemy). */
export function skillsOf(totals: Totals): Skill[] {
  const { data, items } = totals
  const armorPenalty = armorCheckPenalty(totals)
  return SKILLS.flatMap(({ key, ability: usual, trainedOnly, name }) => {
    const isClassSkill = items.some((item) => at(item.data, `classSkills.${key}`) === true)
    const skill = (path: string, title: string): Skill => {
      const ranks = numberAt(data, `skills.${path}.rank`) || 0
      const ability = textAt(data, `skills.${path}.ability`) || usual
      const abilityModifier = totals.modifier(ability)
      const isHindered = at(data, `skills.${path}.acp`) ?? (usual === 'str' || usual === 'dex')
      const base = ranks + (ranks > 0 && isClassSkill ? 3 : 0) + abilityModifier + bodyBonus(totals, key)
      const targets = [`skill.${key}`, `skill.${path}`, `skill.${path.replace('.subSkills', '')}`]
      const total = totals.changed(
        base - (isHindered ? armorPenalty : 0),
        ...targets,
        'skills',
        `${ability}Skills`,
      )
      return { name: title, total, ranks, abilityModifier, trainedOnly }
    }
    const specialities = Object.keys(at(data, `skills.${key}.subSkills`) ?? {}).slice(0, 20)
    return [
      skill(key, name),
      ...specialities.map((id) => {
        const path = `${key}.subSkills.${id}`
        return skill(path, `${name} (${textAt(data, `skills.${path}.name`)})`)
      }),
    ]
  })
}

/** From size and ways of moving, which Foundry adds without an item. */
function bodyBonus({ data, size }: Totals, key: string): number {
  const moves = (manner: string): boolean => numberAt(data, `attributes.speed.${manner}.base`) > 0
  if (key === 'ste') return -4 * size
  if (key === 'clm') return moves('climb') ? 8 : 0
  if (key === 'swm') return moves('swim') ? 8 : 0
  if (key !== 'fly') return 0
  return (
    -2 * size + (moves('fly') ? (FLYING.get(textAt(data, 'attributes.speed.fly.maneuverability')) ?? 0) : 0)
  )
}

function armorCheckPenalty(totals: Totals): number {
  const penalty = (kind: 'armor' | 'shield', target: string): number[] =>
    totals.items
      .filter((item) => isGear(item, kind))
      .map(({ data }) => {
        const eased = totals.changed(Number(at(data, 'masterwork') === true), target)
        return Math.max(0, (Math.abs(numberAt(data, 'armor.acp')) || 0) - eased)
      })
  return sum([...penalty('armor', 'acpA'), ...penalty('shield', 'acpS')])
}
