/** Where the base game reaches the magic: whatever has happened to someone who holds Source may shake it loose. */
import { sum } from '../../core/basics/values'
import { queue } from '../../core/engine/follow-ups'
import { choose, now, type Rule } from '../../core/engine/rule'
import { setting } from '../../core/world/rulings'
import type { Report } from '../../core/world/vocabulary'
import type { World } from '../../core/world/world'
import { effectsOfKind } from '../../effects/effects'
import { changedSince } from '../../party/changes'
import { grapplersBonus } from '../../pathfinder/attacks/maneuvers/grapple'
import { gainedConditions } from '../../pathfinder/stats/conditions'
import { capacityOf } from '../caster'
import { noteWound } from '../consequences/open-wounds'
import { CASCADES } from '../rulings'
import { character, type Character, type Sheet } from '../sheet'
import { hardest, holdSource } from './concentration'
import { distractionBy, overCapacity, type Distraction } from './distractions'
import { loseSource, sourceOf } from './pool'

function reported(report: Report): Distraction[] {
  if (report.kind === 'damaged') return [distractionBy('damage', report.withEarlier ?? report.amount)]
  if (report.kind === 'failed-save') return [distractionBy('failed-save', report.margin)]
  return report.kind === 'ability-damaged' ? [distractionBy('ability-damage')] : []
}

function* fromConditions(before: World, world: World, { id: who, name }: Character): Rule<Distraction[]> {
  const found: Distraction[] = []
  for (const { id, row, secret } of gainedConditions(before, world, who)) {
    // Source keeps through a night's sleep.
    if (effectsOfKind(world, who, 'sleeping').length > 0 && ['asleep', 'helpless'].includes(id)) continue
    if (row.concentrationDc === 'grapple') {
      const question = { who, purpose: 'grappler', label: `CMB of whoever has ${name} ${id}` }
      const cmb =
        grapplersBonus(world, who) ??
        (yield* choose(question, { type: 'number', min: -100, max: 100, suggested: 5 }))
      found.push({ ...distractionBy('grappled', cmb), cause: id, secret })
    } else if (row.concentrationDc) {
      const optional = id === 'unconscious' || id === 'asleep'
      found.push({ cause: id, dc: [{ label: id, amount: row.concentrationDc }], optional, secret })
    }
  }
  return found
}

/** One check, at the hardest DC. In a cascade its own caster rolls at once, and bystanders wait in the queue. */
function* testHold(before: World, world: World, was: Character, reports: readonly Report[]): Rule {
  const subject = yield* character(was.id)
  const { id, name } = subject
  const held = sourceOf(subject)
  if (subject.status === 'dead') yield* loseSource(id)
  if (held === 0 || subject.status !== 'active') return
  const aimedAt = reports.some(({ kind, who }) => kind === 'spell-target' && who === id)
  const origins = aimedAt
    ? []
    : reports
        .filter((one) => one.kind === 'cascade' || (one.kind === 'recurred' && one.from === 'row'))
        .map(({ who }) => who)
  const called: Distraction[] = []
  if (origins.length === 0 || setting(world, CASCADES) === 'on') {
    const harms = reports.filter(({ who }) => who === id).flatMap(reported)
    harms.push(...(yield* fromConditions(before, world, subject)))
    called.push(...harms.map((harm) => (origins.length > 0 ? { ...harm, ruling: CASCADES.id } : harm)))
  }
  const capacity = capacityOf(world, subject)
  if (held > capacity && capacity < capacityOf(before, was)) called.push(overCapacity(held))
  const distraction = hardest(called)
  if (!distraction) return
  const atOnce = (origins.length === 0 || origins.includes(id)) && !called.every(({ optional }) => optional)
  if (atOnce) return yield* holdSource(id, distraction)
  const { cause, dc, secret } = distraction
  yield* queue({
    label: `${name}: concentration`,
    cause: `${cause}, DC ${sum(dc)}${subject.sheet.strain > 0 ? ' before strain' : ''}`,
    who: id,
    verb: 'Roll',
    trigger: { type: 'hold-source', who: id, cause, dc },
    audience: secret ? 'gm' : 'all',
  })
}

/** What a surge does to the others in its turn is left for the next round of reactions. */
export function* react(before: World<Sheet>, reports: readonly Report[]): Rule {
  const world = yield* now<Sheet>()
  for (const report of reports)
    if (report.kind === 'damaged' && report.freshWound) yield* noteWound(report.who, report.amount)
  const named = new Set(reports.map(({ who }) => who))
  const touched = new Set([
    ...changedSince(before, world),
    ...before.creatures.filter(({ id }) => named.has(id)),
  ])
  for (const was of touched) yield* testHold(before, world, was, reports)
}
