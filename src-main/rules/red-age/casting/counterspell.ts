import { z } from 'zod'
import { isKnown } from '../../core/engine/audience'
import { command } from '../../core/engine/command'
import { LIMITS } from '../../core/basics/limits'
import {
  outsideOdds,
  choose,
  emit,
  forbid,
  mark,
  now,
  refuse,
  secretly,
  type Rule,
} from '../../core/engine/rule'
import { forGm } from '../../core/journal/phrase'
import { setting } from '../../core/world/rulings'
import { say, title } from '../../core/engine/narrate'
import { playedAs } from '../../core/engine/taken'
import { name, sum, targets, who, type Part } from '../../core/basics/values'
import { itemised, percent, sameName } from '../../core/basics/words'
import { d } from '../../core/basics/dice'
import { roll } from '../../dice/roll'
import { chanceOf, enumerate } from '../../odds/enumerate'
import { runningFight } from '../../time/moment'
import { need } from '../../creatures/fields'
import { check } from '../character/checks'
import { invoke } from './invocation'
import { power } from '../character/mana'
import { dryRun } from '../../odds/dry-run'
import { summariseCast } from './cast-odds'
import { TURN } from '../settings'
import { character } from '../character/sheet'
import { castingSeconds, knownSpell, learn, spellToCast, takeDetails, type CastableSpell } from './spellbook'
import { effectiveLevel } from '../character/totals'
import { completeLater } from './complete'
import { extent, EXTENTS, settleExtent, tellExtent, type Countered, type Extent } from './extent'
import { noteCancelled, takeIncoming, type Incoming } from './incoming'
import { aheadOf, takeBack } from './take-back'
import type { LastCast } from './landing-record'
import { tellVerdict } from './verdict'
import { checkCast, castOptions, planCast, type Casting } from './plan'

const counterArgs = z.object({
  who,
  spell: name.optional(),
  power: power.optional(),
  ...castOptions.shape,
  /** The other caster, whose level is used unless `incomingLevel` is given. */
  against: who.optional(),
  incomingSpell: name.optional(),
  incomingPower: power,
  incomingLevel: z.int().min(0).max(LIMITS.level).optional(),
  /** The GM's word on how complete it is; asked for if left out. */
  extent: extent.optional(),
  /** Whom it spares or weakens the spell for, and whom one that it turns aside strikes; asked for if left out. */
  protects: targets.optional(),
  strikes: targets.optional(),
})
type CounterArgs = z.infer<typeof counterArgs>

interface Counter {
  casting: Casting
  /** Left out for a spell that was never entered. */
  incoming: Incoming | undefined
  /** Null when the counterspell is strong enough to need no roll. */
  contest: { own: Part[]; rival: string | null; theirs: Part[] } | null
}

function strength(level: number, spellPower: number): Part[] {
  return [
    { label: 'caster level', amount: level },
    { label: 'Power bonus', amount: 2 * spellPower },
  ]
}

function* rivalLevel({ incomingLevel, incomingPower }: CounterArgs, against: string | null): Rule<number> {
  if (incomingLevel !== undefined) return incomingLevel
  if (!against)
    return yield* refuse(
      'no-level',
      'The incoming spell is the stronger: name its caster or give their caster level.',
    )
  yield* need(against, 'casterLevel', Math.max(1, 2 * incomingPower - 1))
  return effectiveLevel(yield* now(), yield* character(against))
}

/** The command as it stands against the spell that it answers. */
interface Aimed {
  args: CounterArgs
  spell: CastableSpell
  incoming: Incoming | undefined
}

