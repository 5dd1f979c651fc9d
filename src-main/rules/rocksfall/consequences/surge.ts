import { now, type Rule } from '../../core/engine/rule'
import { setting } from '../../core/world/rulings'
import { say, tally } from '../../core/engine/narrate'
import type { World } from '../../core/world/world'
import { d } from '../../core/basics/dice'
import { roll } from '../../dice/roll'
import { rollTable } from '../../tables/roll-table'
import { applyRows } from './rows'
import { RAW_ROOT } from '../rulings'

const RAW_RISK = 5

export function* surge(who: string, sourceLost: number): Rule {
  const parts = sourceLost > 0 ? [{ label: 'twice the Source lost', amount: 2 * sourceLost }] : []
  const hits = yield* rollTable('3A', { who, parts })
  yield* tally(who, 'surge', hits.map(({ text }) => text).join(' '))
  yield* applyRows(hits, who)
}

/** The percentage at stake in each d100 that raw doses call for. */
function rawRisks(world: World, doses: number): number[] {
  return setting(world, RAW_ROOT) === 'once'
    ? [Math.min(100, RAW_RISK * doses)]
    : new Array<number>(doses).fill(RAW_RISK)
}

export function rawSurgeChance(world: World, doses: number): number {
  return 1 - rawRisks(world, doses).reduce((calm, risk) => calm * (1 - risk / 100), 1)
}

/** Whether it set off a surge. */
export function* riskRawRoot(who: string, doses: number): Rule<boolean> {
  let surged = false
  for (const risk of rawRisks(yield* now(), doses)) {
    const label = `Raw root (surges on ${risk} or less)`
    const { total } = yield* roll({ who, purpose: 'raw root', label, dice: d(100), ruling: RAW_ROOT.id })
    if (total > risk) continue
    yield* say('The raw root sets off a wild surge', { who, tone: 'bad' })
    yield* surge(who, 0)
    surged = true
  }
  return surged
}
