/** The GM calls for a skill or ability check, in either rule set. */
import { z } from 'zod'
import { name, sum, targets, who, type Part } from '../core/basics/values'
import { capitalised, itemised, numeral, percent, signed } from '../core/basics/words'
import { isKnown } from '../core/engine/audience'
import { say, title, verdict } from '../core/engine/narrate'
import type { OddsSummary } from '../core/engine/odds-summary'
import type { RollRequest } from '../core/engine/requests'
import {
  context,
  forbid,
  mark,
  now,
  outsideOdds,
  refuse,
  secretly,
  type Context,
  type Rule,
} from '../core/engine/rule'
import { among, inFull, phrase, type Phrase } from '../core/journal/phrase'
import type { Creature } from '../core/world/world'
import { creature, creatures } from '../creatures/creatures'
import { namesOf, soleOf, theyDo } from '../creatures/names'
import type { Roll } from '../dice/roll'
import { endOn } from '../effects/endings'
import { dryRun } from '../odds/dry-run'
import { chanceOf, enumerate } from '../odds/enumerate'
import { remindOf } from '../resolver/wards'
import { checkNamed, type Check } from './check-names'

/** A rule set adds whatever else its checks take. */
export const checkArgs = z.object({
  targets: targets.min(1),
  skill: name,
  dc: z.int().min(-100).max(200).optional(),
  against: z.strictObject({ who, skill: name.optional() }).optional(),
  bonus: z.int().min(-100).max(100).optional(),
})
type CheckArgs = z.infer<typeof checkArgs> & { take?: number; advantage?: number; proficient?: boolean }

/** How a creature stands to make a check. */
export interface Footing {
  parts: Part[]
  /** What bears on it and is not counted. */
  notes: string[]
  /** Why it cannot try, completing "Ana is …". */
  unable?: string
}

type Asked = Pick<RollRequest, 'purpose' | 'label' | 'parts' | 'dc' | 'bands'>

export interface Checks {
  all: readonly Check[]
  footing(who: string, check: Check, proficient?: boolean): Rule<Footing>
  roll(who: string, check: Check, asked: Asked, advantage?: number): Rule<Roll>
}

interface CalledCheck {
  checks: Checks
  args: CheckArgs
  check: Check
  makers: Creature[]
  opponent: { subject: Creature; check: Check } | null
}

interface Attempt {
  subject: Creature
  /** Null for one who could not try. */
  total: number | null
}

const EVERY_FACE = Array.from({ length: 19 }, (_, index) => index + 2)

function* plan(checks: Checks, args: CheckArgs): Rule<CalledCheck> {
  const check = { ...(yield* checkNamed(checks.all, args.skill)), dc: args.dc }
  const makers = yield* creatures(args.targets)
  if (!args.against) return { checks, args, check, makers, opponent: null }
  if (args.dc !== undefined) yield* refuse('bad-input', 'Give a DC or an opponent, not both.')
  const subject = yield* creature(args.against.who)
  if (makers.includes(subject))
    yield* refuse('bad-input', `${subject.name} cannot be on both sides of a check.`)
  const theirs = yield* checkNamed(checks.all, args.against.skill ?? check.opposedBy ?? check.label)
  return { checks, args, check, makers, opponent: { subject, check: theirs } }
}

function* afterCheck(who: string, { notes }: Footing): Rule {
  for (const note of notes) yield* say(note, { who, tone: 'warn', audience: 'gm' })
  yield* remindOf(who, 'check')
  yield* endOn('check', who)
}

/** An opponent's total must be beaten. */
function* difficulty({ checks, args, opponent }: CalledCheck): Rule<Part[] | undefined> {
  if (!opponent) return args.dc === undefined ? undefined : [{ label: 'set by the GM', amount: args.dc }]
  const { subject, check } = opponent
  const footing = yield* checks.footing(subject.id, check)
  const asked = { purpose: 'opposing check', label: check.label, parts: footing.parts, bands: EVERY_FACE }
  const { total } = yield* checks.roll(subject.id, check, asked)
  yield* afterCheck(subject.id, footing)
  return [
    { label: check.label, amount: total },
    { label: 'to beat it', amount: 1 },
  ]
}

