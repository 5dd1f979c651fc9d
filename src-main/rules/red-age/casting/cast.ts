import { command } from '../../core/engine/command'
import { queue } from '../../core/engine/follow-ups'
import { say, title } from '../../core/engine/narrate'
import type { OddsSummary } from '../../core/engine/odds-summary'
import {
  context,
  forbid,
  now,
  outsideOdds,
  refuse,
  secretly,
  type Context,
  type Rule,
} from '../../core/engine/rule'
import type { TriggerRule } from '../../core/engine/rule-set'
import { setting } from '../../core/world/rulings'
import { creatures, findCreatures } from '../../creatures/creatures'
import { passTime } from '../../downtime/pass-time'
import { beginEffect } from '../../effects/effects'
import { dryRun } from '../../odds/dry-run'
import { aimOf, entryOf, targetsFor } from '../../spells/cast-args'
import { keepCopy, knownSpell } from '../../spells/known'
import { strangersIn } from '../../spells/outcome-text'
import type { SpellCast } from '../../spells/spell-cast'
import { spellForecast } from '../../spells/spell-odds'
import { durationText } from '../../time/duration'
import { runningFight } from '../../time/moment'
import { whySenseless } from '../character/conditions'
import { type Sheet } from '../character/sheet'
import { TURN } from '../settings'
import type { TriggerOf } from '../stored'
import {
  castArgs,
  chosenSpells,
  goesUnseen,
  inFull,
  plan,
  type CastArgs,
  type ChosenSpells,
} from './cast-args'
import { summariseCast } from './cast-odds'
import { complete, completeLater } from './complete'
import { concentrationOf } from './held-spells'
import { castOf } from './own-spell'
import { checkCast, type Casting } from './plan'
import { castingSeconds, remember, spellSummary } from './spellbook'

function* timeToCast({ caster, spells }: Casting): Rule<number> {
  let seconds = 0
  for (const spell of spells) seconds += yield* castingSeconds(caster, spell)
  return seconds > setting(yield* now(), TURN) ? seconds : 0
}

/** For a casting that waits: everyone by id, and the spell from the campaign's own copy. */
function* pinned({ caster, spells: [spell], aids }: Casting, args: CastArgs): Rule<CastArgs> {
  const { definition: _, ...rest } = args
  return {
    ...rest,
    ...(args.spell && { spell: spell.name }),
    who: caster.id,
    power: spell.power,
    helpers: args.helpers.map((one, index) => ({ ...one, who: aids[index]?.helper.id ?? one.who })),
    targets: (yield* creatures(args.targets)).map(({ id }) => id),
  }
}

function* beginCasting(casting: Casting, args: CastArgs, seconds: number): Rule {
  const { caster, spells } = casting
  const waiting = yield* pinned(casting, args)
  yield* beginEffect({
    label: `Casting ${spells[0].name}`,
    kind: 'spell',
    source: caster.id,
    targets: [caster.id, ...waiting.helpers.map((one) => one.who)],
    lasts: seconds,
    data: { kind: 'long-casting', subtle: spells[0].subtle },
    onEnd: { ...waiting, type: 'finish-casting' },
    audience: goesUnseen(casting) ? 'gm' : 'all',
    ruling: 'casting-time',
  })
  const world = yield* now()
  if (args.wait && !runningFight(world) && world.followUps.length === 0) yield* passTime(seconds)
}

function declare(choice: ChosenSpells, waiting: CastArgs): Rule {
  const { caster, spells } = choice
  return queue({
    label: `${caster.name} releases ${spells[0].name}`,
    cause: 'declared, and open to a counterspell',
    who: caster.id,
    verb: 'No counter',
    trigger: { ...waiting, type: 'release-spell' },
    audience: goesUnseen(choice) ? 'gm' : 'all',
  })
}

/** Null for a free name. */
function* outcomesOf({ caster, spells: [spell] }: Casting, args: CastArgs): Rule<SpellCast | null> {
  const entry = entryOf(yield* now(), args)
  const targets = (yield* creatures(args.targets)).map(({ id }) => id)
  return entry ? yield* castOf(caster, entry, spell.power, args, targets) : null
}

function* checkEntry({ spell, who, scale, targets }: SpellCast): Rule {
  if (scale.power < spell.level)
    yield* forbid('too-weak', `${spell.name} needs Power ${spell.level} or more.`)
  yield* targetsFor(spell, who, scale, targets)
  const strangers = strangersIn(spell, (yield* context()).rules)
  if (strangers.length > 0)
    yield* refuse('bad-input', `${spell.name} names “${strangers[0]}”, which Red Age does not have.`)
}

function* cast({ caster, spells: [spell], entry }: ChosenSpells, args: CastArgs): Rule {
  yield* creatures(args.targets)
  const group = args.helpers.length > 0
  yield* title(`${caster.name} ${args.declare ? 'begins' : 'casts'} ${spell.name}`, caster.id, { group })
  const casting = yield* plan(args)
  const outcomes = yield* outcomesOf(casting, args)
  if (outcomes) yield* checkEntry(outcomes)
  yield* checkCast(casting)
  yield* say(spellSummary(spell), { who: caster.id })
  if (args.spell) yield* remember(caster, { ...spell, ...(outcomes && { aim: aimOf(outcomes) }) })
  if (entry && JSON.stringify(entry) !== JSON.stringify(knownSpell(yield* now(), entry.name)))
    yield* keepCopy(entry.name, entry)
  const seconds = yield* timeToCast(casting)
  if (seconds > 0) yield* outsideOdds('The spell', beginCasting(casting, args, seconds))
  else if (args.declare) yield* declare(casting, yield* pinned(casting, args))
  else yield* outsideOdds('The spell', complete(casting, args))
}

function summarise(args: CastArgs, start: Context): OddsSummary {
  const { result: casting, after } = dryRun(start, plan(args))
  const summary = summariseCast(after, casting)
  const { notes } = summary
  const seconds = dryRun(after, timeToCast(casting)).result
  const displaced =
    casting.spells[0].hold === 'concentration' && concentrationOf(after.world, casting.caster.id)
  if (displaced) notes.unshift(`This ends Concentration on ${displaced.label}.`)
  if (seconds > 0) notes.push(`Casting takes ${durationText(seconds)}; it is paid for and rolled at the end.`)
  const outcomes = dryRun(after, outcomesOf(casting, args)).result
  return outcomes ? spellForecast(after, outcomes, 1 - summary.lost, summary) : summary
}

export const castCommand = command(
  'cast',
  castArgs.shape,
  function* (given): Rule {
    const args = yield* inFull(given)
    const choice = yield* chosenSpells(args)
    yield* goesUnseen(choice) ? secretly(cast(choice, args)) : cast(choice, args)
  },
  (args, _, start) => summarise(dryRun(start, inFull(args)).result, start),
)

export const finishCasting: TriggerRule<TriggerOf<'finish-casting'>> = {
  *run(args): Rule {
    yield* args.declare ? declare(yield* chosenSpells(args), args) : completeLater(args, { late: true })
  },
}

export const releaseSpell: TriggerRule<TriggerOf<'release-spell'>, Sheet> = {
  run: (args) => completeLater(args, {}),
  lapsed({ who }, world) {
    const [caster] = findCreatures(world, who)
    return !caster || whySenseless(world, caster) !== undefined
  },
}
