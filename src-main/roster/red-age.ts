import { unreadNotation } from './derive'
import type { Draft } from './draft'
import { quoted } from './error'

const NONE = /^(?:no|n|none|nil|false|0|unarmou?red)?$/i
/** The first that fits, so that "heavy leather" is heavy and "plate mail" is not mail. */
const WEIGHTS = [
  ['light', /\blight\b|^l$/i],
  ['medium', /\bmed(?:ium)?\b|^m$/i],
  ['heavy', /\bheavy\b|^h$/i],
  ['heavy', /(?<!breast ?)plate|splint|banded/i],
  ['light', /leather|padded|gambeson|shirt/i],
  ['medium', /hide|scale|chain|mail|breast ?plate|brigandine/i],
] as const

/** Turns the words for armour and a shield into what a Red Age sheet holds, and warns of what the rules cannot use. */
export function deriveRedAge(fields: Draft['fields']): string[] {
  const warnings = unreadNotation(fields)
  const { armor, shield } = fields
  if (typeof shield?.value === 'string') fields.shield = { ...shield, value: !NONE.test(shield.value) }
  if (typeof armor?.value === 'string') {
    const written = armor.value
    const value = NONE.test(written) ? '' : WEIGHTS.find(([, words]) => words.test(written))?.[0]
    fields.armor = value === undefined ? { ...armor, status: 'missing', value: null } : { ...armor, value }
    if (value === undefined)
      warnings.push(`${quoted(written)} is not light, medium or heavy armour; set it by hand`)
    if (/(?<!no |without )shield/i.test(written) && shield?.status === 'missing')
      fields.shield = { status: 'derived', value: true, note: 'Named with the armour' }
  }
  return warnings.map((warning) => `${fields.name?.value ?? 'A character'}: ${warning}.`)
}
