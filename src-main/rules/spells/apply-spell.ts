/** A spell that works: its outcomes, a timer for what they do not time, and a word on what is left to the GM. */
import { say } from '../core/engine/narrate'
import { now } from '../core/engine/rule'
import type { Rule } from '../core/engine/steps'
import { creatures } from '../creatures/creatures'
import { beginEffect, changeEffect } from '../effects/effects'
import { spanOf, UNTIL } from '../resolver/amounts'
import { deliver, tookHold, type Delivered } from '../resolver/deliver'
import type { Delivery } from '../resolver/delivery'
import { planOf } from '../resolver/lasting'
import { isLasting } from '../resolver/outcome'
import { deliveryFrom, keepResisted } from '../resolver/recurring'
import { failsByChance, remindOf } from '../resolver/wards'
import { isSpan, rollDuration } from '../time/duration'
import { attachLater, offerAgain, raiseZone } from './ongoing'
import { landingOf, type SpellCast } from './spell-cast'

/** A thing that is created stays, whoever it catches. */
function* runTimer({ spell, seconds }: SpellCast, delivered: Delivered): Rule {
  const { delivery, results } = delivered
  const { outcomes } = delivery
  const timed = outcomes.some((one) => (isLasting(one) ? !one.lasts : 'repeats' in one && one.repeats))
  const stays = spell.targets === 'none' || (spell.targets === 'area' && spell.subschool === 'creation')
  const held = results.filter(({ fate }) => fate === 'fails').map(({ target }) => target.id)
  const targets = outcomes.every(({ kind }) => kind === 'ends-conditions') ? held : []
  const goesOnAlone = !timed && outcomes.some(({ kind }) => kind !== 'ends-conditions')
  const alone = results.length === 0 || stays || goesOnAlone
  if (targets.length === 0 && !alone) return
  const span = yield* spanOf(delivered)
  const goesOn = seconds === null || spell.duration === 'concentration' || (span.until && targets.length)
  if (span.seconds || goesOn)
    delivered.effects.push(yield* beginEffect({ ...planOf(delivery, span), targets }))
}

/** Concentration ends with the caster's fall, or a rest. A spell with a `hold` has its own rule for that. */
function* restOnCaster({ spell, who, scale }: SpellCast, { effects }: Delivered): Rule {
  if (spell.duration !== 'concentration' || spell.hold) return
  const { afterConcentration: more = '' } = spell
  const outlasts = isSpan(more) ? yield* rollDuration(more, who, scale) : undefined
  for (const { id, until, endsOn = [] } of effects)
    if (until === UNTIL['concentration'])
      yield* changeEffect(id, { endsOn: [...endsOn, 'source-falls', 'rest'], ...(outlasts && { outlasts }) })
}

function* leaveToGm({ spell, who, choice }: SpellCast, applied: boolean): Rule {
  const words = applied
    ? spell.byHand && `Left to the GM: ${spell.byHand}`
    : `${choice ? `${choice}. ` : ''}${spell.summary} The rest is the GM’s.`.trim()
  if (words) yield* say(words, { who, tone: 'warn', audience: 'gm' })
}

function* comesToNothing(delivery: Delivery): Rule<Delivered> {
  yield* say(`${delivery.name} comes to nothing`, { who: delivery.who, tone: 'warn' })
  const results = (yield* creatures(delivery.targets)).map((target) => ({
    target,
    fate: 'missed' as const,
    taken: 0,
  }))
  return { delivery, amounts: new Map(), spans: new Map(), results, effects: [] }
}

/** With `timer` false, the caller keeps the spell's time itself. */
export function* applySpell(cast: SpellCast, { timer = true } = {}): Rule<Delivered> {
  const { who } = cast
  const landing = landingOf(cast)
  yield* remindOf(who, 'spell')
  if (cast.targets.some((id) => id !== who) && (yield* failsByChance(who, 'spell')))
    return yield* comesToNothing(landing)
  const before = yield* now()
  const zone = cast.spell.zone ? yield* raiseZone(cast) : undefined
  const delivered = yield* deliver(zone ? deliveryFrom(zone, landing, landing.targets) : landing)
  const { results, delivery } = delivered
  if (zone) yield* keepResisted(zone, delivered)
  const ongoing = zone
    ? [zone]
    : [...(yield* attachLater(cast, delivered)), ...(yield* offerAgain(cast, before, delivered))]
  delivered.effects.push(...ongoing)
  if (timer && ongoing.length === 0 && !cast.spell.again) yield* runTimer(cast, delivered)
  yield* restOnCaster(cast, delivered)
  const partly = cast.spell.onSave !== 'negates' && results.some(({ fate }) => fate === 'saves')
  const applied =
    (ongoing.length > 0 && cast.spell.outcomes.length > 0) ||
    delivery.outcomes.some(({ on, kind }) => results.length > 0 || on === 'caster' || kind === 'dispel')
  const forTheDead = cast.spell.harmless && results.some(({ target }) => target.status === 'dead')
  if (tookHold(delivered) || partly || zone || forTheDead) yield* leaveToGm(cast, applied)
  return delivered
}
