/** What a creature's state leaves it able to do. Each list names the reasons against. */
import type { World } from '../../core/world/world'
import { isSurpriseRound } from '../../time/moment'
import type { ConditionId, Row, Stops } from '../sheet/condition-table'
import type { Character } from '../sheet/sheet'
import { conditionsOf } from './conditions'
import { fightsOn, hitPoints } from './hit-points'

export function stoppedBy(world: World, who: string, what: Stops): string[] {
  return conditionsOf(world, who).flatMap(({ row, label }) => (row.stops?.includes(what) ? label : []))
}

export function leftWith(world: World, who: string, ...kinds: Row['leaves'][]): string[] {
  return conditionsOf(world, who).flatMap(({ row, label }) => (kinds.includes(row.leaves) ? label : []))
}

export function cannotAct(world: World, subject: Character): string[] {
  if (subject.status !== 'active') return [subject.status === 'dead' ? 'Dead' : 'Retired']
  const dropped =
    subject.kind === 'npc' && (hitPoints(world, subject)?.current ?? 1) <= 0 && !fightsOn(world, subject)
  return dropped ? ['Down'] : stoppedBy(world, subject.id, 'acting')
}

export function isDisabled(world: World, subject: Character): boolean {
  return subject.kind === 'pc' && hitPoints(world, subject)?.current === 0
}

/** Why they have one action in a round at most. */
export function shortOfActions(world: World, subject: Character): string[] {
  return [
    ...leftWith(world, subject.id, 'move', 'either'),
    ...(isDisabled(world, subject) ? ['Disabled'] : []),
    ...(isSurpriseRound(world) ? ['In the surprise round'] : []),
  ]
}

/** With the two that follow from status and hit points alone. */
export function conditionIds(world: World, subject: Character): ConditionId[] {
  const ids = new Set(conditionsOf(world, subject.id).map(({ id }) => id))
  if (isDisabled(world, subject)) ids.add('disabled')
  return subject.status === 'dead' ? ['dead'] : [...ids]
}
