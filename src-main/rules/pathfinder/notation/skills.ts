import { plain, splitTopLevel } from '../../notation/text'

/** "Stealth +10 (+14 in water)". Names and fields are in lower case. */
export interface PrintedSkill {
  name: string
  /** "arcana" and "planes" in "Knowledge (arcana, planes)". */
  fields: string[]
  bonus: number
  remark: string
}

const SKILL = /^([a-z][a-z ]*?) ?(?:\(([^)]*)\))? ?:? ?([+-]? ?\d{1,3})\b ?(.*)$/i

/** Racial modifiers are in the printed bonuses already, unless they hold only in some case. */
export function parseSkills(text: string): { skills: PrintedSkill[]; racial: string[] } {
  const [own = '', racial = ''] = plain(text.replaceAll('\n', ', ')).split(/racial modifiers?/i)
  const skills = splitTopLevel(own, /[,;]/g).flatMap((item) => {
    const [, name, fields = '', bonus = '', remark = ''] = SKILL.exec(item) ?? []
    if (!name) return []
    return {
      name: name.toLowerCase(),
      fields:
        fields
          .toLowerCase()
          .match(/[^,/]+/g)
          ?.flatMap((one) => one.split(/\band\b/))
          .map((one) => one.trim())
          .filter(Boolean) ?? [],
      bonus: Number(bonus.replace(' ', '')),
      remark: remark.replace(/^\((.*)\)$/, '$1').replace(/^\.$/, ''),
    }
  })
  return { skills, racial: splitTopLevel(racial, /[,;]/g) }
}
