import { z } from 'zod'
import { callForCheck, checkArgs, summariseCheck, type Checks, type Footing } from '../../commands/check'
import type { Check } from '../../commands/check-names'
import { capitalised, listed } from '../../core/basics/words'
import { command } from '../../core/engine/command'
import { now, type Rule } from '../../core/engine/rule'
import { need } from '../../creatures/fields'
import { advantage, check } from './checks'
import { conditionsOf, labelOf, whySenseless, type ConditionId } from './conditions'
import { character, STATS, type Stat } from './sheet'
import { total } from './totals'

const GNOSIS = 'Gnosis'

/** The rules give them no figures, so a check only names them. */
const HINDRANCES: readonly ConditionId[] = [
  'blinded',
  'confused',
  'dazed',
  'deaf',
  'frightened',
  'hands-bound',
  'paralysed',
  'poisoned',
  'restrained',
  'slowed',
  'stunned',
]

const statOf = ({ stat }: Check): Stat => z.enum(STATS).parse(stat)

function* footing(who: string, asked: Check, proficient?: boolean): Rule<Footing> {
  const stat = statOf(asked)
  const typed = asked.label === GNOSIS
  const own = { label: asked.label, amount: yield* need(who, typed ? 'gnosis' : `${stat}Mod`, 0) }
  const trained = proficient && !typed ? [{ label: 'PROF', amount: yield* need(who, 'prof', 1) }] : []
  const [world, subject] = [yield* now(), yield* character(who)]
  const parts = typed
    ? [own, ...(total(world, subject, 'checks') ?? [])]
    : (total(world, subject, `${stat}-check`) ?? [])
  const hindrances = conditionsOf(world, subject).filter((one) => HINDRANCES.includes(one))
  return {
    parts: [...parts, ...trained],
    notes: hindrances.length > 0 ? [`Not counted: ${listed(hindrances.map(labelOf)).toLowerCase()}`] : [],
    unable: whySenseless(world, subject),
  }
}

const checks: Checks = {
  all: [...STATS.map((stat) => ({ stat, label: capitalised(stat) })), { stat: 'wits', label: GNOSIS }],
  footing,
  roll: (who, one, asked, advantage) => check({ ...asked, who, of: statOf(one), advantage }),
}

export const checkCommand = command(
  'check',
  { ...checkArgs.shape, advantage, proficient: z.boolean().default(false) },
  (args) => callForCheck(checks, args),
  (args, _, start) => summariseCheck(checks, args, start),
)