function* aim(given: CounterArgs): Rule<Aimed> {
  const caster = yield* character(given.who)
  const details = given.spell ? yield* takeDetails(caster, given.spell, given) : given
  const spell = yield* spellToCast(caster, given.spell, details)
  const { incoming, power } = yield* takeIncoming({
    counterer: caster.id,
    caster: given.against ? (yield* character(given.against)).id : null,
    name: given.incomingSpell,
    power: given.incomingPower,
  })
  const renamed = incoming && given.incomingSpell && !sameName(given.incomingSpell, incoming.spell.name)
  const settled = {
    power: spell.power,
    incomingPower: power,
    ...(incoming && given.against && { against: incoming.spell.who }),
    ...(renamed && { incomingSpell: incoming.spell.name || undefined }),
  }
  yield* playedAs(settled)
  return { args: { ...given, ...settled }, spell, incoming }
}

function lastCastOf(incoming: Incoming | undefined): LastCast | undefined {
  return incoming && 'lastCast' in incoming ? incoming.lastCast : undefined
}

function plan(aimed: Aimed): Rule<Counter> {
  return aheadOf(lastCastOf(aimed.incoming), planCounter(aimed))
}

function* planCounter({ args, spell, incoming }: Aimed): Rule<Counter> {
  const caster = yield* character(args.who)
  const against = args.against ? (yield* character(args.against)).id : null
  const rival = against ?? (args.incomingLevel === undefined ? (incoming?.spell.who ?? null) : null)
  const casting = yield* planCast(caster.id, [{ ...spell, castingTime: 'reaction' }], args)
  if (spell.power >= args.incomingPower) return { casting, incoming, contest: null }
  const own = strength(effectiveLevel(yield* now(), casting.caster), spell.power)
  return {
    casting,
    incoming,
    contest: { own, rival, theirs: strength(yield* rivalLevel(args, rival), args.incomingPower) },
  }
}

const EVERY_FACE = Array.from({ length: 20 }, (_, index) => index + 1)

function prevails(planned: Counter): Rule<boolean> {
  return aheadOf(lastCastOf(planned.incoming), contend(planned))
}

function* contend({ casting, contest }: Counter): Rule<boolean> {
  if (contest) {
    const { total } = yield* check({
      who: casting.caster.id,
      purpose: 'counterspell',
      label: 'Counterspell',
      parts: contest.own,
      bands: EVERY_FACE,
    })
    const asked = {
      purpose: 'incoming spell',
      label: 'Incoming spell',
      parts: contest.theirs,
      dc: [{ label: 'the counterspell', amount: total }],
      ruling: 'counterspell' as const,
    }
    const incoming = yield* contest.rival
      ? check({ ...asked, who: contest.rival })
      : secretly(roll({ ...asked, who: null, dice: d(20) }))
    if (incoming.passed) return false
  } else yield* say('Its Power is enough: no roll is needed', { who: casting.caster.id })
  yield* mark('countered')
  return true
}

function* extentOf(who: string, args: CounterArgs): Rule<Extent> {
  const options = extent.options.map((value) => ({ value, label: EXTENTS[value] }))
  const question = { who, purpose: 'extent', label: 'How completely is the spell countered?' }
  return (
    args.extent ?? extent.parse(yield* choose(question, { type: 'one', options, suggested: 'cancelled' }))
  )
}

/** A declared spell goes off now, countered or not. */
function* answer(incoming: Incoming, countered: Countered | undefined): Rule {
  if (countered) yield* tellExtent(countered)
  if ('declared' in incoming) {
    const { followUp, declared } = incoming
    yield* emit({ type: 'follow-up-closed', id: followUp.id })
    const release = completeLater(declared, { countered })
    yield* followUp.audience === 'gm' ? secretly(release, { effects: true }) : release
  } else if (countered) {
    const undoing = takeBack(incoming.lastCast, countered)
    yield* incoming.lastCast.secret ? secretly(undoing, { effects: true }) : undoing
  }
}

/** A spell that was never entered is told from its caster's next only by the turns of a fight. */
function* rememberCancelled(incoming: Incoming | undefined, args: CounterArgs): Rule {
  if (incoming) return yield* noteCancelled(incoming.spell, lastCastOf(incoming)?.answerBy)
  if (!args.against || !runningFight(yield* now())) return
  const { id } = yield* character(args.against)
  yield* noteCancelled({ who: id, name: args.incomingSpell ?? '', power: args.incomingPower, landed: true })
}