function* footingOf({ checks, args, check }: CalledCheck, who: string): Rule<Footing> {
  const { parts, notes, unable } = yield* checks.footing(who, check, args.proficient)
  const bonus = args.bonus ? [{ label: 'GM’s bonus', amount: args.bonus }] : []
  return { parts: [...parts, ...bonus], notes, ...(!(yield* context()).override && { unable }) }
}

function* attempt(called: CalledCheck, subject: Creature, dc: Part[] | undefined): Rule<Attempt> {
  const { checks, args, check } = called
  const who = subject.id
  const footing = yield* footingOf(called, who)
  const { parts, unable } = footing
  if (unable) {
    yield* say(`${subject.name} is ${unable}`, { who, ruling: 'checks' })
    return { subject, total: null }
  }
  const asked = { purpose: 'check', label: check.label, parts, bands: [], ...(dc && { dc }) }
  const total = args.take
    ? args.take + sum(parts)
    : (yield* checks.roll(who, check, asked, args.advantage)).total
  if (args.take) {
    const working = itemised([{ label: 'taking', amount: args.take }, ...parts])
    yield* say(`${check.label} ${numeral(total)}${dc ? ` against DC ${sum(dc)}` : ''}: ${working}`, { who })
  }
  yield* afterCheck(who, footing)
  return { subject, total }
}

const passes = ({ total }: Attempt, dc: Part[]): boolean => total !== null && total >= sum(dc)

function whoPassed(makers: Creature[], passed: Creature[]): Phrase {
  return among(makers, (seen) => {
    const [good, bad] = [
      seen.filter((one) => passed.includes(one)),
      seen.filter((one) => !passed.includes(one)),
    ]
    if (seen.length === 1) return good.length > 0 ? 'Passed' : 'Failed'
    if (good.length === 0 || bad.length === 0) return good.length > 0 ? 'All pass' : 'All fail'
    return `${inFull(namesOf(good))} ${good.length > 1 ? 'pass' : 'passes'}; ${inFull(namesOf(bad))} ${bad.length > 1 ? 'fail' : 'fails'}`
  })
}

/** With no DC: the totals, highest first. An NPC's are the GM's, so they count only where no character tried. */
function* tellTotals(attempts: Attempt[]): Rule {
  const made = attempts
    .filter(({ total }) => total !== null)
    .toSorted((a, b) => (b.total ?? 0) - (a.total ?? 0))
  const totals = new Map(made.map(({ subject, total }) => [subject, total ?? 0]))
  const inWords = (some: Creature[]): string =>
    some
      .map((one) => `${attempts.length > 1 ? `${one.name} ` : ''}${numeral(totals.get(one) ?? 0)}`)
      .join(', ')
  const all = [...totals.keys()]
  const party = among(
    all.filter(({ kind }) => kind === 'pc'),
    inWords,
  )
  if (party.mentions.length > 0) yield* verdict(party, 'plain')
  if (party.mentions.length < all.length) yield* secretly(verdict(inWords(all), 'plain'))
}

function* resolve(called: CalledCheck): Rule {
  const { makers } = called
  const dc = yield* difficulty(called)
  const attempts: Attempt[] = []
  for (const subject of makers) attempts.push(yield* attempt(called, subject, dc))
  if (!dc) return yield* tellTotals(attempts)
  const passed = attempts.filter((one) => passes(one, dc)).map(({ subject }) => subject)
  // Only the last verdict is shown. These are for whoever asks who failed, as a surprise round does.
  if (makers.length > 1)
    for (const one of makers)
      yield* verdict(whoPassed([one], passed), passed.includes(one) ? 'good' : 'bad', one.id)
  // The players see its colour, so the hidden do not count in that.
  const world = yield* now()
  const seen = makers.filter((one) => isKnown(world, one))
  const results = (seen.length > 0 ? seen : makers).map((one) => passed.includes(one))
  const tone = !results.includes(false) ? 'good' : results.includes(true) ? 'warn' : 'bad'
  yield* verdict(whoPassed(makers, passed), tone, soleOf(makers))
}

