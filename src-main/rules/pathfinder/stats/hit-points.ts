import { sum } from '../../core/basics/values'
import type { HitPoints } from '../../core/engine/rule-set'
import type { World } from '../../core/world/world'
import { hasFeature } from '../sheet/features'
import type { Character } from '../sheet/sheet'
import { scoreOf } from './abilities'
import { total } from './totals'

export function hitPoints(world: World, subject: Character): HitPoints | null {
  const parts = total(world, subject, 'max-hp')
  return parts && { max: Math.max(0, sum(parts)), current: sum(parts) - subject.wounds }
}

/** Ferocity or Diehard keeps it fighting at 0 hit points and below, until they reach minus its Con. */
export function fightsOn(world: World, subject: Character): boolean {
  if (!hasFeature(subject, 'ferocity') && !hasFeature(subject, 'Diehard')) return false
  const current = hitPoints(world, subject)?.current ?? 1
  return current <= 0 && current > -scoreOf(subject, 'con')
}