function* counter(planned: Counter, args: CounterArgs): Rule {
  const { casting, incoming } = planned
  const { id } = casting.caster
  const { effect: how, payments } = yield* invoke(casting, function* (): Rule<Extent | null> {
    return (yield* prevails(planned)) ? yield* extentOf(id, args) : null
  })
  if (incoming)
    yield* answer(
      incoming,
      how ? yield* settleExtent(casting.caster, how, incoming.spell.targets, args) : undefined,
    )
  if (how === 'cancelled') yield* rememberCancelled(incoming, args)
  yield* tellVerdict(
    id,
    payments,
    how ? { text: `Countered. ${EXTENTS[how]}`, tone: 'good' } : { text: 'Not countered', tone: 'bad' },
  )
}

/** The spell was cast in secret, or by somebody hidden. */
function* isUnseen({ args, incoming }: Aimed): Rule<boolean> {
  const rival = incoming?.spell.who ?? args.against
  if (rival && !isKnown(yield* now(), yield* character(rival))) return true
  if (!incoming) return false
  return 'followUp' in incoming ? incoming.followUp.audience === 'gm' : incoming.lastCast.secret === true
}

function answers({ incoming }: Counter): string {
  if (!incoming) return 'That spell has not been entered, so what is left of it is yours to apply.'
  return incoming.spell.landed
    ? 'That spell has taken hold: what the counterspell stops is taken back.'
    : 'That spell is waiting: whatever is left of it takes hold next.'
}

export const counterspell = command(
  'counterspell',
  counterArgs.shape,
  function* (given): Rule {
    const aimed = yield* aim(given)
    const { args, spell } = aimed
    const caster = yield* character(args.who)
    const heading = (what: string): string => `${caster.name} counters ${what} with ${spell.name}`
    const whole = heading(args.incomingSpell ?? `a Power ${args.incomingPower} spell`)
    const words = (yield* isUnseen(aimed)) ? forGm(whole, heading('a spell')) : whole
    yield* title(words, caster.id, { group: args.helpers.length > 0 })
    const planned = yield* plan(aimed)
    yield* aheadOf(lastCastOf(planned.incoming), checkCast(planned.casting))
    if (spell.power < 1) yield* forbid('too-weak', 'A counterspell needs Power 1 or more.')
    if ((yield* castingSeconds(caster, spell)) > setting(yield* now(), TURN))
      yield* forbid('too-slow', `${spell.name} takes more than an action, so it cannot counter.`)
    if (args.spell && (knownSpell(caster, spell.name)?.power ?? null) === null) yield* learn(caster.id, spell)
    yield* outsideOdds('The counterspell', counter(planned, args))
  },
  (args, _, start) => {
    const { result: planned, after } = dryRun(start, plan(dryRun(start, aim(args)).result))
    const { summary, details, bars, notes, lost, advice, ways } = summariseCast(after, planned.casting)
    const chance =
      (1 - lost) *
      chanceOf(
        enumerate(after, () => prevails(planned)),
        'countered',
      )
    const { contest } = planned
    const duel = contest
      ? `d20 + ${sum(contest.own)} (${itemised(contest.own)}) must beat d20 + ${sum(contest.theirs)} (${itemised(contest.theirs)})`
      : 'Its Power is enough: no roll is needed'
    const risks = bars
      .filter((bar) => bar.tone !== 'good' && bar.chance > 0)
      .map((bar) => `${percent(bar.chance)} ${bar.label}`)
    return {
      summary,
      advice,
      ways,
      details: [duel, ...details],
      bars: [
        { label: 'countered', chance, tone: 'good' },
        { label: 'not countered', chance: 1 - chance, tone: 'bad' },
      ],
      notes: [
        answers(planned),
        ...(risks.length > 0 ? [`Risk to the caster: ${risks.join(' · ')}`] : []),
        ...notes,
      ],
    }
  },
)
