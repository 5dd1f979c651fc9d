import { z } from 'zod'
import { command } from '../../core/engine/command'
import { phrase } from '../../core/journal/phrase'
import { forbid, type Rule } from '../../core/engine/rule'
import { title } from '../../core/engine/narrate'
import { targets, whole } from '../../core/basics/values'
import { creatures } from '../../creatures/creatures'
import { namesOf, soleOf } from '../../creatures/names'
import { callForSave, saveArgs, summariseSave } from '../../commands/save'
import { advantage } from './checks'
import { changeFatigue, LEDGERS } from './fatigue'
import { STATS } from './sheet'
import { checkCommand } from './stat-checks'

/** For what the world, rather than a spell, does to a character. */
export const exertionCommands = [
  command(
    'fatigue',
    {
      targets: targets.min(1),
      ledger: z.enum(['fatigue', 'spiritFatigue', 'drain']).default('fatigue'),
      amount: whole,
    },
    function* ({ ledger, amount, ...args }): Rule {
      const affected = yield* creatures(args.targets)
      yield* title(
        phrase`${namesOf(affected)}: ${LEDGERS[ledger]} ${amount < 0 ? 'eases' : 'builds'}`,
        soleOf(affected),
      )
      if (amount < 0 && ledger !== 'fatigue')
        yield* forbid('rest-only', `Only rest removes ${LEDGERS[ledger]}.`)
      for (const { id } of affected) yield* changeFatigue(id, ledger, amount)
    },
  ),
  command('save', { ...saveArgs.shape, stat: z.enum(STATS), advantage }, callForSave, summariseSave),
  checkCommand,
] as const
