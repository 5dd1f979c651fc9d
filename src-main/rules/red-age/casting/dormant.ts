import { command } from '../../core/engine/command'
import { now, refuse, type Rule } from '../../core/engine/rule'
import { say, title, verdict } from '../../core/engine/narrate'
import { id, targets } from '../../core/basics/values'
import type { Effect } from '../../core/world/world'
import { effect } from '../../commands/effects'
import { changeEffect, concerning, endEffect, isKind } from '../../effects/effects'
import { creatures, findCreatures } from '../../creatures/creatures'
import type { SpellCast } from '../../spells/spell-cast'
import { withEscapes } from '../../spells/take-hold'
import { durationText } from '../../time/duration'
import { momentAfter } from '../../time/moment'
import { untilWords } from './held-spells'
import { land } from './landing'
import { pickCreatures } from './pick-creatures'

/** Who sets off a trap is seldom known when it is laid. */
function* caughtBy({ spell, targets }: SpellCast, named: string[]): Rule<string[]> {
  if (named.length > 0) return (yield* creatures(named)).map(({ id }) => id)
  if (targets.length > 0 || spell.targets === 'none') return targets
  return yield* pickCreatures('caught', `Whom does ${spell.name} catch?`)
}

function* wake(spell: Effect, named: string[]): Rule {
  if (!isKind(spell, 'spell') || !spell.data.dormant)
    return yield* refuse('not-dormant', `${spell.label} is not waiting for a trigger.`)
  const { hold, endsWhen } = spell.data
  const { name, lasts, cast } = spell.data.dormant
  const [caster] = findCreatures(yield* now(), spell.source ?? '')
  yield* title(`${caster ? `${caster.name}’s ` : ''}${name} is triggered`, caster?.id)
  if (cast) {
    const targets = yield* caughtBy(cast, named)
    yield* endEffect(spell, 'it has gone off')
    const awake = { who: cast.who, name, power: cast.scale.power, hold, lasts, endsWhen, cast }
    const { held } = yield* land({ ...awake, targets, trigger: '', note: spell.note })
    if (held) yield* verdict(withEscapes('It goes off', held), 'plain')
    return
  }
  if (lasts === null && hold === 'none' && !endsWhen) return yield* endEffect(spell, 'it has gone off')
  yield* changeEffect(spell.id, {
    label: name,
    until: untilWords(hold, endsWhen),
    ends: lasts === null ? null : momentAfter(yield* now(), lasts),
    data: { ...spell.data, dormant: null },
    ...(named.length > 0 && { targets: (yield* creatures(named)).map(({ id }) => id) }),
  })
  yield* say(`${name} takes effect${lasts === null ? '' : ` for ${durationText(lasts)}`}`, {
    who: caster?.id,
    ruling: 'dormant',
  })
}

export const triggerSpell = command(
  'trigger-spell',
  { effect: id, targets: targets.default([]) },
  function* (args): Rule {
    const dormant = yield* effect(args.effect)
    yield* concerning(dormant, wake(dormant, args.targets))
  },
)
