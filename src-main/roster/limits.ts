import { RosterError } from './error'

const MB = 1024 * 1024

export const LIMITS = {
  fileBytes: 20 * MB,
  unpackedBytes: 100 * MB,
  nesting: 64,
  creatures: 2000,
  /** Any one cell of a sheet, and a list of spells or feats. */
  cellLength: 10_000,
  /** A name, a class, a piece of armour. */
  textLength: 200,
  /** A line of attacks or defences. */
  notationLength: 2000,
  /** A line of feats, skills or special attacks. */
  itemsLength: 4000,
  statBlock: 20_000,
  /** XML elements, or JSON objects and arrays. */
  nodes: 1_000_000,
  sheetLines: 10_000,
  sheetCells: 1_000_000,
} as const

/** Exported so that a caller can refuse a file by its size on disk, without loading it. */
export function checkFileSize(bytes: number): void {
  if (bytes > LIMITS.fileBytes)
    throw new RosterError('The file is larger than 20 MB, the limit for a roster.')
}

export function tooManyCreatures(): RosterError {
  return new RosterError('The file holds more than 2,000 characters, the limit for a roster.')
}

export function checkCreatureCount(count: number): void {
  if (count > LIMITS.creatures) throw tooManyCreatures()
}

export function nestedTooDeep(): RosterError {
  return new RosterError(
    `The file is nested more than ${LIMITS.nesting} levels deep, the limit for a roster.`,
  )
}
