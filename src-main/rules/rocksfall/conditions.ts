import { z } from 'zod'
import type { World } from '../core/world/world'
import { conditionLabel, conditionList } from '../effects/conditions'
import { hasCondition } from '../effects/effects'
import * as pathfinder from '../pathfinder/sheet/condition-table'

/** The two that only backlashes and surges bring. Both stop casting. */
const OWN = ['cut-off', 'unfocused'] as const

export const conditionId = z.enum([...pathfinder.conditionId.options, ...OWN])
export type ConditionId = z.infer<typeof conditionId>

const CONDITIONS: Record<ConditionId, pathfinder.Row> = {
  ...pathfinder.CONDITIONS,
  'cut-off': { label: 'Cut off from Source', text: 'Can hold Source, but can cast nothing with it.' },
  unfocused: { label: 'Unable to focus', text: 'Cannot gather the mind to cast.' },
}

export const conditions = conditionList(
  conditionId.options.toSorted(),
  CONDITIONS,
  ({ concentrationDc: dc }) =>
    dc === undefined
      ? dc
      : `Holding Source through it is DC ${dc === 'grapple' ? '10 + the grappler’s CMB' : dc}.`,
  pathfinder.isGrave,
)

export function ownConditions(world: World, who: string): { id: ConditionId; label: string }[] {
  return OWN.filter((id) => hasCondition(world, who, id)).map((id) => ({
    id,
    label: conditionLabel(id, CONDITIONS[id]),
  }))
}
