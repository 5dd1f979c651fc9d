import { z } from 'zod'
import { name, sum, targets, who, type Part, type Tone } from '../../core/basics/values'
import { itemised, listed } from '../../core/basics/words'
import { say, tally, title, verdict } from '../../core/engine/narrate'
import { forbid, mark, now, outsideOdds, refuse, type Rule } from '../../core/engine/rule'
import { settled } from '../../core/engine/settle'
import { playedAs } from '../../core/engine/taken'
import { joined, type Words } from '../../core/journal/phrase'
import { setting } from '../../core/world/rulings'
import type { World } from '../../core/world/world'
import { creatures } from '../../creatures/creatures'
import { need } from '../../creatures/fields'
import { effectsOfKind } from '../../effects/effects'
import { endOn } from '../../effects/endings'
import { exert } from '../../pathfinder/health/ferocity'
import { levelOf } from '../../pathfinder/sheet/sheet'
import { AVERAGE_SCORE } from '../../pathfinder/stats/abilities'
import { stoppedBy } from '../../pathfinder/stats/actions'
import { check } from '../../pathfinder/stats/checks'
import type { Delivered } from '../../resolver/deliver'
import { withResults } from '../../resolver/results'
import { aimOf, resolveArgs } from '../../spells/cast-args'
import { challenge, challengeBook, keepCopy } from '../../spells/known'
import type { SpellCast } from '../../spells/spell-cast'
import { takeEntry } from '../../spells/take-entry'
import { PROHIBITED } from '../../spells/verdict'
import { durationText, rollDuration, ROUND } from '../../time/duration'
import { runningFight } from '../../time/moment'
import { bmbOf, cannotCast, magicCheckParts, saveDc } from '../caster'
import { backlash, backlashTable, MISSES } from '../consequences/backlash'
import { riskRawRoot } from '../consequences/surge'
import { OVERREACH } from '../rulings'
import { character, type Character } from '../sheet'
import { concentrate, hardest } from '../source/concentration'
import { distractionBy, type Distraction } from '../source/distractions'
import { drawnDown, rawIn, setPool, sourceOf, spendOrder } from '../source/pool'
import { gainStrain, strainParts } from '../source/strain'
import type { Landing } from '../stored'
import { clearDoubling, costParts } from './cost'
import { aimEntry, castingSeconds } from './from-entry'
import { land } from './landing'
import { knownFeats } from './metamagic'
import { spellName, spellParts, type Spell } from './spell'
import { isGestured, isSpoken, spellFailure } from './spell-failure'
import { partsOf, recall, recallEntry, remember } from './spellbook'

export const castArgs = spellParts.partial().extend({
  ...resolveArgs.shape,
  who,
  spell: name.optional(),
  targets: targets.optional(),
  threatened: z.boolean().default(false),
  spend: spendOrder.default('oldest'),
  /** The GM's own figure, in place of the whole cost. */
  cost: z.int().min(0).max(1_000).optional(),
})
export type CastArgs = z.infer<typeof castArgs>

/** A cast as it stands before any die. */
export interface Casting {
  subject: Character
  spell: Spell
  price: Part[]
  cost: number
  parts: Part[]
  dc: Part[]
  /** How much of the cost is raw root. */
  raw: number
  /** Set when it is cast from its entry. */
  resolved?: SpellCast
}

