import { checkCreatures } from './check'
import type { Fixes, Roster } from './draft'
import { reasonOf, RosterError } from './error'
import { RULE_SET_NAMES, type RuleSet } from './fields'
import { checkCreatureCount, checkFileSize } from './limits'
import { readByContent } from './recognise'

export { RosterError }

export interface RosterFile {
  name: string
  bytes: Uint8Array
}

export interface ReadOptions {
  rules?: RuleSet
  fixes?: Fixes
  /** Return bad cells as `problems` for the GM to fix, instead of failing on the first. */
  preview?: boolean
}

/** Reads any supported file. Throws a `RosterError` that names the file, the place and the cause. */
export async function readRoster(file: RosterFile, options: ReadOptions = {}): Promise<Roster> {
  try {
    return await read(file, options)
  } catch (error) {
    if (error instanceof RosterError) throw new RosterError(`${file.name}: ${error.message}`)
    throw new RosterError(`${file.name}: The file cannot be read (${reasonOf(error)}).`, { cause: error })
  }
}

async function read(
  file: RosterFile,
  { rules = 'rocksfall', fixes = {}, preview }: ReadOptions,
): Promise<Roster> {
  checkFileSize(file.bytes.length)
  const reading = await readByContent(file.bytes, rules, fixes)
  if (reading.rules !== rules) {
    throw new RosterError(
      `These characters are for ${RULE_SET_NAMES[reading.rules]}, not ${RULE_SET_NAMES[rules]}. ` +
        `Read them in a ${RULE_SET_NAMES[reading.rules]} campaign, or with --rules ${reading.rules}.`,
    )
  }
  checkCreatureCount(reading.creatures.length)
  const checked = checkCreatures(reading, fixes.fields, preview)
  const problems = [...(reading.problems ?? []), ...checked.problems]
  const [first, ...others] = problems
  if (first && !preview)
    throw new RosterError(first.message + (others.length ? ` (${others.length} more to fix.)` : ''))
  if (!first && checked.drafts.length === 0) throw new RosterError('The file holds no characters.')
  const warnings = [...reading.warnings, ...checked.warnings]
  return {
    file: file.name,
    format: reading.format,
    rules,
    drafts: checked.drafts,
    warnings,
    problems,
    sheet: reading.sheet,
  }
}
