import { drive } from '../core/engine/drive'
import type { Answer, Request } from '../core/engine/requests'
import type { Context, Rule } from '../core/engine/rule'
import { bandsOf } from './bands'

export function draftAnswer(request: Request, { guessed }: Pick<Context, 'guessed'> = {}): Answer {
  if (request.kind === 'choice' && request.lacking) guessed?.add(request.lacking)
  return request.kind === 'choice'
    ? { value: request.form.suggested }
    : { faces: bandsOf(request)[0]?.faces ?? [], typed: false }
}

/** What a rule that is known to finish gives back, run on a draft in which every question takes its suggestion. */
export function dryRun<Result>(start: Context, rule: Rule<Result>): { result: Result; after: Context } {
  const run = drive(start, rule, { answer: (request) => draftAnswer(request, start) })
  if (run.status !== 'done') throw new Error(`A draft ended in ${run.status}`)
  return { result: run.result, after: { ...start, world: run.world } }
}
