/** A creature's acts, and what each would risk for one opponent. */
import type { Acts } from '../../rules/core/engine/acts'
import type { Context } from '../../rules/core/engine/rule-set'
import { forecast } from '../../rules/odds/forecast'
import { creatureById } from './creatures'

type Table = Omit<Context, 'override'>

export function actsView(table: Table, who: string): Acts {
  return table.rules.acts?.(table, creatureById(table.world, who)) ?? { acts: [], readings: [], constant: [] }
}

/** By label: the chance that the act ends in the rule set's setback for the target. In Rocksfall that is losing the Source. */
export function actRisks(table: Table, who: string, target: string): Record<string, number> {
  const start = { world: table.world, rules: table.rules, override: false }
  return Object.fromEntries(
    actsView(table, who).acts.flatMap(({ label, command, aim, ready }) => {
      if (!ready || (aim ? aim.side !== 'foes' : command.target !== target)) return []
      const aimed = aim ? { ...command, [aim.key]: aim.key === 'target' ? target : [target] } : command
      const { setback } = forecast(start, aimed)
      return setback ? [[label, setback]] : []
    }),
  )
}
