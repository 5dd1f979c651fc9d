/** The one change to a cast that would help it most. */
import type { Context } from '../../core/engine/rule'
import { percent } from '../../core/basics/words'
import { chanceOf, enumerate } from '../../odds/enumerate'
import type { Odds } from '../../core/engine/odds-summary'
import { dryRun } from '../../odds/dry-run'
import { rawSurgeChance } from '../consequences/surge'
import { shedByBurning } from '../source/burn-strain'
import { cast, planCast, type CastArgs, type Casting } from './cast'
import { gearFailure, isGestured } from './spell-failure'

interface Change {
  words: string
  args?: Partial<CastArgs>
  start?: Context
}

/** The chance of a spell with no mishap of any kind. */
function safety({ world }: Context, odds: Odds, raw: number): number {
  return chanceOf(odds, 'clean') * (1 - rawSurgeChance(world, raw))
}

function changesTo(start: Context, args: CastArgs, { subject, spell, raw }: Casting): Change[] {
  const { metamagic } = spell
  const hampered = isGestured(spell) && gearFailure(start.world, subject) > 0
  const changes: (Change | false)[] = [
    subject.sheet.strain > 0 && {
      words: 'Burning strain first',
      start: dryRun(start, shedByBurning(subject)).after,
    },
    args.threatened && { words: 'Stepping clear first', args: { threatened: false } },
    raw > 0 && { words: 'Spending fos before root', args: { spend: 'processed' } },
    hampered && { words: 'Adding Still', args: { metamagic: [...metamagic, 'Still'] } },
    spell.heighten > 0 && { words: 'Leaving out Heighten', args: { heighten: 0 } },
    ...metamagic.map((feat) => ({
      words: `Leaving out ${feat}`,
      args: { metamagic: metamagic.filter((one) => one !== feat) },
    })),
  ]
  return changes.filter((change) => change !== false)
}

export function adviceOn(start: Context, args: CastArgs, casting: Casting, odds: Odds): string | undefined {
  const asItIs = safety(start, odds, casting.raw)
  const gains = changesTo(start, args, casting).map((change) => {
    const [context, changed] = [change.start ?? start, { ...args, ...change.args }]
    const after = enumerate(context, () => cast(changed))
    const raw = casting.raw && !after.refusal ? dryRun(context, planCast(changed)).result.raw : 0
    return { words: change.words, gain: safety(context, after, raw) - asItIs }
  })
  const [best] = gains.sort((a, b) => b.gain - a.gain)
  return best && best.gain >= 0.01 ? `${best.words} makes this ${percent(best.gain)} safer` : undefined
}
