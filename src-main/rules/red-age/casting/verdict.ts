import type { Tone } from '../../core/basics/values'
import { capitalised } from '../../core/basics/words'
import { verdict } from '../../core/engine/narrate'
import type { Rule } from '../../core/engine/rule'
import { joined, orElse, type Phrase, type Words } from '../../core/journal/phrase'
import { theyDo } from '../../creatures/names'
import type { Delivered } from '../../resolver/deliver'
import { withResults } from '../../resolver/results'
import type { Character } from '../character/sheet'
import { severity, type Severity } from '../consequences/consequence'

/** What one use of magic has cost one of those who took part. */
export interface Payment {
  payer: Character
  overcast: boolean
  /** The worst price paid, after any bargain. */
  price: Severity | undefined
  warped: boolean
  overdrew: boolean
  afflicted: boolean
}

function isHarsh({ afflicted, price }: Payment): boolean {
  return afflicted || (price !== undefined && price !== 'moderate')
}

function leaderWords({ overcast, price, warped, overdrew, afflicted }: Payment): string[] {
  return [
    overcast && `overcast at ${price ? `a ${capitalised(price)}` : 'no'} price`,
    warped && 'the spell is warped',
    overdrew && `overdrawn, and the save ${afflicted ? 'fails' : 'holds'}`,
  ].flatMap((words) => words || [])
}

function helperWords(helpers: readonly Payment[]): Phrase[] {
  const those = (test: (payment: Payment) => boolean, one: string, many: string): Phrase[] => {
    const payers = helpers.filter(test).map(({ payer }) => payer)
    return payers.length > 0 ? [theyDo(payers, one, many)] : []
  }
  return [
    ...severity.options.toReversed().flatMap((one) => {
      const words = `a ${capitalised(one)} price`
      return those(({ price }) => price === one, `pays ${words}`, `pay ${words}`)
    }),
    ...those(({ afflicted }) => afflicted, 'overdraws and fails the save', 'overdraw and fail the save'),
    ...those(({ overdrew, afflicted }) => overdrew && !afflicted, 'overdraws', 'overdraw'),
  ]
}

/** The entry's verdict: what the magic did, if that was in doubt, then what it cost everyone. The leader comes first. */
export function* tellVerdict(
  who: string,
  payments: readonly Payment[],
  outcome?: { text: string; tone: Tone },
  held?: Delivered,
): Rule {
  const own = payments.slice(0, 1).flatMap(leaderWords)
  const others = helperWords(payments.slice(1))
  const told = (words: string): Words => (held ? withResults(words, held) : words)
  if (own.length + others.length === 0)
    return yield* verdict(told(outcome?.text ?? 'Cast safely'), outcome?.tone ?? 'good', who)
  const tone = payments.some(isHarsh) || outcome?.tone === 'bad' ? 'bad' : 'warn'
  const lead = capitalised([...(outcome ? [outcome.text] : []), ...own].join('; '))
  const first = lead || held ? [told(lead || 'Cast')] : []
  yield* verdict(orElse(joined([...first, ...others], '; '), lead || 'Cast'), tone, who)
}
