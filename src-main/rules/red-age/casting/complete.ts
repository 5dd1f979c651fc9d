/** The end of a casting: it is paid for and rolled, and the spell takes hold. */
import { phrase } from '../../core/journal/phrase'
import { now, secretly, type Rule } from '../../core/engine/rule'
import { say } from '../../core/engine/narrate'
import { listed } from '../../core/basics/words'
import { creatures } from '../../creatures/creatures'
import { namesOf } from '../../creatures/names'
import { entryOf } from '../../spells/cast-args'
import { rollDuration } from '../../time/duration'
import { effectiveLevel } from '../character/totals'
import { chosenSpells, goesUnseen, plan, stillThere, type CastArgs } from './cast-args'
import { lessened, type Countered } from './extent'
import { endConcentration, releaseHold } from './held-spells'
import { invoke, type Result } from './invocation'
import { landAndRecord, type Landed } from './landing'
import type { Landing } from './landing-record'
import { WARPS } from './overcasting'
import { castOf } from './own-spell'
import type { Casting } from './plan'
import { tellVerdict } from './verdict'

function* landingOf(casting: Casting, args: CastArgs, { severity, warped }: Result): Rule<Landing> {
  const { caster } = casting
  const [{ name, power, hold, lasts }, ...senses] = casting.spells
  const entry = entryOf(yield* now(), args)
  const aimedAt = yield* creatures(args.targets)
  const targets = aimedAt.map(({ id }) => id)
  const cast = entry && (yield* castOf(caster, entry, power, args, targets))
  const woven = senses.length > 0 ? `Senses woven in: ${listed(senses.map((sense) => sense.name))}.` : ''
  if (aimedAt.length > 0) yield* say(phrase`On ${namesOf(aimedAt)}`, { who: caster.id })
  if (woven) yield* say(woven, { who: caster.id, ruling: 'dormant' })
  return {
    who: caster.id,
    name,
    power,
    hold,
    lasts:
      lasts === null ? null : yield* rollDuration(lasts, caster.id, effectiveLevel(yield* now(), caster)),
    targets: cast?.targets ?? targets,
    trigger: args.trigger,
    endsWhen: args.endsWhen,
    note: [warped && severity && `Warped: ${WARPS[severity]}.`, woven].filter(Boolean).join(' '),
    ...(cast && { cast }),
  }
}

interface Manner {
  /** It ends a long casting, perhaps in the entry of some other action. */
  late?: boolean
  countered?: Countered
}

export function* complete(casting: Casting, args: CastArgs, { late, countered }: Manner = {}): Rule {
  const { caster, spells } = casting
  const secret = goesUnseen(casting)
  function* takeEffect(result: Result): Rule<Landed | null> {
    if (countered?.extent === 'cancelled') return null
    const whole = yield* landingOf(casting, args, result)
    const spell = countered ? lessened(whole, countered) : whole
    if (!spell) return null
    if (spell.hold === 'concentration')
      yield* endConcentration(caster.id, secret ? '' : `Concentration moves to ${spell.name}`)
    const landing = landAndRecord(spell, secret)
    const landed = yield* secret ? secretly(landing, { effects: true }) : landing
    if (result.severity === 'terminal') for (const one of landed.effects) yield* releaseHold(one)
    return landed
  }
  const { effect: landed, payments } = yield* invoke(casting, takeEffect)
  // A refused bargain can make the price Terminal after the spell is cast.
  if (payments[0]?.price === 'terminal') for (const one of landed?.effects ?? []) yield* releaseHold(one)
  const finished = { text: `${caster.name} finishes casting ${spells[0].name}`, tone: 'good' } as const
  yield* tellVerdict(caster.id, payments, late ? finished : undefined, landed?.held)
}

/** Completes a casting that has waited, with whoever is still there. */
export function* completeLater(begun: CastArgs, manner: Manner): Rule {
  function* finish(): Rule {
    const args = yield* stillThere(begun)
    yield* complete(yield* plan(args), args, manner)
  }
  yield* goesUnseen(yield* chosenSpells(begun)) ? secretly(finish()) : finish()
}