/** With a hidden opponent, the whole of it is secret. */
export function* callForCheck(checks: Checks, args: CheckArgs): Rule {
  const called = yield* plan(checks, args)
  const { check, makers, opponent } = called
  const made = phrase`${theyDo(makers, 'makes', 'make')} ${/^[AEIO]/.test(check.label) ? 'an' : 'a'} ${check.label} check`
  yield* title(
    opponent ? phrase`${made} against ${opponent.subject}’s ${opponent.check.label}` : made,
    soleOf(makers),
  )
  const reasons: string[] = []
  for (const { id, name } of makers) {
    const { unable } = yield* checks.footing(id, check)
    if (unable) reasons.push(`${name} is ${unable}.`)
  }
  if (reasons.length === makers.length) yield* forbid('cannot-act', reasons.slice(0, 3).join(' '))
  const unable = opponent && (yield* checks.footing(opponent.subject.id, opponent.check)).unable
  if (unable) yield* forbid('cannot-act', `${opponent.subject.name} is ${unable}.`)
  yield* outsideOdds('', resolve(called))
}

/** Each one's chance is their own, so each is enumerated by itself. */
export function summariseCheck(checks: Checks, args: CheckArgs, start: Context): OddsSummary {
  const { result: called } = dryRun(start, plan(checks, args))
  const { check, makers, opponent } = called
  const judged = args.dc !== undefined || opponent !== null
  const each = makers.map((subject) => {
    function* alone(): Rule {
      const dc = yield* difficulty(called)
      if (dc && passes(yield* attempt(called, subject, dc), dc)) yield* mark('passed')
    }
    const { parts, notes, unable } = dryRun(start, footingOf(called, subject.id)).result
    const chance = chanceOf(enumerate(start, alone), 'passed')
    const words = unable
      ? capitalised(unable)
      : `${signed(sum(parts))}${judged ? `, ${percent(chance)}` : ''}${parts.length > 0 ? ` (${itemised(parts)})` : ''}`
    return { subject, chance, words, notes }
  })
  const theirs = opponent && dryRun(start, checks.footing(opponent.subject.id, opponent.check)).result
  const against = theirs
    ? ` against ${opponent.subject.name}’s ${opponent.check.label} ${signed(sum(theirs.parts))}`
    : judged
      ? ` against DC ${args.dc}`
      : ''
  const passing = each.reduce((total, { chance }) => total + chance, 0)
  const likely =
    judged && each.length > 1 ? ` · about ${Number(passing.toFixed(1))} of ${each.length} pass` : ''
  const named = (some: { subject: Creature }[]): string => inFull(namesOf(some.map(({ subject }) => subject)))
  const noted = [...each, ...(theirs ? [{ ...opponent, ...theirs }] : [])].flatMap(({ subject, notes }) =>
    notes.map((note) => ({ subject, note })),
  )
  return {
    summary: `${check.label}${args.take ? `, taking ${args.take},` : ''}${against}${likely}`.replace(
      /,$/,
      '',
    ),
    details: [...Map.groupBy(each, ({ words }) => words)].map(([words, some]) => `${named(some)} · ${words}`),
    bars: judged
      ? [
          { label: 'passes', chance: passing / each.length, tone: 'good' },
          { label: 'fails', chance: 1 - passing / each.length, tone: 'bad' },
        ]
      : [],
    notes: [...Map.groupBy(noted, ({ note }) => note)].map(([note, some]) => `${named(some)}: ${note}`),
  }
}
