import type { Fixes } from './draft'
import { RosterError } from './error'
import type { RuleSet } from './fields'
import type { Reading } from './reading'

export async function readByContent(bytes: Uint8Array, rules: RuleSet, fixes: Fixes): Promise<Reading> {
  const text = (await import('./text')).toText(bytes).replace(/\r\n?/g, '\n')
  if (text.trim() === '') throw new RosterError('The file is empty.')
  return (await import('./sheet/csv')).readCsv(text, rules, fixes)
}
