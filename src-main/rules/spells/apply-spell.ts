/** A spell that works: its outcomes, a timer for what they do not time, and a word on what is left to the GM. */
import { say } from '../core/engine/narrate'
import type { Rule } from '../core/engine/steps'
import { beginEffect } from '../effects/effects'
import { spanOf } from '../resolver/amounts'
import { deliver, tookHold, type Delivered } from '../resolver/deliver'
import { planOf } from '../resolver/lasting'
import { isLasting } from '../resolver/outcome'
import { deliveryOf, type SpellCast } from './spell-cast'
import { raiseZone } from './zone'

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

function* leaveToGm({ spell, who, choice }: SpellCast, applied: boolean): Rule {
  const words = applied
    ? spell.byHand && `Left to the GM: ${spell.byHand}`
    : `${choice ? `${choice}. ` : ''}${spell.summary} The rest is the GM’s.`.trim()
  if (words) yield* say(words, { who, tone: 'warn', audience: 'gm' })
}

/** With `timer` false, the caller keeps the spell's time itself. */
export function* applySpell(cast: SpellCast, { timer = true } = {}): Rule<Delivered> {
  if (cast.spell.zone) return yield* raiseZone(deliveryOf(cast))
  const delivered = yield* deliver(deliveryOf(cast))
  const { results, delivery } = delivered
  if (timer) yield* runTimer(cast, delivered)
  const partly = cast.spell.onSave !== 'negates' && results.some(({ fate }) => fate === 'saves')
  const applied = delivery.outcomes.some(({ on }) => results.length > 0 || on === 'caster')
  if (tookHold(delivered) || partly) yield* leaveToGm(cast, applied)
  return delivered
}
