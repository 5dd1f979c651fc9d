import { drive } from '../core/engine/drive'
import { context, emit, refuse, type Rule } from '../core/engine/rule'
import type { Creature } from '../core/world/world'
import { changeCreature, changeSheet } from '../creatures/creatures'

/**
 * Runs a rule about one creature with the others out of sight, and merges its changes to that creature, so that
 * a long roster costs little more for each character than a short one. The rule may ask nothing.
 */
export function* inIsolation<Result>(subject: Creature, rule: Rule<Result>): Rule<Result> {
  const start = yield* context()
  const alone = { ...start, world: { ...start.world, creatures: [subject] } }
  const run = drive(alone, rule, { answer: () => null })
  if (run.status === 'refused') return yield* refuse(run.refusal.code, run.refusal.message)
  if (run.status === 'asking')
    return yield* refuse('bad-input', `${subject.name}: set "${run.request.label}" by hand.`)
  const [own, sheet] = [{}, {}]
  for (const event of run.events) {
    if (event.type === 'creature-changed') Object.assign(own, event.set)
    else if (event.type === 'sheet-changed') Object.assign(sheet, event.set)
    else if (event.type !== 'retold') yield* emit(event)
  }
  if (Object.keys(own).length > 0) yield* changeCreature(subject.id, own)
  if (Object.keys(sheet).length > 0) yield* changeSheet(subject.id, sheet)
  return run.result
}
