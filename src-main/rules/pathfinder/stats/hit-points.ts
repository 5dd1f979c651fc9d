import type { HitPoints } from '../../core/engine/rule-set'
import { sum } from '../../core/basics/values'
import type { World } from '../../core/world/world'
import type { Character } from '../sheet/sheet'
import { total } from './totals'

export function hitPoints(world: World, subject: Character): HitPoints | null {
  const parts = total(world, subject, 'max-hp')
  return parts && { max: Math.max(0, sum(parts)), current: sum(parts) - subject.wounds }
}
