import type { Part } from '../core/basics/values'
import type { World } from '../core/world/world'
import { STAT_NAMES as PATHFINDER_NAMES, type Stat as PathfinderStat } from '../pathfinder/sheet/stat-names'
import { total as pathfinderTotal } from '../pathfinder/stats/totals'
import { capacityParts, concentrationParts, magicCheckParts, saveDcParts } from './caster'
import { failureParts } from './casting/spell-failure'
import type { Character } from './sheet'

const OWN_NAMES = {
  'magic-check': 'Magic checks',
  concentration: 'Concentration',
  capacity: 'Source capacity',
  'save-dc': 'Spell save DC',
  'spell-failure': 'Spell failure %',
} as const
type OwnStat = keyof typeof OWN_NAMES

export type Stat = PathfinderStat | OwnStat

export const STAT_NAMES = { ...PATHFINDER_NAMES, ...OWN_NAMES }

const TOTALS: Record<OwnStat, (world: World, subject: Character) => Part[]> = {
  'magic-check': magicCheckParts,
  concentration: concentrationParts,
  capacity: capacityParts,
  'save-dc': saveDcParts,
  'spell-failure': failureParts,
}

function isOwn(stat: Stat): stat is OwnStat {
  return stat in TOTALS
}

export function total(world: World, subject: Character, stat: Stat): Part[] | null {
  return isOwn(stat) ? TOTALS[stat](world, subject) : pathfinderTotal(world, subject, stat)
}
