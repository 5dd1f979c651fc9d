import { say, tally } from '../../core/engine/narrate'
import type { Rule } from '../../core/engine/rule'
import { endOn } from '../../effects/endings'
import { CANTRIP_MANA, setPool, spend } from '../character/mana'
import { changeSheet } from '../character/sheet'
import type { Severity } from '../consequences/consequence'
import { payForOvercast } from '../consequences/rows'
import { giveUp, instrumentText } from '../panoply/instruments'
import { channel } from './channel'
import { isOvercast, overcastingRoll, warps, type Outcome, type Participant } from './overcasting'
import { overdraw } from './overdraw'
import type { Casting } from './plan'
import type { Payment } from './verdict'

/** How the spell came out. */
export interface Result {
  severity: Severity | undefined
  warped: boolean
}

const BRUNT_WORDS = { pushed: 'pushes the brunt onto the helpers', shouldered: 'shoulders the brunt' }

function* pay({ caster, cantrips, refreshes, pays, focus, aids, consumed }: Casting): Rule {
  const { id: who, sheet } = caster
  yield* channel(aids)
  if (refreshes) yield* say('1 Mana refreshes the cantrips', { who, ruling: 'cantrip-refresh' })
  yield* spend(who, 'mana', pays)
  yield* setPool(who, 'cantripMana', sheet.cantripMana - cantrips + (refreshes ? CANTRIP_MANA : 0))
  yield* spend(who, 'focus', focus)
  for (const instrument of consumed) {
    yield* say(`${instrumentText(instrument)} is consumed`, { who })
    yield* giveUp(who, instrument)
  }
}

function* countOvercast({ who, prior }: Participant, spellName: string): Rule {
  yield* changeSheet(who, { overcasts: prior + 1 })
  yield* tally(who, 'overcast', spellName)
}

/**
 * Pays, rolls for any Overcasting, lets the spell take effect, and only then deals out the harm.
 * `effect` is what `takeEffect` gave, or null for a spell that a Terminal warp has ruined.
 */
export function* invoke<Effect>(
  casting: Casting,
  takeEffect: (result: Result) => Rule<Effect>,
): Rule<{ effect: Effect | null; payments: Payment[] }> {
  const {
    caster,
    spells: [spell],
    limits,
    leader,
    followers,
    aids,
    options,
  } = casting
  yield* tally(caster.id, 'cast', spell.name)
  yield* pay(casting)
  yield* endOn('cast', caster.id)
  const owed = new Map<string, Outcome>()
  let result: Result = { severity: undefined, warped: false }
  if (isOvercast(limits)) {
    if (followers.length > 0 && options.brunt !== 'shared')
      yield* say(`${caster.name} ${BRUNT_WORDS[options.brunt]}`, { who: caster.id, ruling: 'group' })
    const outcome = yield* overcastingRoll(limits, leader)
    // Only the leader's price can warp the spell.
    result = { severity: outcome.price?.severity, warped: yield* warps(leader.who, outcome.price) }
    owed.set(leader.who, outcome)
    for (const follower of followers) owed.set(follower.who, yield* overcastingRoll(limits, follower))
    for (const participant of [leader, ...followers]) yield* countOvercast(participant, spell.name)
  }
  const effect = result.warped && result.severity === 'terminal' ? null : yield* takeEffect(result)
  const payments: Payment[] = []
  for (const { helper: payer, overdrawn } of [{ helper: caster, overdrawn: casting.overdrawn }, ...aids]) {
    const leads = payer === caster
    payments.push({
      payer,
      overcast: owed.has(payer.id),
      price: undefined,
      warped: leads && result.warped,
      overdrew: overdrawn > 0,
      afflicted: yield* overdraw(payer.id, overdrawn, leads ? casting.overdrawBonus : []),
    })
  }
  for (const payment of payments) {
    const outcome = owed.get(payment.payer.id)
    if (outcome) payment.price = yield* payForOvercast(payment.payer.id, outcome.hits)
  }
  return { effect, payments }
}
