import { z } from 'zod'
import { name, sum, who, type Part } from '../../core/basics/values'
import { command } from '../../core/engine/command'
import { sequel, title } from '../../core/engine/narrate'
import type { Odds, OddsSummary } from '../../core/engine/odds-summary'
import { mark, now, outsideOdds, refuse, type Rule } from '../../core/engine/rule'
import type { TriggerRule } from '../../core/engine/rule-set'
import { findCreatures } from '../../creatures/creatures'
import { need } from '../../creatures/fields'
import { chanceOf } from '../../odds/enumerate'
import { featBonuses } from '../../pathfinder/sheet/features'
import { AVERAGE_SCORE } from '../../pathfinder/stats/abilities'
import { check } from '../../pathfinder/stats/checks'
import { concentrationParts } from '../caster'
import { surge } from '../consequences/surge'
import { character, type Sheet } from '../sheet'
import type { TriggerOf } from '../stored'
import { distractionBy, distractionKind, DISTRACTIONS, type Distraction } from './distractions'
import { loseSource, sourceOf } from './pool'
import { gainStrain, strainParts } from './strain'

/** Rolls the check whatever is held. Failing it loses the pool and sets off a surge. */
export function* concentrate(
  who: string,
  { cause, dc, ruling, secret, defensive }: Distraction,
): Rule<boolean> {
  yield* need(who, 'level', 1)
  yield* need(who, 'con', AVERAGE_SCORE)
  const subject = yield* character(who)
  const { passed } = yield* check(who, {
    purpose: 'concentration',
    label: secret ? 'Concentration' : `Concentration (${cause})`,
    parts: [
      ...concentrationParts(yield* now(), subject),
      ...(defensive ? featBonuses(subject, 'casting defensively') : []),
    ],
    dc: [...dc, ...strainParts(subject)],
    ruling,
  })
  yield* mark(passed ? 'held' : 'lost')
  if (passed) return true
  const lost = yield* loseSource(who)
  if (lost > 0) yield* gainStrain(who, 1)
  yield* outsideOdds(`wild surge, Table 3A${lost > 0 ? ` +${2 * lost}` : ''}`, surge(who, lost))
  yield* sequel('magic', lost > 0 ? `${subject.name} loses the Source: wild surge` : 'Wild surge', 'bad', who)
  return false
}

/** However many distractions arrive together, only the hardest is rolled. */
export function hardest<One extends { dc: Part[] }>(distractions: readonly One[]): One | undefined {
  return distractions.toSorted((a, b) => sum(b.dc) - sum(a.dc))[0]
}

/** An empty pool needs no check. */
export function* holdSource(who: string, distraction: Distraction): Rule {
  const subject = yield* character(who)
  if (sourceOf(subject) > 0 && (yield* concentrate(who, distraction)))
    yield* sequel('magic', `${subject.name} holds the Source`, 'good', who)
}

export function concentrationOdds(odds: Odds, passing = 'holds', failing = 'wild surge'): OddsSummary {
  if (odds.marks.size === 0) return {}
  return {
    bars: [
      { label: passing, chance: chanceOf(odds, 'held'), tone: 'good' },
      { label: failing, chance: chanceOf(odds, 'lost'), tone: 'bad' },
    ],
  }
}

export const concentrateCommand = command(
  'concentrate',
  {
    who,
    trigger: distractionKind,
    amount: z.int().min(-100).max(10_000).optional(),
    reason: name.optional(),
  },
  function* (args): Rule {
    const subject = yield* character(args.who)
    const { figure } = DISTRACTIONS[args.trigger]
    const amount = args.amount ?? 0
    if (figure && (args.amount === undefined || amount < figure.min || amount > figure.max))
      yield* refuse(
        'bad-input',
        `${figure.label} is needed, as an amount from ${figure.min} to ${figure.max}.`,
      )
    if (sourceOf(subject) === 0)
      yield* refuse('empty-pool', `${subject.name} holds no Source, so needs no check.`)
    const distraction = distractionBy(args.trigger, amount)
    yield* title(`${subject.name} concentrates`, subject.id)
    yield* holdSource(subject.id, { ...distraction, cause: args.reason ?? distraction.cause })
  },
  (_, odds) => concentrationOdds(odds, 'holds'),
)

/** A check that was left in the queue. */
export const queuedCheck: TriggerRule<TriggerOf<'hold-source'>, Sheet> = {
  run: ({ who, cause, dc }) => holdSource(who, { cause, dc }),
  lapsed: ({ who }, world) => !findCreatures(world, who).some(sourceOf),
}
