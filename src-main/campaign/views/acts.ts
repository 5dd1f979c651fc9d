/** A creature's acts, and what each would risk for one opponent. */
import type { Acts } from '../../rules/core/engine/acts'
import type { Context } from '../../rules/core/engine/rule-set'
import { forecast } from '../../rules/odds/forecast'
import { creatureById } from './creatures'

type Table = Omit<Context, 'override'>

export function actsView(table: Table, who: string): Acts {
  return table.rules.acts?.(table, creatureById(table.world, who)) ?? { acts: [], readings: [], constant: [] }
}

/**
 * For each act in turn, by its label: the chance that it ends in the rule set's setback for the target. In Rocksfall
 * that is losing the Source.
 */
export function* actRisks(table: Table, who: string, target: string): Generator<[string, number]> {
  const start = { world: table.world, rules: table.rules, override: false }
  for (const { label, command, aim, ready } of actsView(table, who).acts) {
    if (!ready || (aim ? aim.side !== 'foes' : command.target !== target)) continue
    const aimed = aim ? { ...command, [aim.key]: aim.key === 'target' ? target : [target] } : command
    yield [label, forecast(start, aimed).setback ?? 0]
  }
}