export function* planCast(args: CastArgs): Rule<Casting> {
  const found = yield* character(args.who)
  const { id, name, level, sheet } = found
  const entry = yield* takeEntry(args)
  const recalled = yield* entry ? recallEntry(found, entry, args) : recall(found, args.spell ?? '', args)
  if (!recalled && args.resolve && args.spell)
    return yield* refuse('no-spell', `No spell is called "${args.spell}". Give it a level to cast it anyway.`)
  if (!recalled) return yield* refuse('no-level', `Give the spell’s level: ${name} has not cast it before.`)
  yield* title(`${name} casts ${spellName(recalled)}`, id)
  if (level === null) yield* need(id, 'level', 1)
  for (const key of ['int', 'con'] as const) if (sheet[key] === null) yield* need(id, key, AVERAGE_SCORE)
  const subject = yield* character(id)
  const world = yield* now()
  const spell = { ...recalled, metamagic: yield* knownFeats(recalled.metamagic) }
  const price =
    args.cost === undefined
      ? costParts(world, subject, spell)
      : [{ label: 'set by the GM', amount: args.cost }]
  const cost = sum(price)
  const dc = [{ label: 'base', amount: 12 }, { label: 'Source', amount: cost }, ...strainParts(subject)]
  const { pool } = subject.sheet
  const raw = rawIn(pool) && rawIn(pool) - rawIn(drawnDown(pool, cost, args.spend))
  const resolved = entry && (yield* aimEntry(subject, spell, entry, args))
  yield* playedAs({ ...partsOf(spell), resolve: !!entry, ...(resolved && aimOf(resolved)) })
  return { subject, spell, price, cost, parts: magicCheckParts(world, subject), dc, raw, resolved }
}

function* mayCast({ subject, spell, cost, parts, dc, resolved }: Casting): Rule {
  const world = yield* now()
  const { id, name } = subject
  const reasons = [
    ...cannotCast(world, subject),
    ...(isSpoken(spell) ? stoppedBy(world, id, 'verbal') : []),
    ...(isGestured(spell) ? stoppedBy(world, id, 'somatic') : []),
  ]
  if (reasons.length > 0)
    yield* forbid('cannot-cast', `${name} cannot cast this: ${listed([...new Set(reasons)]).toLowerCase()}.`)
  if (spell.prohibited && !spell.allowed)
    yield* forbid(
      'prohibited',
      `This kind of spell is prohibited: ${PROHIBITED[spell.prohibited].toLowerCase()}.`,
    )
  if (resolved) yield* challenge(resolved.spell, spell.allowed)
  if (cost > sourceOf(subject))
    yield* forbid('not-enough-source', `This takes ${cost} Source and ${name} holds ${sourceOf(subject)}.`)
  const needs = sum(dc) - sum(parts)
  if (needs > 20) yield* forbid('out-of-reach', `${name} would need ${needs} on a d20 to meet DC ${sum(dc)}.`)
}

function distractionOf(
  world: World,
  { subject, cost }: Casting,
  threatened: boolean,
): Distraction | undefined {
  const zones = effectsOfKind(world, subject.id, 'distracting').map(({ label, data, audience }) => ({
    cause: label.toLowerCase(),
    dc: [{ label: 'zone', amount: data.dc }],
    secret: audience === 'gm',
  }))
  return hardest<Distraction>([
    ...zones,
    ...(threatened ? [{ ...distractionBy('threatened', cost), ruling: 'threatened' as const }] : []),
  ])
}

function* record({ subject, spell, resolved }: Casting, { definition }: CastArgs): Rule {
  const aimed = resolved && { aim: aimOf(resolved) }
  yield* remember(subject, { ...spell, allowed: spell.prohibited !== null, ...aimed })
  if (resolved && definition) yield* keepCopy(definition.name, definition)
  yield* tally(subject.id, 'cast', spellName(spell))
}

function* pay({ subject, spell, price, cost, resolved }: Casting, args: CastArgs): Rule {
  const reckoning = price.length > 1 || args.cost !== undefined ? `: ${itemised(price)}` : ''
  const dc = resolved ? sum(resolved.dc) : saveDc(yield* now(), subject, spell.level + spell.heighten)
  yield* say(`Level ${spell.level} (save DC ${dc}) for ${cost} Source${reckoning}`, { who: subject.id })
  yield* setPool(subject, drawnDown(subject.sheet.pool, cost, args.spend))
  if (cost > 0) yield* clearDoubling(subject.id)
  yield* endOn('cast', subject.id)
}

