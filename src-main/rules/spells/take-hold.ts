/** A spell that works, on each of its targets: immunity, a touch attack, spell resistance, the save, the outcome. */
import { among, inFull, type Phrase } from '../core/journal/phrase'
import { now, type Rule } from '../core/engine/rule'
import { say } from '../core/engine/narrate'
import type { Creature, Effect } from '../core/world/world'
import { beginEffect } from '../effects/effects'
import { namesOf } from '../creatures/names'
import { diceOf, rollAltered } from './amounts'
import type { BaseGame } from './base-game'
import { defend, FATES, shareOf, timesOf, volleysOf, type Fate, type Struck } from './defences'
import { beginKept, planOf } from './lingering'
import { amountOf, applyOutcome, isLasting, spanOf, type Resolving } from './outcomes'
import { chosenOutcomes, reachAll, type Reach } from './reach'
import type { SpellCast } from './spell-cast'

interface Result {
  target: Creature
  fate: Fate | 'unaffected'
}

export interface TakenHold {
  results: Result[]
  /** All that it began. */
  effects: Effect[]
  /** What each outcome's dice came to, where all the targets share them. */
  amounts: Resolving['amounts']
}

function isAimed({ spell }: SpellCast): boolean {
  return spell.attack !== undefined || spell.missiles !== undefined
}

/** The pool of Hit Dice goes to the weakest first. */
function* withinPool(cast: SpellCast, reaches: Reach[]): Rule<Reach[]> {
  const { hdPool } = cast.spell
  if (hdPool === undefined || reaches.every(({ unaffected }) => unaffected)) return reaches
  const pool = yield* rollAltered(cast, diceOf(cast, hdPool), 'spell pool', 'Hit Dice affected')
  return reaches.map((reach) =>
    reach.poolNeeded > pool ? { ...reach, unaffected: 'beyond the spell’s Hit Dice' } : reach,
  )
}

/** Area damage is rolled before anyone saves. */
function* rollAreaDamage(resolving: Resolving, reaches: Reach[]): Rule {
  if (isAimed(resolving.cast)) return
  for (const { outcomes } of reaches.filter(({ unaffected }) => !unaffected))
    for (const one of outcomes)
      if (one.kind === 'damage' && one.onSave !== 'only' && !one.secondSave) yield* amountOf(resolving, one)
}

function* strike(resolving: Resolving, reach: Reach): Rule<Result['fate']> {
  const { game, cast } = resolving
  const { target, outcomes, unaffected, willing } = reach
  const who = target.id
  if (unaffected) {
    yield* say(`${target.name} is unaffected: ${unaffected}`, { who })
    return 'unaffected'
  }
  let furthest: Fate = 'missed'
  for (let volley = 0; volley < volleysOf(cast, reach).volleys && furthest !== 'resisted'; volley++) {
    const { fate, critical }: Struck = yield* defend(game, cast, reach, furthest !== 'missed')
    if (FATES.indexOf(fate) > FATES.indexOf(furthest)) furthest = fate
    for (const one of outcomes) {
      const share = shareOf(cast, one, fate)
      const times = isAimed(cast) && one.kind === 'damage' ? timesOf(cast, reach, one, critical) : undefined
      if (share > 0) yield* applyOutcome(resolving, one, { who, share, willing, times })
    }
  }
  return furthest
}

/** The timer of what the outcomes do not time. A thing that is created stays, whoever it catches. */
function* runTimer(resolving: Resolving, results: Result[]): Rule {
  const { cast } = resolving
  const { spell } = cast
  const outcomes = chosenOutcomes(cast)
  const timed = outcomes.some((one) => (isLasting(one) ? !one.lasts : 'repeats' in one && one.repeats))
  const stays = spell.targets === 'none' || (spell.targets === 'area' && spell.subschool === 'creation')
  const held = results.filter(({ fate }) => fate === 'fails').map(({ target }) => target.id)
  const targets = outcomes.every(({ kind }) => kind === 'ends-conditions') ? held : []
  const goesOnAlone = !timed && outcomes.some(({ kind }) => kind !== 'ends-conditions')
  const alone = results.length === 0 || stays || goesOnAlone
  if (targets.length === 0 && !alone) return
  const span = yield* spanOf(resolving)
  const goesOn = cast.seconds === null || spell.duration === 'concentration' || (span.until && targets.length)
  if (span.seconds || goesOn) resolving.effects.push(yield* beginEffect({ ...planOf(cast, span), targets }))
}

function* leaveToGm({ spell, who, choice }: SpellCast, applied: boolean): Rule {
  const words = applied
    ? spell.byHand && `Left to the GM: ${spell.byHand}`
    : `${choice ? `${choice}. ` : ''}${spell.summary} The rest is the GM’s.`.trim()
  if (words) yield* say(words, { who, tone: 'warn', audience: 'gm' })
}

/** With `timer` false, the caller keeps the spell's time itself. */
export function* takeHold(game: BaseGame, cast: SpellCast, { timer = true } = {}): Rule<TakenHold> {
  const resolving: Resolving = { game, cast, amounts: new Map(), spans: new Map(), kept: [], effects: [] }
  const reaches = yield* withinPool(cast, yield* reachAll(game, cast))
  yield* rollAreaDamage(resolving, reaches)
  const results: Result[] = []
  for (const reach of reaches) results.push({ target: reach.target, fate: yield* strike(resolving, reach) })
  const outcomes = chosenOutcomes(cast)
  const onCaster = outcomes.filter(({ on }) => on === 'caster')
  const caught = results.length === 0 || results.some(({ fate }) => fate === 'fails')
  if (caught && (yield* now()).creatures.some(({ id }) => id === cast.who))
    for (const one of onCaster)
      yield* applyOutcome(resolving, one, { who: cast.who, share: 1, willing: true })
  resolving.effects.push(...(yield* beginKept(cast, resolving.kept)))
  if (timer) yield* runTimer(resolving, results)
  const partly = cast.spell.onSave !== 'negates' && results.some(({ fate }) => fate === 'saves')
  if (caught || partly) yield* leaveToGm(cast, outcomes.length > 0 && results.length + onCaster.length > 0)
  return { results, effects: resolving.effects, amounts: resolving.amounts }
}

const ESCAPES: Partial<Record<Result['fate'], [one: string, many: string]>> = {
  unaffected: ['is unaffected', 'are unaffected'],
  missed: ['is missed', 'are missed'],
  resisted: ['resists', 'resist'],
  saves: ['saves', 'save'],
  'fails-first': ['makes the second save', 'make the second save'],
}

/** For a verdict: "Works; Bandit 1, 2 save; Ogre resists". Those whom it took in full go unnamed. */
export function withEscapes(lead: string, { results }: TakenHold): Phrase {
  const escaped = results.filter(({ fate }) => fate !== 'fails')
  const { mentions, wording } = among(
    escaped.map(({ target }) => target),
    (seen) => {
      const clauses = Object.entries(ESCAPES).flatMap(([way, [one, many]]) => {
        const some = escaped.filter(({ target, fate }) => fate === way && seen.includes(target))
        const names = inFull(namesOf(some.map(({ target }) => target)))
        return some.length > 0 ? `${names} ${some.length > 1 ? many : one}` : []
      })
      return [lead, ...clauses].join('; ')
    },
  )
  return { mentions, wording: (known) => wording(known) ?? lead }
}
