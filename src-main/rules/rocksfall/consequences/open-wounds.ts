/** Table 2B 61–65. */
import { sum } from '../../core/basics/values'
import { say } from '../../core/engine/narrate'
import { choose, now, report, type Rule } from '../../core/engine/rule'
import { beginEffect, effectsOfKind } from '../../effects/effects'
import { changeWounds } from '../../party/wounds'
import { startBleed } from '../../pathfinder/health/bleed'
import { durationText, ROUND } from '../../time/duration'
import { bmbOf } from '../caster'
import { changeSheet, character, type Sheet } from '../sheet'

/** How far back, and forward, the row reaches. */
const RECENT = 10 * ROUND
const MOST_WOUNDS_KEPT = 20

function* recentWounds(who: string): Rule<Sheet['recentWounds']> {
  const { clock } = yield* now()
  return (yield* character(who)).sheet.recentWounds.filter(({ at }) => at >= clock - RECENT)
}

/** Only for those whom a backlash can reach: a change to a sheet makes all of it be read again. */
export function* noteWound(who: string, amount: number): Rule {
  const world = yield* now()
  const subject = yield* character(who)
  if (subject.kind === 'pc' || bmbOf(subject) !== 0) {
    const wounds = [...(yield* recentWounds(who)), { at: world.clock, amount }]
    yield* changeSheet(who, { recentWounds: wounds.slice(-MOST_WOUNDS_KEPT) })
  }
  if (effectsOfKind(world, who, 'open-wounds').length > 0) yield* startBleed(who, 'hp', 1)
}

/** Which wounds had been healed is for the GM to say. */
export function* openWounds(who: string): Rule {
  const { name } = yield* character(who)
  const { clock } = yield* now()
  const recent = yield* recentWounds(who)
  const note = 'Any new wound starts the bleeding again.'
  yield* beginEffect({
    label: 'Open wounds',
    targets: [who],
    lasts: RECENT,
    note,
    data: { kind: 'open-wounds' },
  })
  yield* startBleed(who, 'hp', 1)
  if (recent.length === 0) return
  const options = recent.map(({ at, amount }, index) => ({
    value: String(index + 1),
    label: `${amount} damage, ${at === clock ? 'this round' : `${durationText(clock - at)} ago`}`,
  }))
  yield* say(`Recent wounds: ${options.map(({ label }) => label).join('; ')}`, {
    who,
    ruling: 'bleed',
    audience: 'gm',
  })
  const question = {
    who,
    purpose: 'reopened wounds',
    label: `Which of ${name}’s wounds had healed, and now reopen?`,
  }
  const picked = yield* choose(question, { type: 'many', options, suggested: [] })
  const amount = sum(recent.filter((_, index) => picked.includes(String(index + 1))))
  if (amount === 0) return
  yield* changeWounds(who, amount)
  yield* report({ kind: 'damaged', who, amount, freshWound: false })
}