function* aim({ subject, spell, resolved }: Casting, targets: string[]): Rule<Landing> {
  const { id } = subject
  const seconds = spell.duration === null ? null : yield* rollDuration(spell.duration, id, levelOf(subject))
  const extended = seconds && seconds * (spell.metamagic.includes('Extend') ? 2 : 1)
  const landing = { who: id, name: spellName(spell), targets, seconds: extended, delay: 0, notes: [] }
  if (!resolved) return landing
  const { who: _who, targets: aimed, ...numbers } = resolved
  const takes = castingSeconds(resolved, spell)
  const castingTime = runningFight(yield* now()) ? takes : 0
  if (takes > ROUND && !castingTime)
    yield* say(`The casting takes ${durationText(takes)}, which the clock has not counted`, {
      who: id,
      ruling: 'casting-time',
    })
  return {
    ...landing,
    targets: aimed,
    resolved: { ...numbers, ...(seconds !== null && { seconds }) },
    ...(castingTime > 0 && { castingTime }),
  }
}

function* magicCheck(casting: Casting, targets: string[]): Rule<[Words, Tone]> {
  const { subject, cost, parts, dc } = casting
  const { id } = subject
  const needs = sum(dc) - sum(parts)
  const bands = [2, ...MISSES.map((miss) => needs - miss + 1)]
  const { natural, margin, passed } = yield* check(id, {
    purpose: 'magic check',
    label: 'Magic check',
    parts,
    dc,
    bands,
  })
  const works = margin > -5
  const clean = passed && natural > 1
  yield* mark(clean ? 'clean' : works ? 'backlash' : 'fails')
  const table = backlashTable(cost, -margin)
  if (!clean) yield* mark(table)
  let held: Delivered | undefined
  function* outcome(): Rule {
    const overreach = cost > bmbOf(subject) && (setting(yield* now(), OVERREACH) === 'works' ? works : passed)
    if (!passed) yield* say(`Missed by ${-margin} with ${cost} Source: Table ${table}`, { who: id })
    if (overreach)
      yield* say('More Source than BMB: 1 strain', { who: id, ...(!passed && { ruling: OVERREACH.id }) })
    yield* gainStrain(id, Number(!passed) + Number(!works) + Number(overreach))
    const landing = works ? yield* aim(casting, targets) : null
    if (clean && landing) return void (held = yield* land(landing))
    if (passed) yield* say('A natural 1 always brings a mild backlash', { who: id, ruling: 'natural-1' })
    held = yield* backlash(id, table, landing)
  }
  yield* outsideOdds('what the spell does', settled(outcome()))
  if (!works) return ['Fails, with backlash', 'bad']
  const words = clean ? 'Works' : 'Works, with backlash'
  return [held ? withResults(words, held) : words, clean ? 'good' : 'warn']
}

export function* cast(args: CastArgs): Rule {
  const casting = yield* planCast(args)
  const { subject, spell, cost, raw } = casting
  const { id } = subject
  const targets = (yield* creatures(args.targets ?? [])).map((target) => target.id)
  if (!args.definition) yield* challengeBook(spell.name)
  yield* mayCast(casting)
  if (args.resolve && !casting.resolved)
    yield* say('This spell has no entry, so what it does is the GM’s', { who: id, audience: 'gm' })
  yield* outsideOdds('the record of it', record(casting, args))
  const distraction = distractionOf(yield* now(), casting, args.threatened)
  if (distraction && !(yield* concentrate(id, distraction))) return

  yield* outsideOdds('the cost', pay(casting, args))
  const spoiledBy = yield* spellFailure(id, spell)
  if (spoiledBy) yield* mark('spoiled')
  const [words, tone]: [Words, Tone] = spoiledBy
    ? [`Spoiled by ${spoiledBy}`, 'bad']
    : yield* magicCheck(casting, targets)
  const troubles: string[] = []
  function* rawRoot(): Rule {
    if (yield* riskRawRoot(id, raw)) troubles.push('the raw root surges')
  }
  if (raw > 0) yield* outsideOdds('raw root', settled(rawRoot()))
  yield* outsideOdds('', exert(id))
  if (sourceOf(yield* character(id)) < sourceOf(subject) - cost) troubles.push('the remaining Source is lost')
  yield* verdict(
    troubles.length > 0 ? joined([words, ...troubles], '; ') : words,
    troubles.length > 0 ? 'bad' : tone,
    id,
  )
}
