import { drive } from '../core/engine/drive'
import type { Context, Rule } from '../core/engine/rule'
import { bandsOf } from './bands'

/** What a rule that is known to finish gives back, run on a draft in which every question takes its suggestion. */
export function dryRun<Result>(start: Context, rule: Rule<Result>): { result: Result; after: Context } {
  const run = drive(start, rule, {
    answer: (request) =>
      request.kind === 'choice'
        ? { value: request.form.suggested }
        : { faces: bandsOf(request)[0]?.faces ?? [], typed: false },
  })
  if (run.status !== 'done') throw new Error(`A draft ended in ${run.status}`)
  return { result: run.result, after: { ...start, world: run.world } }
}
