/** Negative levels have no ledger: each is one "energy-drained" among a creature's effects. */
import { say } from '../../core/engine/narrate'
import { now, type Rule } from '../../core/engine/rule'
import type { TriggerRule } from '../../core/engine/rule-set'
import { phrase } from '../../core/journal/phrase'
import type { Effect, World } from '../../core/world/world'
import { beginEffect, changeEffect, effectsOn, endEffect, isEmpty, splitOff } from '../../effects/effects'
import { deliver, type Result } from '../../resolver/deliver'
import { flatDc, type Delivery } from '../../resolver/delivery'
import type { Outcome } from '../../resolver/outcome'
import { DAY } from '../../time/duration'
import type { Sheet } from '../sheet/sheet'
import type { TriggerOf } from '../sheet/stored'
import { savingThrow } from '../stats/saves'

const DRAINED = 'energy-drained'

function levelsIn({ conditions }: Effect): number {
  return conditions.filter((one) => one === DRAINED).length
}

export function negativeLevels(world: World, who: string): number {
  return effectsOn(world, who).reduce((total, effect) => total + levelsIn(effect), 0)
}

/** The GM's own figure, so no immunity stops it. The newest levels go first. */
export function* setNegativeLevels(who: string, levels: number): Rule {
  const had = negativeLevels(yield* now(), who)
  for (let level = had; level < levels; level++)
    yield* beginEffect({ label: 'Negative level', targets: [who], conditions: [DRAINED], stacksAs: null })
  for (let level = had; level > levels; level--) yield* restoreLevel(who)
}

function* restoreLevel(who: string): Rule {
  const effect = effectsOn(yield* now(), who).findLast((one) => levelsIn(one) > 0)
  if (!effect) return
  yield* splitOff(effect, who)
  const conditions = effect.conditions.toSpliced(effect.conditions.indexOf(DRAINED), 1)
  if (isEmpty({ ...effect, conditions })) yield* endEffect(effect)
  else yield* changeEffect(effect.id, { conditions })
}

const TEMP_HP_A_LEVEL = 5

/** Each level has its own save, a day later. The drainer feeds on them. */
export function* drainLevels(
  name: string,
  by: string,
  who: string,
  levels: number,
  dc: number,
): Rule<Result[]> {
  const drain: Delivery = {
    kind: 'ability',
    name,
    label: 'Negative level',
    note: `After 24 hours a DC ${dc} Fortitude save ends it, and a failure makes it permanent.`,
    who: by,
    targets: [who],
    tags: ['energy drain'],
    only: ['living'],
    outcomes: [{ kind: 'condition', condition: DRAINED }],
  }
  const tick = { trigger: { type: 'negative-level-save', dc }, every: DAY, lethal: false } as const
  const results: Result[] = []
  while (results.length < levels && results.every(({ fate }) => fate === 'fails'))
    results.push(...(yield* deliver(drain, { stacksAs: null, tick })).results)
  const amount = TEMP_HP_A_LEVEL * results.filter(({ fate }) => fate === 'fails').length
  const outcomes: Outcome[] = [{ kind: 'temp-hp', amount, lasts: '1 hour' }]
  if (amount > 0)
    yield* deliver(
      { kind: 'call', name: 'Drained life', who: by, targets: [by], outcomes },
      { stacksAs: null },
    )
  return results
}

export const negativeLevelSave: TriggerRule<TriggerOf<'negative-level-save'>, Sheet> = {
  *run({ dc }, tick): Rule {
    if (!tick) return
    const { effect, who } = tick
    yield* say(phrase`${effect}`, { who, tone: 'warn', ruling: 'negative-levels' })
    if (yield* savingThrow(who, 'fort', flatDc(dc), { tags: ['energy drain'], damaging: false }))
      return yield* endEffect(effect, 'thrown off')
    const note = 'Only magic such as restoration removes it.'
    yield* changeEffect(effect.id, { label: 'Permanent negative level', tick: null, until: 'for good', note })
    yield* say('The negative level is permanent', { who, tone: 'bad' })
  },
}
