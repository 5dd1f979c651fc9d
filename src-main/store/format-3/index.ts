import type { Format } from '../schema'
import { blankSheetKeys } from './blank-sheet-keys'
import { statBlockFeatures } from './stat-block-features'
import { unresolvedCasts } from './unresolved-casts'
import { firstRulings } from './first-rulings'
import { clearedNpcs } from './cleared-npcs'
import { recurringEffects } from './recurring-effects'
import { untoldSurroundings } from './untold-surroundings'
import { hideEchoes } from './secret-echoes'
import { secretShares } from './secret-shares'

/** One change to what is stored, each in a file of its own. A step is given what the steps above it made. */
const STEPS: readonly Partial<Format>[] = [
  // In order, one to a line.
  blankSheetKeys,
  statBlockFeatures,
  firstRulings,
  untoldSurroundings,
  unresolvedCasts,
  clearedNpcs,
  secretShares,
  recurringEffects,
]

export const FORMAT_3: Format = {
  sql: STEPS.flatMap(({ sql }) => sql ?? []).join(';\n'),
  event: (old, rules, action) =>
    STEPS.reduce((events, { event }) => events.flatMap((one) => event?.(one, rules, action) ?? [one]), [old]),
  story: hideEchoes,
  action: (old, rules) => STEPS.reduce((done, { action }) => action?.(done, rules) ?? done, old),
}
