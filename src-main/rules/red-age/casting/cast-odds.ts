import type { Context } from '../../core/engine/rule'
import { setting } from '../../core/world/rulings'
import { sum, type Part, type Tone } from '../../core/basics/values'
import { capitalised, percent, plural, signed } from '../../core/basics/words'
import { chanceOf, enumerate } from '../../odds/enumerate'
import { checkParts, checkText } from '../../odds/forecast'
import type { Bar, OddsSummary } from '../../core/engine/odds-summary'
import { dryRun } from '../../odds/dry-run'
import { aidText, type Aid } from './channel'
import { FATIGUE_LIMIT, totalFatigue } from '../character/fatigue'
import { hitPoints } from '../character/totals'
import { pool } from '../character/mana'
import { isOvercast, penaltyParts, safePower, type Participant, type Limits } from './overcasting'
import { overdrawHarm, overdrawSave } from './overdraw'
import { instrumentText } from '../panoply/instruments'
import { priceOdds, type PriceOdds } from './price-odds'
import type { Character } from '../character/sheet'
import { planCast, type Casting } from './plan'
import { advise } from './advice'
import { SHORT_OF_MANA } from '../settings'

type Summary = Required<Pick<OddsSummary, 'summary' | 'details' | 'bars' | 'notes'>>

const PRICES: readonly [keyof PriceOdds, string, Tone][] = [
  ['none', 'no price', 'good'],
  ['moderate', 'moderate', 'plain'],
  ['serious', 'serious', 'warn'],
  ['brutal', 'brutal', 'bad'],
  ['terminal', 'terminal', 'bad'],
]

function priceBars(odds: PriceOdds): Bar[] {
  return PRICES.map(([outcome, label, tone]) => ({ label, chance: odds[outcome], tone }))
}

function barsText(bars: Bar[]): string {
  return bars
    .filter(({ chance }) => chance > 0)
    .map(({ label, chance }) => `${percent(chance)} ${label}`)
    .join(' · ')
}

/** The harm is certain, so it is spelled out; only the affliction is left to the dice. */
export function summariseOverdraw(
  start: Context,
  subject: Character,
  mana: number,
  bonus: Part[] = [],
): Summary {
  const { fatigue, damage } = overdrawHarm(mana)
  const odds = enumerate(start, () => overdrawSave(subject.id, mana, bonus))
  const total = totalFatigue(subject) + fatigue
  const left = (hitPoints(start.world, subject)?.current ?? Infinity) - damage
  return {
    summary: `Overdraws ${mana}: ${fatigue} Spirit Fatigue and ${damage} rest-only damage`,
    details: odds.rolls.map((save) => `${checkText(save)} (${checkParts(save)})`),
    bars: [
      { label: 'no affliction', chance: chanceOf(odds, 'unafflicted'), tone: 'good' },
      { label: 'affliction', chance: chanceOf(odds, 'afflicted'), tone: 'bad' },
    ],
    notes: [
      ...(total >= FATIGUE_LIMIT ? [`${subject.name}’s fatigue would reach ${total}, which can kill.`] : []),
      ...(left <= 0 ? [`${subject.name} would have no hit points left.`] : []),
    ],
  }
}

function costText(
  { world }: Context,
  { caster, cost, cantrips, refreshes, focus, limits, aids }: Casting,
): string {
  const channelled = aids.reduce((total, { delivers }) => total + delivers, 0)
  return [
    cost > 0 &&
      `${cost} Mana${channelled > 0 ? `, ${channelled} of it channelled` : ''} (has ${pool(world, caster, 'mana')})`,
    cantrips > 0 &&
      `${cantrips} cantrip mana (${refreshes ? '1 Mana refreshes it' : `has ${caster.sheet.cantripMana}`})`,
    focus > 0 && `${focus} Focus (has ${pool(world, caster, 'focus')})`,
    `safe to Power ${safePower(limits)} (PROF ${limits.prof}, ${plural(limits.instruments, 'Instrument')})`,
  ]
    .filter(Boolean)
    .join(' · ')
}

type CastSummary = Summary & {
  /** The chance that a Terminal warp ruins the spell. */
  lost: number
}

