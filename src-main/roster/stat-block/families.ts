/** A page may print the special abilities of a family once, above the blocks of its members. */
import { splitTopLevel } from '../../rules/notation/text'
import { withinLimits } from '../notation'
import type { Creature } from '../parsed-roster'
import { specialAbilitiesIn } from './special-abilities'

const NAMING = ['senses', 'aura', 'speed', 'defensive', 'specialAttacks', 'specialQualities'] as const

function nameOf(text: string): string {
  return (text.split(' (')[0] ?? '').toLowerCase()
}

/**
 * Gives each member those of its family's abilities that its block names. `above` has, for each creature, the lines
 * from the block before it to its own.
 */
export function shareFamilyAbilities(creatures: Creature[], above: string[][]): void {
  let family: string[] = []
  let lastHadOwn = false
  for (const [index, { values }] of creatures.entries()) {
    const lines = above[index] ?? []
    const heading = lines.findLastIndex((line) => /^Special Abilities$/i.test(line))
    if (lastHadOwn) family = []
    else if (heading !== -1) family = specialAbilitiesIn(lines.slice(heading + 1).filter(Boolean)).split('\n')
    // Members have no ecology of their own, so one begins another page.
    else if (lines.some((line) => /^Environment\b/.test(line))) family = []
    lastHadOwn = Boolean(values.specialAbilities)
    if (lastHadOwn || family.length === 0) continue
    const named = NAMING.flatMap((key) => splitTopLevel(String(values[key] ?? ''), /[,;]/g)).map(nameOf)
    const own = family.filter((ability) => named.includes(nameOf(ability)))
    Object.assign(values, withinLimits({ specialAbilities: own.join('\n') }))
  }
}
