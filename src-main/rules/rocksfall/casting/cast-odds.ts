import { sum } from '../../core/basics/values'
import { itemised, percent, plural, signed } from '../../core/basics/words'
import { command } from '../../core/engine/command'
import type { Bar, Odds, OddsSummary } from '../../core/engine/odds-summary'
import type { Context, Rule } from '../../core/engine/rule'
import type { RiskChart, RuleSet } from '../../core/engine/rule-set'
import { newWorld } from '../../core/world/world'
import { addCreature } from '../../creatures/creatures'
import { hasCondition } from '../../effects/effects'
import { dryRun } from '../../odds/dry-run'
import { chanceOf, enumerate } from '../../odds/enumerate'
import { checkText } from '../../odds/forecast'
import { spellForecast } from '../../spells/spell-odds'
import { bmbOf, cannotCast, isManifest, saveDc } from '../caster'
import { backlashEnds, type Grades } from '../consequences/backlash'
import { rawSurgeChance } from '../consequences/surge'
import { changeSheet, type Character } from '../sheet'
import { gainSource, sourceOf } from '../source/pool'
import { adviceOn } from './advice'
import { cast, castArgs, planCast, type CastArgs, type Casting } from './cast'
import { HIGHEST_SPELL_LEVEL } from './spell'

function barsOf(odds: Odds): Bar[] {
  const bars: Bar[] = [
    { label: 'clean', chance: chanceOf(odds, 'clean'), tone: 'good' },
    { label: 'with backlash', chance: chanceOf(odds, 'backlash'), tone: 'warn' },
    { label: 'spoiled', chance: chanceOf(odds, 'spoiled'), tone: 'plain' },
    { label: 'fails', chance: chanceOf(odds, 'fails'), tone: 'bad' },
    { label: 'Source lost', chance: chanceOf(odds, 'lost'), tone: 'bad' },
  ]
  return bars.filter(({ chance }) => chance > 0)
}

function endsOf(start: Context, odds: Odds, rolls: number): Grades {
  return backlashEnds(start, (table) => chanceOf(odds, table), rolls)
}

const MANIFEST_PICK =
  'A Manifest is assumed to pick the backlash from the milder table, and never death by choice.'

function notesOn(start: Context, odds: Odds, { subject, raw }: Casting): string[] {
  const { mild, moderate, elsewhere, severe, death } = endsOf(start, odds, isManifest(subject) ? 2 : 1)
  const ends = Object.entries({
    mild,
    moderate,
    severe: severe + death,
    'instant death': death,
    'on another table': elsewhere,
  })
    .filter(([, chance]) => chance > 0)
    .map(([grade, chance]) => `${grade} ${percent(chance)}`)
  const rawChance = (odds.skipped.get('raw root') ?? 0) * rawSurgeChance(start.world, raw)
  return [
    ends.length > 0 && `Backlash ends ${ends.join(' · ')}`,
    raw > 0 && `${plural(raw, 'raw dose')}: ${percent(rawChance)} wild surge`,
    isManifest(subject) && MANIFEST_PICK,
  ].filter((note) => typeof note === 'string')
}

function summariseCast(args: CastArgs, odds: Odds, start: Context): OddsSummary {
  const { result: casting, after } = dryRun(start, planCast(args))
  const { subject, spell, price, cost, parts, dc, resolved } = casting
  const works = chanceOf(odds, 'clean') + chanceOf(odds, 'backlash')
  const needs = sum(dc) - sum(parts)
  const die = hasCondition(start.world, subject.id, 'unlucky') ? 'worse of 2d20' : 'd20'
  const save = resolved ? '' : ` · save DC ${saveDc(start.world, subject, spell.level + spell.heighten)}`
  const hurdles = odds.rolls.filter(({ purpose }) => purpose !== 'magic check')
  const summary = {
    summary: `${cost} Source of ${sourceOf(subject)} · ${die} ${signed(sum(parts))} against DC ${sum(dc)} · ${needs > 1 ? `needs ${needs}+` : 'any roll meets it'}${save}`,
    details: [
      [
        price.length > 1 && `Cost: ${itemised(price)}`,
        `Check: ${itemised(parts)}`,
        `DC: ${itemised(dc)}`,
        cost > bmbOf(subject) && 'more Source than BMB: +1 strain',
      ]
        .filter(Boolean)
        .join(' · '),
      ...(hurdles.length > 0
        ? [`First: ${hurdles.map((one) => (one.dc ? checkText(one) : one.label)).join('; ')}`]
        : []),
    ],
    bars: barsOf(odds),
    advice: adviceOn(start, args, casting, odds),
    notes: notesOn(start, odds, casting),
  }
  return resolved ? spellForecast(after, resolved, works, summary) : summary
}

