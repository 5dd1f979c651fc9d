import type { Rule } from '../core/rule'
import { verdict } from '../core/tell'
import type { Tone } from '../core/values'
import { capitalised } from '../core/words'
import type { Severity } from './consequence'
import type { Character } from './sheet'

/** What one use of magic has cost one of those who took part. */
export interface Toll {
  payer: Character
  overcast: boolean
  /** The worst price paid, after any bargain. */
  price: Severity | undefined
  warped: boolean
  overdrew: boolean
  afflicted: boolean
}

function isHarsh({ afflicted, price }: Toll): boolean {
  return afflicted || (price !== undefined && price !== 'moderate')
}

function leaderWords({ overcast, price, warped, overdrew, afflicted }: Toll): string[] {
  return [
    overcast && `overcast at ${price ? `a ${capitalised(price)}` : 'no'} price`,
    warped && 'the spell is warped',
    overdrew && `overdrawn, and the save ${afflicted ? 'fails' : 'holds'}`,
  ].flatMap((words) => words || [])
}

function helperWords({ payer, price, overdrew, afflicted }: Toll): string[] {
  const words = [
    price && `pays a ${capitalised(price)} price`,
    overdrew && (afflicted ? 'overdraws, failing the save' : 'overdraws'),
  ].filter(Boolean)
  return words.length > 0 ? [`${payer.name} ${words.join(' and ')}`] : []
}

/** The entry's verdict: what the magic did, if that was in doubt, then what it cost everyone. The leader comes first. */
export function* judge(who: string, tolls: readonly Toll[], outcome?: { text: string; tone: Tone }): Rule {
  const words = tolls.flatMap((toll, index) => (index === 0 ? leaderWords(toll) : helperWords(toll)))
  if (words.length === 0) return yield* verdict(outcome?.text ?? 'Cast safely', outcome?.tone ?? 'good', who)
  const tone = tolls.some(isHarsh) || outcome?.tone === 'bad' ? 'bad' : 'warn'
  yield* verdict(capitalised([...(outcome ? [outcome.text] : []), ...words].join('; ')), tone, who)
}
