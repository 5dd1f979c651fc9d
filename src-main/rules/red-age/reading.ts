import { drive } from '../core/drive'
import type { Context, Rule } from '../core/rule'
import type { Part, Tone } from '../core/values'
import { itemised, percent, plural } from '../core/words'
import { bandsOf } from '../odds/bands'
import { chanceOf, enumerate, type Odds } from '../odds/enumerate'
import { checkParts, checkText, type Bar, type Reading } from '../odds/forecast'
import { aidText } from './channel'
import { FATIGUE_LIMIT, totalFatigue } from './fatigue'
import { hitPoints } from './injury'
import { pool } from './mana'
import { isOvercast, leadOvercast, overcastingRoll, safePower } from './overcasting'
import { overdrawHarm, overdrawSave } from './overdraw'
import { instrumentText } from './panoply'
import type { Character } from './sheet'
import type { Working } from './working'

export type FullReading = Required<Omit<Reading, 'showCertain'>>

/** What a rule that is known to finish gives back when every question takes its suggestion. */
export function peek<Result>(start: Context, rule: Rule<Result>): { result: Result; after: Context } {
  const results: Result[] = []
  function* keep(): Rule {
    results.push(yield* rule)
  }
  const { world } = drive(start, keep(), {
    answer: (request) =>
      request.kind === 'choice'
        ? { value: request.form.suggested }
        : { faces: bandsOf(request)[0]?.faces ?? [], typed: false },
  })
  return { result: results[0] as Result, after: { ...start, world } }
}

const PRICES: readonly [string, string, Tone][] = [
  ['none', 'no price', 'good'],
  ['moderate', 'moderate', 'plain'],
  ['serious', 'serious', 'warn'],
  ['brutal', 'brutal', 'bad'],
  ['terminal', 'terminal', 'bad'],
]

function priceBars(odds: Odds): Bar[] {
  return PRICES.map(([outcome, label, tone]) => ({ label, chance: chanceOf(odds, outcome), tone }))
}

function barsText(bars: Bar[]): string {
  return bars
    .filter(({ chance }) => chance > 0)
    .map(({ label, chance }) => `${percent(chance)} ${label}`)
    .join(' · ')
}

/** The harm is certain, so it is spelled out; only the affliction is left to the dice. */
export function readOverdraw(
  start: Context,
  subject: Character,
  mana: number,
  bonus: Part[] = [],
): FullReading {
  const { fatigue, damage } = overdrawHarm(mana)
  const odds = enumerate(start, () => overdrawSave(subject.id, mana, bonus))
  const total = totalFatigue(subject) + fatigue
  const left = (hitPoints(start.world, subject)?.current ?? Infinity) - damage
  return {
    summary: `${subject.name} overdraws ${mana}: ${fatigue} Spirit Fatigue and ${damage} damage that only rest mends`,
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

function costText({ world }: Context, { caster, cost, cantrips, refreshes, focus, reach }: Working): string {
  return [
    cost > 0 && `${cost} Mana (has ${pool(world, caster, 'mana')})`,
    cantrips > 0 &&
      `${cantrips} cantrip mana (${refreshes ? '1 Mana refreshes it' : `has ${caster.sheet.cantripMana}`})`,
    focus > 0 && `${focus} Focus (has ${pool(world, caster, 'focus')})`,
    `safe to Power ${safePower(reach)} (PROF ${reach.prof}, ${plural(reach.instruments, 'Instrument')})`,
  ]
    .filter(Boolean)
    .join(' · ')
}

/** No roll of a working bears on another, so each is enumerated apart. */
export function readWorking(start: Context, working: Working): FullReading & { lost: number } {
  const { caster, reach, leader, followers, aids, consumed } = working
  const reading: FullReading & { lost: number } = {
    summary: costText(start, working),
    details: [...aids.map(aidText), ...consumed.map((one) => `${instrumentText(one)} is consumed`)],
    bars: [],
    notes: [],
    lost: 0,
  }
  if (isOvercast(reach)) {
    const odds = enumerate(start, () => leadOvercast(reach, leader))
    const [roll] = odds.rolls
    if (roll)
      reading.details.push(`${checkText(roll)}${roll.parts.length > 0 ? ` (${itemised(roll.parts)})` : ''}`)
    reading.bars = priceBars(odds)
    reading.lost = chanceOf(odds, 'lost')
    reading.notes.push(`The spell warps: ${percent(chanceOf(odds, 'warped'))}`)
    followers.forEach((follower, index) => {
      const own = enumerate(start, () => overcastingRoll(reach, follower))
      reading.notes.push(`${aids[index]?.helper.name}: ${barsText(priceBars(own))}`)
    })
  }
  for (const { helper, overdrawn } of [{ helper: caster, overdrawn: working.overdrawn }, ...aids]) {
    if (overdrawn === 0) continue
    const harm = readOverdraw(start, helper, overdrawn, helper === caster ? working.overdrawBonus : [])
    reading.details.push(harm.summary, ...harm.details)
    if (reading.bars.length === 0 && helper === caster) reading.bars = harm.bars
    else reading.notes.push(`${helper.name}: ${barsText(harm.bars)}`)
    reading.notes.push(...harm.notes)
  }
  if (reading.bars.length === 0) reading.bars = [{ label: 'safe', chance: 1, tone: 'good' }]
  return reading
}