export const castCommand = command('cast', castArgs.shape, cast, summariseCast)

/** Every level is shown as if the Source were in hand and nothing stopped the cast. */
export function riskChart(start: Context, subject: Character): RiskChart {
  const { id, sheet } = subject
  const scenario = (label: string, strain: number): RiskChart['scenarios'][number] => {
    const { after } = dryRun({ ...start, override: true }, changeSheet(id, { strain }))
    const columns = Array.from({ length: HIGHEST_SPELL_LEVEL + 1 }, (_, level) => {
      const args = castArgs.parse({ who: id, level })
      const { result: plan } = dryRun(after, planCast(args))
      const needs = sum(plan.dc) - sum(plan.parts)
      const cost = `${plan.cost} Source`
      const label = `${level} · ${cost}`
      if (needs > 20) return { label, cost, refusal: `Out of reach: needs ${needs}`, bars: [] }
      return { label, cost, bars: barsOf(enumerate(after, () => cast(args))) }
    })
    const stopped = cannotCast(after.world, { ...subject, sheet: { ...sheet, strain } })
    return {
      label: stopped.length > 0 ? `${label} (${stopped.join(', ').toLowerCase()}: cannot cast)` : label,
      columns,
    }
  }
  return {
    axis: 'Spell level and cost',
    scenarios: [
      scenario('As things stand', sheet.strain),
      scenario('With one more strain', sheet.strain + 1),
    ],
    notes: ['For a spell with words and gestures and no metamagic, supposing enough Source is held.'],
  }
}

export interface PlainCaster {
  bmb: number
  intMod: number
  source: number
  strain?: number
}

export type PlainOdds = { castable: boolean } & Record<
  'dc' | 'clean' | 'worksWithBacklash' | 'fails' | 'mild' | 'moderate' | 'severe' | 'instantDeath',
  number
>

/** The odds for a caster with no class, gear or effects, and Con enough to be below maximum strain. */
export function plainCastOdds(rules: RuleSet, { bmb, intMod, source, strain = 0 }: PlainCaster): PlainOdds {
  function* setUp(): Rule<Casting> {
    const { id } = yield* addCreature({ name: 'Caster', kind: 'pc', level: 1 })
    yield* changeSheet(id, { bmb, strain, int: 10 + 2 * intMod, con: 12 + 2 * strain })
    yield* gainSource(id, source, false)
    return yield* planCast(args)
  }
  const args = castArgs.parse({ who: 'Caster', level: 1, cost: source })
  const { after, result } = dryRun({ world: newWorld(rules.id, ''), rules, override: false }, setUp())
  const odds = enumerate(after, () => cast(args))
  const { mild, moderate, severe, death } = endsOf(after, odds, 1)
  const tidy = (chance: number): number => Number(chance.toFixed(14))
  return {
    castable: !odds.refusal,
    dc: sum(result.dc),
    clean: tidy(chanceOf(odds, 'clean')),
    worksWithBacklash: tidy(chanceOf(odds, 'backlash')),
    fails: tidy(chanceOf(odds, 'fails')),
    mild: tidy(mild),
    moderate: tidy(moderate),
    severe: tidy(severe + death),
    instantDeath: tidy(death),
  }
}