function summariseOvercast(start: Context, { limits, leader }: Casting): CastSummary {
  const { rolls, odds } = priceOdds(start, limits, leader)
  const parts = penaltyParts(start.world, limits, leader.prior)
  return {
    summary: `Overcasts ${sum(parts) < 0 ? `at ${signed(sum(parts))}` : 'with no penalty'}, warps ${percent(odds.warped)}`,
    details: rolls.map(
      (roll) =>
        `${checkText(roll)} (${parts.map(({ label, amount }) => `${label} ${signed(amount)}`).join(', ')})`,
    ),
    bars: priceBars(odds),
    notes: [],
    lost: odds.lost,
  }
}

/** Overdrawing beside overcasting, when either would make up the missing Mana. */
function waysOf(start: Context, casting: Casting): OddsSummary['ways'] {
  const { caster, spells, options, limits, overdrawn, refreshes } = casting
  const short = limits.manaShort + overdrawn - Number(refreshes)
  if (short <= 0 || setting(start.world, SHORT_OF_MANA) === 'overcast') return undefined
  return (['overdraw', 'overcast'] as const).map((value) => {
    const way = dryRun(start, planCast(caster.id, spells, { ...options, shortOfMana: value })).result
    const harm = overdrawHarm(way.overdrawn)
    const save =
      way.overdrawn > 0 && enumerate(start, () => overdrawSave(caster.id, way.overdrawn, way.overdrawBonus))
    const odds = isOvercast(way.limits) && priceOdds(start, way.limits, way.leader).odds
    const detail = [
      save &&
        `${harm.fatigue} fatigue, ${harm.damage} damage, ${percent(chanceOf(save, 'afflicted'))} affliction`,
      odds && `${percent(1 - odds.none)} a price, ${percent(odds.terminal)} terminal`,
    ]
    return { value, label: capitalised(value), detail: detail.filter(Boolean).join('; ') }
  })
}

/** No roll of a casting bears on another, so each is enumerated apart. The caster's risks make the headline. */
export function summariseCast(
  start: Context,
  casting: Casting,
): CastSummary & Pick<OddsSummary, 'advice' | 'verb' | 'ways'> {
  const { caster, limits, overdrawn, overdrawBonus, aids, followers, consumed } = casting
  const overcast = isOvercast(limits) ? summariseOvercast(start, casting) : null
  const overdraw = overdrawn > 0 ? summariseOverdraw(start, caster, overdrawn, overdrawBonus) : null
  const risks = [overcast, overdraw].filter((risk) => risk !== null)
  const [first] = risks
  const cost = costText(start, casting)
  return {
    summary: risks.map(({ summary }) => summary).join(' · ') || cost,
    details: first ? [cost, ...first.details] : [],
    bars: first?.bars ?? [{ label: 'safe', chance: 1, tone: 'good' }],
    notes: [
      ...(overcast && overdraw ? [`${barsText(overdraw.bars)}. ${overdraw.details.join(' ')}`] : []),
      ...risks.flatMap(({ notes }) => notes),
      ...aids.flatMap((aid, index) => summariseAid(start, aid, limits, followers[index])),
      ...consumed.map((one) => `${instrumentText(one)} is consumed`),
    ],
    lost: overcast?.lost ?? 0,
    advice: advise(start, casting),
    verb: overcast ? 'Overcast' : overdraw ? 'Overdraw' : undefined,
    ways: waysOf(start, casting),
  }
}

/** One line for each helper, so that a whole party's odds fit beneath the leader's. */
function summariseAid(start: Context, aid: Aid, limits: Limits, follower: Participant | undefined): string[] {
  const prices =
    follower && isOvercast(limits) && barsText(priceBars(priceOdds(start, limits, follower).odds))
  const line = prices ? `${aidText(aid)}: ${prices}` : aidText(aid)
  if (aid.overdrawn === 0) return [line]
  const { summary, bars, notes } = summariseOverdraw(start, aid.helper, aid.overdrawn)
  return [line, `${aid.helper.name}: ${summary}; ${barsText(bars.slice(1))}`, ...notes]
}
