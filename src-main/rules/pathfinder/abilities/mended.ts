/** The GM's own reading of an ability, kept on the sheet as "Name: line" in the short notation. */
import { nameKey, sameName } from '../../core/basics/words'
import type { Sheet } from '../sheet/sheet'
import { readFigures } from './figures'
import type { Printed, Reader } from './printed'
import { fromFigures } from './read-figures'
import { readPrinted } from './readers'

export const WORDS_ONLY = 'words only'

export function mendedLines({ mendedAbilities }: Sheet): Map<string, { name: string; line: string }> {
  return new Map(
    mendedAbilities.split('\n').flatMap((text) => {
      const [, name, line] = /^([^:]+): ?(.+)$/.exec(text.trim()) ?? []
      return name && line ? [[nameKey(name), { name, line }] as const] : []
    }),
  )
}

/** The line stands for all that is printed. A common rule, such as paralysis, still fills in what the line leaves unsaid. */
export function readMended(printed: Printed, line: string, sheet: Sheet): ReturnType<Reader> {
  if (sameName(line, WORDS_ONLY)) return undefined
  const figures = readFigures(line)
  const isAffliction = /\bfrequency\b/.test(line)
  const given = { ...printed, figures: isAffliction ? '' : line, description: isAffliction ? line : '' }
  const listed: Printed['listed'] = printed.listed.length > 0 ? printed.listed : ['specialAttacks']
  const whole = figures.when ? fromFigures(given, figures) : undefined
  const read = whole ?? readPrinted(given, sheet) ?? fromFigures({ ...given, listed }, figures)
  return read && { ...read, line }
}
