import { RosterError } from '../error'
import { FEATURE_KEYS } from '../fields'
import type { Creature } from '../parsed-roster'
import { statBlockCreatures } from './read'

function readAgain(statBlock: string): Creature['values'] | undefined {
  try {
    return statBlockCreatures(statBlock)[0]?.values
  } catch (error) {
    // The field takes any text.
    if (error instanceof RosterError) return undefined
    throw error
  }
}

/**
 * Values that were stored with their stat block before a sheet had fields for feats, spells and abilities gain those
 * fields from the text. Nothing that they hold is changed. Base attack bonus is an older field, which the GM may have
 * typed, so only a `whole` sheet can show that it lacks one.
 */
export function withFeatures<Values extends Record<string, unknown>>(values: Values, whole = true): Values {
  const { statBlock } = values
  if (typeof statBlock !== 'string' || !statBlock || FEATURE_KEYS.some((key) => values[key])) return values
  const read = readAgain(statBlock)
  if (!read) return values
  const bab = Number(read.bab)
  return {
    ...values,
    ...Object.fromEntries(FEATURE_KEYS.map((key) => [key, read[key] ?? ''])),
    ...(whole && (values.bab ?? '') === '' && Math.abs(bab) < 100 && { bab }),
  }
}
