import { percent } from '../../../core/basics/words'
import { command } from '../../../core/engine/command'
import type { OddsSummary } from '../../../core/engine/odds-summary'
import { eachStep, mark } from '../../../core/engine/rule'
import type { Context } from '../../../core/engine/rule-set'
import { settle } from '../../../core/engine/settle'
import type { Rule } from '../../../core/engine/steps'
import { dryRun } from '../../../odds/dry-run'
import { chanceOf, enumerate } from '../../../odds/enumerate'
import { checkParts, checkText, setbackOf } from '../../../odds/forecast'
import { inDetail } from '../../../odds/in-detail'
import { abilityWith } from '../../abilities/rules'
import { basicManeuver } from '../../notation/maneuvers'
import { hasManeuverFeat } from './check'
import {
  maneuver,
  maneuverArgs,
  planManeuver,
  resolveManeuver,
  type ManeuverArgs,
  type PlannedManeuver,
} from './maneuver'

/** The chance of a maneuver, and of its costing anyone their Source. */
function provokes(start: Context, { actor, kind, hold }: PlannedManeuver): boolean {
  const basic = basicManeuver.safeParse(kind).data
  if (!basic || hold) return false
  return (
    !hasManeuverFeat(actor, 'Improved', basic) &&
    !(basic === 'grapple' && abilityWith(start.world, actor, 'grab'))
  )
}

function summarise(args: ManeuverArgs, _: unknown, start: Context): OddsSummary {
  const { result: planned } = dryRun(start, planManeuver(args))
  const { actor, target, kind } = planned
  if (kind === 'release') return { summary: `${target.name} goes free, with no roll` }
  const notes = new Set<string>()
  let risked = ''
  function* attempt(): Rule {
    if ((yield* resolveManeuver(planned)).won) yield* mark('won')
    yield* settle()
  }
  const watched = (): Rule =>
    eachStep(attempt(), (step) => {
      if (step.kind === 'event' && step.event.type === 'said' && /^Not applied|^Yours/.test(step.event.text))
        notes.add(step.event.text)
      if (step.kind === 'roll' && step.purpose === 'concentration')
        risked = step.who === actor.id && risked !== target.name ? actor.name : target.name
      return step
    })
  const odds = enumerate(start, () => inDetail(watched()))
  const chance = chanceOf(odds, 'won')
  const setback = setbackOf(start, odds)
  const request = odds.rolls.find(({ against }) => against === 'CMD')
  return {
    summary: [
      `${percent(chance)} to succeed`,
      ...(setback ? [`${percent(setback.chance)} ${risked} ${setback.label}`] : []),
    ].join(' · '),
    setback: risked === target.name ? setback?.chance : undefined,
    details: request
      ? [
          checkText(request),
          ...(request.parts.length + (request.dc?.length ?? 0) > 2 ? [checkParts(request)] : []),
        ]
      : [`${target.name} is helpless, so there is no roll`],
    bars: [
      { label: 'succeeds', chance, tone: actor.kind === 'pc' ? 'good' : 'warn' },
      { label: 'fails', chance: 1 - chance, tone: 'plain' },
    ],
    notes: [
      ...notes,
      ...(provokes(start, planned)
        ? ['It provokes an attack of opportunity, whose damage comes off the roll.']
        : []),
    ],
  }
}

export const maneuverCommand = command('maneuver', maneuverArgs.shape, maneuver, summarise)
