/** All that a sheet prints about each special ability, gathered by its name. */
import { nameKey } from '../../core/basics/words'
import { parseAttacks } from '../../notation/attacks'
import { plain, splitTopLevel } from '../../notation/text'
import type { Sheet } from '../sheet/sheet'
import type { SpecialAbility } from './ability'

export interface Printed {
  name: string
  /** Its name in lower case. */
  key: string
  /** The lines that list it. */
  listed: ('attack' | 'specialAttacks' | 'aura')[]
  /** What follows its name in a list, without the brackets: "1d4+1 rounds, DC 13". */
  figures: string
  /** Its paragraph among the special abilities, after the name and its "(Ex)". */
  description: string
  nature?: 'ex' | 'su' | 'sp'
}

const PARAGRAPH = /^(.{1,80}?) ?\((Ex|Su|Sp)\b[^)]*\):? ?(.*)$/i
const TITLED = /^([^:.]{1,40}): (.*)$/

/** "constrict (1d4+4)" and "sneak attack +3d6" as a name and its figures. */
export function splitFigures(item: string): { name: string; figures: string } {
  const [, name = item, rest = ''] = /^(\D[^(]*?) ?(\(.*| [+-]?\d.*)$/.exec(item) ?? []
  return { name, figures: rest.trim().replace(/^\(([^()]*(?:\([^()]*\)[^()]*)*)\)$/, '$1') }
}

export function printedAbilities(sheet: Sheet): Printed[] {
  const all = new Map<string, Printed>()
  function entry(name: string): Printed {
    const key = nameKey(name)
    const one = all.get(key) ?? { name, key, listed: [], figures: '', description: '' }
    all.set(key, one)
    return one
  }
  function list(line: Printed['listed'][number], items: string[]): void {
    for (const { name, figures } of items.map(splitFigures)) {
      const one = entry(name)
      one.figures ||= figures
      if (!one.listed.includes(line)) one.listed.push(line)
    }
  }
  for (const line of ['specialAttacks', 'aura'] as const)
    list(line, splitTopLevel(plain(sheet[line]), /[,;]/g))
  list(
    'attack',
    parseAttacks(sheet).attacks.flatMap(({ riders }) => riders),
  )
  for (const line of sheet.specialAbilities.split('\n').map(plain).filter(Boolean)) {
    const [, title, nature, text] = PARAGRAPH.exec(line) ?? []
    const [, plainTitle, rest] = TITLED.exec(line) ?? []
    const { name, figures } = splitFigures(
      title ??
        plainTitle ??
        [...all.values()].find(({ key }) => nameKey(line).startsWith(`${key} `))?.name ??
        line.split(' ', 3).join(' '),
    )
    const one = entry(name)
    one.figures ||= figures
    one.description = [one.description, text ?? rest ?? line].filter(Boolean).join(' ')
    one.nature ??= (['ex', 'su', 'sp'] as const).find((kind) => kind === nature?.toLowerCase())
  }
  return [...all.values()]
}

/** As it is shown beside what was understood. */
export function printedText({ name, figures, description }: Printed): string {
  return [figures ? `${name} (${figures})` : name, description].filter(Boolean).join(': ')
}

/** Gives nothing for an ability that is not of its kind, or that it is not sure of. */
export type Reader = (printed: Printed, sheet: Sheet) => Omit<SpecialAbility, 'name' | 'text'> | undefined
