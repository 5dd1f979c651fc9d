import type { Rule } from '../core/rule'
import { say, tally, verdict } from '../core/tell'
import { capitalised } from '../core/words'
import { channel } from './channel'
import type { Severity } from './consequence'
import { CANTRIP_MANA, setPool, spend } from './mana'
import { isOvercast, leadOvercast, overcastingRoll, type Outcome, type Participant } from './overcasting'
import { overdraw } from './overdraw'
import { giveUp, instrumentText } from './panoply'
import { payFor } from './prices'
import { change } from './sheet'
import type { Working } from './working'

/** How the spell came out. */
export interface Result {
  severity: Severity | undefined
  warped: boolean
}

const BRUNT_WORDS = { pushed: 'pushes the brunt onto the helpers', shouldered: 'shoulders the brunt' }

function* pay({ caster, cantrips, refreshes, pays, focus, aids, consumed }: Working): Rule {
  const { id: who, sheet } = caster
  for (const aid of aids) yield* channel(aid)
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
  yield* change(who, { overcasts: prior + 1 })
  yield* tally(who, 'overcast', spellName)
}

function* judge(
  { caster, reach, overdrawn }: Working,
  { severity, warped }: Result,
  afflicted: boolean,
): Rule {
  const words = [
    isOvercast(reach) && `overcast ${severity ? `at a ${capitalised(severity)} price` : 'at no price'}`,
    warped && 'the spell is warped',
    overdrawn > 0 && `overdrawn, and the save ${afflicted ? 'fails' : 'holds'}`,
  ].filter(Boolean)
  const harmed = afflicted || (severity !== undefined && severity !== 'moderate')
  if (words.length === 0) yield* verdict('Cast safely', 'good', caster.id)
  else yield* verdict(capitalised(words.join('; ')), harmed ? 'bad' : 'warn', caster.id)
}

/**
 * Pays, rolls for any Overcasting, lets the spell take effect, and only then deals out the harm.
 * Gives back what `takeEffect` did, or null for a spell that a Terminal warp has ruined.
 */
export function* invoke<Effect>(
  working: Working,
  takeEffect: (result: Result) => Rule<Effect>,
): Rule<Effect | null> {
  const {
    caster,
    spells: [spell],
    reach,
    leader,
    followers,
    aids,
    means,
  } = working
  yield* tally(caster.id, 'cast', spell.name)
  yield* pay(working)
  const owed = new Map<string, Outcome>()
  let result: Result = { severity: undefined, warped: false }
  if (isOvercast(reach)) {
    if (followers.length > 0 && means.brunt !== 'shared')
      yield* say(`${caster.name} ${BRUNT_WORDS[means.brunt]}`, { who: caster.id, ruling: 'group' })
    const outcome = yield* leadOvercast(reach, leader)
    result = { severity: outcome.price?.severity, warped: outcome.warped }
    owed.set(leader.who, outcome)
    for (const follower of followers) owed.set(follower.who, yield* overcastingRoll(reach, follower))
    for (const participant of [leader, ...followers]) yield* countOvercast(participant, spell.name)
  }
  const effect = result.warped && result.severity === 'terminal' ? null : yield* takeEffect(result)
  const afflicted = yield* overdraw(caster.id, working.overdrawn, working.overdrawBonus)
  for (const aid of aids) yield* overdraw(aid.helper.id, aid.overdrawn)
  for (const [who, outcome] of owed) yield* payFor(who, outcome)
  yield* judge(working, result, afflicted)
  return effect
}
