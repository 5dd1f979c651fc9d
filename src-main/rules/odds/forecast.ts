import type { Command, RollRequest } from '../core/engine/requests'
import { dispatch } from '../core/engine/dispatch'
import type { GameEvent } from '../core/world/events'
import type { Bar, Odds, OddsSummary } from '../core/engine/odds-summary'
import type { Refusal } from '../core/engine/refusals'
import type { Context } from '../core/engine/rule'
import { sum } from '../core/basics/values'
import { itemised, percent, signed } from '../core/basics/words'
import { rollText } from '../dice/roll'
import { middling } from './bands'
import { enumerate, NEGLIGIBLE } from './enumerate'

type Extra = 'offer' | 'setback' | 'targets' | 'caveat' | 'advice' | 'verb' | 'ways'

export interface Forecast
  extends Required<Omit<OddsSummary, 'showCertain' | Extra>>, Pick<OddsSummary, Extra> {
  refusal: Refusal | null
  certain: GameEvent[]
}

/** "Magic check: d20 +8 against DC 18" */
export function rollAgainst(request: RollRequest): string {
  const modifier = sum(request.parts)
  const thrown = `${request.label}: ${rollText(request)}${modifier ? ` ${signed(modifier)}` : ''}`
  return request.dc ? `${thrown} against ${request.against ?? 'DC'} ${sum(request.dc)}` : thrown
}

/** "Magic check: d20 +8 against DC 18 · needs 10+" */
export function checkText(request: RollRequest): string {
  if (!request.dc) return rollAgainst(request)
  const needs = sum(request.dc) - sum(request.parts) - request.dice.bonus
  return `${rollAgainst(request)} · ${needs > 1 ? `needs ${needs}+` : 'any roll meets it'}`
}

/** "BMB 5 + Int 3 against base 12 + Source 6" */
export function checkParts({ parts, dc }: RollRequest): string {
  return [itemised(parts), dc && dc.length > 1 && `DC: ${itemised(dc)}`].filter(Boolean).join(' · ')
}

/** The bad end of the rule set's reaction, if it can come to that. */
export function setbackOf({ rules }: Context, odds: Odds): Bar | undefined {
  return rules.reactionBars?.(odds)?.find(({ tone, chance }) => tone === 'bad' && chance > 0)
}

/** A check's DC may hang on an amount rolled before it, so the amount that was assumed is named. */
function assumption(rolls: RollRequest[]): string {
  const last = rolls.findLastIndex(({ dc }) => dc)
  const assumed = rolls
    .filter(({ bands }, index) => index < last && bands.length === 0)
    .map((amount) => `${rollText(amount)} comes to ${middling(amount) + amount.dice.bonus}`)
  return assumed.length > 0 ? `If ${assumed.join(' and ')}: ` : ''
}

const MOST_GUESSES = 4

function guessWarning(guessed: string[]): string {
  if (guessed.length === 0) return ''
  const more = guessed.length > MOST_GUESSES ? `; ${guessed.length - MOST_GUESSES} more` : ''
  return `These odds are a guess until you give: ${guessed.slice(0, MOST_GUESSES).join('; ')}${more}.`
}

/** What a command would do, without doing it. Where the GM could override a refusal, it shows what would follow. */
export function forecast(given: Context, command: Command): Forecast {
  const start = { ...given, guessed: new Set<string>() }
  const asked = enumerate(start, () => dispatch(command))
  const context = asked.refusal?.overridable ? { ...start, override: true } : start
  const odds = context === start ? asked : enumerate(context, () => dispatch(command))
  const refusal = odds.refusal ?? asked.refusal
  if (odds.refusal) return { refusal, summary: '', details: [], bars: [], notes: [], certain: [] }
  const definition = start.rules.commands.find(({ type }) => type === command.type)
  const own = definition?.summarise?.(definition.schema.parse(command), odds, context) ?? {
    showCertain: true,
  }
  const checks = odds.rolls.filter(({ dc }) => dc)
  return {
    refusal,
    summary: own.summary ?? assumption(odds.rolls) + checks.map(checkText).join('; '),
    details: own.details ?? checks.map(checkParts),
    offer: own.offer,
    targets: own.targets,
    setback: own.setback,
    caveat: [guessWarning([...start.guessed]), own.caveat].filter(Boolean).join(' ') || undefined,
    advice: own.advice,
    verb: own.verb,
    ways: own.ways,
    bars: own.bars ?? (checks.length === 1 ? start.rules.reactionBars?.(odds) : undefined) ?? [],
    notes:
      own.notes ??
      [...odds.skipped].map(([what, chance]) =>
        chance > 1 - NEGLIGIBLE ? `Then: ${what}` : `${percent(chance)}: ${what}`,
      ),
    certain: own.showCertain ? odds.certain.filter(({ type }) => type !== 'overrode') : [],
  }
}
