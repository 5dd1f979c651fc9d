/** A rest that an encounter, or anything that stops the clock, has broken into. */
import { targets } from '../../core/basics/values'
import { command } from '../../core/engine/command'
import { title, verdict } from '../../core/engine/narrate'
import { emit, now, refuse } from '../../core/engine/rule'
import type { Rule } from '../../core/engine/steps'
import type { Effect, World } from '../../core/world/world'
import { creatures } from '../../creatures/creatures'
import { theyDo } from '../../creatures/names'
import { beginEffect, endEffect, isKind } from '../../effects/effects'
import type { Rest } from '../stored'
import { NIGHT, sleepersOf } from './sleep'

/** It can be taken up again for as long as a night lasts. */
export function brokenRest({ ruleData, clock }: World): Rest | null {
  const broken = ruleData.brokenRest
  return broken && clock - broken.at < NIGHT ? broken.rest : null
}

export function* keepBroken(rest: Rest | null): Rule {
  const world = yield* now()
  if (rest ?? world.ruleData.brokenRest)
    yield* emit({ type: 'rule-data-changed', set: { brokenRest: rest && { rest, at: world.clock } } })
}

/** Which watch it is, from 0. */
export function watchOf({ watches, seconds, passed }: Rest): number {
  return Math.floor((passed * watches.length) / seconds)
}

export function asleepNow({ effects }: World): Effect[] {
  return effects.filter((effect) => isKind(effect, 'sleeping'))
}

export function* breakIn(rest: Rest): Rule {
  const watch = watchOf(rest)
  const world = yield* now()
  yield* verdict(`An encounter breaks in${rest.watches[watch] ? `, during watch ${watch + 1}` : ''}`, 'warn')
  for (const who of sleepersOf(world, rest).filter((one) => !rest.watches[watch]?.includes(one)))
    yield* beginEffect({
      label: 'Asleep',
      targets: [who],
      conditions: ['asleep'],
      data: { kind: 'sleeping' },
      lasts: Math.min(NIGHT, rest.seconds - rest.passed),
      note: 'A sleeper’s Perception DCs are 10 higher.',
    })
}

/** Sleep within a rest is not tracked. */
export function* forgetSleep(): Rule {
  for (const { id } of asleepNow(yield* now())) yield* emit({ type: 'effect-ended', id })
}

export const brokenNightCommands = [
  command('wake', { targets: targets.optional() }, function* (args): Rule {
    const named = args.targets && (yield* creatures(args.targets)).map(({ id }) => id)
    const sleeping = asleepNow(yield* now()).filter((one) =>
      one.targets.some((id) => named?.includes(id) ?? true),
    )
    if (sleeping.length === 0)
      yield* refuse('nobody', `Nobody ${named ? 'of those ' : ''}is asleep from a rest.`)
    yield* title(theyDo(yield* creatures(sleeping.flatMap((one) => one.targets)), 'wakes', 'wake'))
    for (const sleep of sleeping) yield* endEffect(sleep)
  }),
  command('end-rest', {}, function* (): Rule {
    if (!brokenRest(yield* now())) yield* refuse('not-resting', 'No rest has been broken into.')
    yield* title('The party breaks camp')
    yield* forgetSleep()
    yield* keepBroken(null)
  }),
] as const
