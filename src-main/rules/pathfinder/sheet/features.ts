/** The feats and named features on a sheet, in whichever of its lists they stand. */
import { memo } from '../../core/basics/memo'
import type { Part } from '../../core/basics/values'
import { featKey, FEAT_BONUSES } from '../notation/feats'
import { plain, splitTopLevel } from '../../notation/text'
import { classesOf } from './classes'
import type { Character, Sheet } from './sheet'

export interface Feature {
  /** As printed. */
  text: string
  name: string
  /** What follows its name, in lower case and without brackets: "illusion", "+3d6". */
  figures: string
}

/** "Spell Focus (illusion), sneak attack +3d6" */
export function listedFeatures(list: string): Feature[] {
  return splitTopLevel(plain(list), /[,;]/g).map((text) => {
    const [, name = text, rest = ''] = /^(\D.*?) ?([([:].*| [+-]?\d.*)$/.exec(text) ?? []
    return {
      text,
      name,
      figures: rest
        .replace(/[()[\]:]/g, ' ')
        .trim()
        .toLowerCase(),
    }
  })
}

const byKey = memo((sheet: Sheet) => {
  const lists = [sheet.feats, sheet.specialAttacks, sheet.defensive, sheet.specialQualities]
  return Map.groupBy(lists.flatMap(listedFeatures), (one) => featKey(one.name))
})

/** Each time that the sheet lists it. */
export function featuresNamed({ sheet }: { sheet: Sheet }, name: string): Feature[] {
  const all = byKey(sheet)
  return (all.size > 0 && all.get(featKey(name))) || []
}

export function hasFeature(subject: { sheet: Sheet }, name: string): boolean {
  return featuresNamed(subject, name).length > 0
}

/** What feats add to a roll that no printed total holds. A feat that is taken for one school needs that `choice`. */
export function featBonuses(subject: Character, roll: string, choice?: string): Part[] {
  return FEAT_BONUSES.filter(
    ({ feat, on }) =>
      on === roll &&
      featuresNamed(subject, feat).some(({ figures }) => !choice || figures.includes(choice.toLowerCase())),
  ).map(({ feat, amount }) => ({ label: feat, amount }))
}

/** Its levels in these classes together. Null if it has none of them, or their levels are not written. */
export function levelsIn(subject: Character, ...classes: string[]): number | null {
  const own = classesOf(subject).filter(({ name }) => classes.some((one) => name.toLowerCase().includes(one)))
  return own.reduce((total, { level }) => total + (level ?? 0), 0) || null
}

export function hasUncannyDodge(subject: Character): boolean {
  return hasFeature(subject, 'uncanny dodge') || hasFeature(subject, 'improved uncanny dodge')
}
