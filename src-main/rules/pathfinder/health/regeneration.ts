import { now, type Rule } from '../../core/engine/rule'
import { say } from '../../core/engine/narrate'
import type { World } from '../../core/world/world'
import { effectsOfKind, endEffect } from '../../effects/effects'
import { ROUND } from '../../time/duration'
import { runningFight } from '../../time/moment'
import { heal } from './damage'
import { hitPoints } from '../stats/hit-points'
import { changeNonlethal } from './nonlethal'
import { parseRegeneration } from '../notation/defences'
import type { Character, Sheet } from '../sheet/sheet'

/** Regeneration and fast healing for that many rounds. Fast healing raises no NPC that has dropped. */
export function* regenerate(subject: Character, rounds = 1): Rule {
  const { id, name, kind, status, wounds, sheet } = subject
  if (status !== 'active' || !(sheet.regeneration || sheet.fastHealing)) return
  const world = yield* now()
  const [stopped] = effectsOfKind(world, id, 'regeneration-stopped')
  const deathWaits = world.followUps.some(
    ({ trigger }) => trigger.type === 'die-of-wounds' && trigger.who === id,
  )
  if (deathWaits) return
  if (stopped) yield* endEffect(stopped)
  const dropped = kind === 'npc' && (hitPoints(world, subject)?.current ?? 1) <= 0
  const regenerated = (parseRegeneration(sheet.regeneration)?.amount ?? 0) * (stopped ? rounds - 1 : rounds)
  const healing = Math.min(
    wounds + sheet.nonlethal,
    regenerated + (dropped ? 0 : (sheet.fastHealing ?? 0) * rounds),
  )
  if (healing <= 0) return
  yield* say(`${name} ${regenerated > 0 ? 'regenerates' : 'heals'} ${healing}`, {
    who: id,
    ruling: 'regeneration',
  })
  yield* changeNonlethal(id, -healing)
  if (healing > sheet.nonlethal) yield* heal(id, healing - sheet.nonlethal, false)
}

/** Those who take no turns heal by the clock. */
export function* regenerateSince(before: World): Rule {
  const world = yield* now<Sheet>()
  const rounds = Math.floor(world.clock / ROUND) - Math.floor(before.clock / ROUND)
  if (rounds <= 0) return
  const fighting = new Set(runningFight(world)?.slots.map(({ creature }) => creature))
  for (const subject of world.creatures) if (!fighting.has(subject.id)) yield* regenerate(subject, rounds)
}
