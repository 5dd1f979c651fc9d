/** A printed skill is a total with gear, which conditions and effects move. Any other rests on its ability. */
import type { Part } from '../../core/basics/values'
import type { World } from '../../core/world/world'
import { partsOf, stack } from '../../effects/modifiers'
import { parseSkills, type PrintedSkill } from '../notation/skills'
import { checkPenalty } from '../sheet/armor'
import { SIZES, type Ability, type Character } from '../sheet/sheet'
import { isPhysical, SKILLS, type SkillId } from '../sheet/skill-list'
import { shortName } from '../sheet/stat-names'
import { modifierOf, writtenModifier } from './abilities'
import { bonusesTo } from './conditions'

/** For each size below Medium. */
const SIZE_STEPS: Partial<Record<SkillId, number>> = { stealth: 4, fly: 2 }

const counts = ({ amount }: Part): boolean => amount !== 0

/** `field` is for Craft, Perform and Profession. Without it, the best on the sheet counts. */
export function printedSkill({ sheet }: Character, skill: SkillId, field?: string): PrintedSkill | undefined {
  const [name, own] = SKILLS[skill].label.toLowerCase().split(/ \(|\)/)
  const wanted = own ?? field
  const fits = (one: string): boolean =>
    one === 'all' ||
    one.split(' ').some((_, place, words) =>
      words
        .slice(place)
        .join(' ')
        .startsWith(wanted ?? ''),
    )
  const [best] = parseSkills(sheet.skills)
    .skills.filter((one) => one.name === name && (!wanted || one.fields.some(fits)))
    .toSorted((a, b) => b.bonus - a.bonus)
  return skill === 'perception' && sheet.perception !== null
    ? { name: skill, fields: [], remark: '', ...best, bonus: sheet.perception }
    : best
}

function unprinted(world: World, subject: Character, skill: SkillId): Part[] {
  const { ability } = SKILLS[skill]
  const { armor, shield, size } = subject.sheet
  const place = SIZES.findIndex((one) => size.toLowerCase().startsWith(one.toLowerCase()))
  const smaller = place < 0 ? 0 : SIZES.indexOf('Medium') - place
  const hindered = (label: string, amount: number | null): Part => ({
    label,
    amount: isPhysical(skill) ? -(amount ?? 0) : 0,
  })
  return [
    { label: shortName(ability), amount: modifierOf(world, subject, ability) },
    ...[
      { label: 'size', amount: smaller * (SIZE_STEPS[skill] ?? 0) },
      hindered('armour', checkPenalty('armor', armor)),
      hindered('shield', checkPenalty('shield', shield)),
    ].filter(counts),
  ]
}

export function skillTotal(world: World, subject: Character, skill: SkillId, field?: string): Part[] {
  const { label, ability, hasFields } = SKILLS[skill]
  const printed = printedSkill(subject, skill, field)
  const moved = modifierOf(world, subject, ability) - writtenModifier(subject, ability)
  const base = printed
    ? [
        {
          label: hasFields && printed.fields.length > 0 ? `${label} (${printed.fields.join(', ')})` : label,
          amount: printed.bonus,
        },
        ...[{ label: `changed ${shortName(ability)}`, amount: moved }].filter(counts),
      ]
    : unprinted(world, subject, skill)
  const stats = [skill, 'skills', ...(isPhysical(skill) ? (['physical-skills'] as const) : [])] as const
  return [...base, ...partsOf(stack(bonusesTo(world, subject.id, stats))).filter(counts)]
}

export function abilityCheckTotal(world: World, subject: Character, ability: Ability): Part[] {
  return [
    { label: shortName(ability), amount: modifierOf(world, subject, ability) },
    ...partsOf(stack(bonusesTo(world, subject.id, ['ability-checks']))).filter(counts),
  ]
}
