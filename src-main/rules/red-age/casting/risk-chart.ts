import type { Context } from '../../core/engine/rule'
import type { RiskChart, RuleSet } from '../../core/engine/rule-set'
import { sum } from '../../core/basics/values'
import { newWorld } from '../../core/world/world'
import { whyNoCasting } from '../character/conditions'
import { manaCost } from '../character/mana'
import { isOvercast, penaltyParts, type Limits } from './overcasting'
import { priceOdds, type PriceOdds } from './price-odds'
import { dryRun } from '../../odds/dry-run'
import { summariseCast } from './cast-odds'
import type { Character } from '../character/sheet'
import { describeSpell } from './spellbook'
import { castOptions, planCast } from './plan'

export type PlainCast = Pick<Limits, 'power' | 'prof' | 'instruments'> &
  Partial<Record<'focusShort' | 'manaShort' | 'prior' | 'advantage', number>>

export type PlainOdds = Record<
  'penalty' | 'none' | 'moderate' | 'serious' | 'brutal' | 'terminal' | 'warped',
  number
>

export function overcastOdds(rules: RuleSet, cast: PlainCast): PlainOdds {
  const { power, prof, instruments, focusShort = 0, manaShort = 0, prior = 0, advantage = 0 } = cast
  const limits = { power, prof, instruments, focusShort, manaShort }
  if (!isOvercast(limits))
    return { penalty: 0, none: 1, moderate: 0, serious: 0, brutal: 0, terminal: 0, warped: 0 }
  const world = newWorld('red-age', 'Odds')
  const { odds } = priceOdds({ world, rules, override: false }, limits, { who: 'caster', prior, advantage })
  const chance = (outcome: keyof PriceOdds): number => Number(odds[outcome].toPrecision(12))
  return {
    penalty: Math.abs(sum(penaltyParts(world, limits, prior))),
    none: chance('none'),
    moderate: chance('moderate'),
    serious: chance('serious'),
    brutal: chance('brutal'),
    terminal: chance('terminal'),
    warped: chance('warped'),
  }
}

const POWERS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]

/** Missing Mana is overcast here, so that every column is measured in prices. */
export function riskChart(start: Context, caster: Character): RiskChart {
  const blocked = whyNoCasting(start.world, caster)
  const scenario = (label: string, more: number): RiskChart['scenarios'][number] => ({
    label,
    columns: POWERS.map((power) => {
      const spell = { ...describeSpell(caster, ''), power }
      const { result, after } = dryRun(
        start,
        planCast(caster.id, [spell], castOptions.parse({ shortOfMana: 'overcast' })),
      )
      const limits = { ...result.limits, instruments: result.limits.instruments + more }
      const { bars } = summariseCast(after, { ...result, limits, overdrawn: 0 })
      return {
        label: String(power),
        cost: `${manaCost(start.world, power)} Mana`,
        bars: bars.map((bar) => (bar.label === 'safe' ? { ...bar, label: 'no price' } : bar)),
      }
    }),
  })
  return {
    axis: 'Power',
    scenarios: [scenario('As things stand', 0), scenario('With one more Instrument', 1)],
    notes: [
      ...(blocked.length > 0 ? [`${caster.name} is ${blocked.join(' and ')}, and cannot cast now.`] : []),
      'Mana that the caster lacks is counted as overcast, not overdrawn.',
    ],
  }
}
