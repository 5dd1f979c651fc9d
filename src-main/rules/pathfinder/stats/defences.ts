import {
  parseDamageReduction,
  parseImmunities,
  parseVulnerabilities,
  type DamageReduction,
  type Named,
} from '../notation/defences'
import type { Character } from '../sheet/sheet'

interface Defences {
  immune: Named
  vulnerable: Named
  reductions: DamageReduction[]
}

const read = new WeakMap<Character['sheet'], Defences>()

/** A forecast asks after every amount that a blow could deal, so a sheet's text is read once. */
export function defencesOf(sheet: Character['sheet']): Defences {
  const defences = read.get(sheet) ?? {
    immune: parseImmunities(sheet),
    vulnerable: parseVulnerabilities(sheet.vulnerable),
    reductions: parseDamageReduction(sheet.dr).reductions,
  }
  read.set(sheet, defences)
  return defences
}
