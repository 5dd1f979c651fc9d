import { effect } from '../../commands/effects'
import { id, targets } from '../../core/basics/values'
import { command } from '../../core/engine/command'
import { say, title, verdict } from '../../core/engine/narrate'
import type { OddsSummary } from '../../core/engine/odds-summary'
import { now, outsideOdds, refuse, type Context, type Rule } from '../../core/engine/rule'
import { phrase } from '../../core/journal/phrase'
import type { Effect } from '../../core/world/world'
import { creatures, findCreatures } from '../../creatures/creatures'
import { namesOf } from '../../creatures/names'
import { changeEffect, concerning, endEffect, isKind } from '../../effects/effects'
import { dryRun } from '../../odds/dry-run'
import { withResults } from '../../resolver/results'
import type { SpellCast } from '../../spells/spell-cast'
import { spellForecast } from '../../spells/spell-odds'
import { durationText } from '../../time/duration'
import { momentAfter } from '../../time/moment'
import { untilWords } from './held-spells'
import { land } from './landing'
import type { Landing } from './landing-record'
import { pickCreatures } from './pick-creatures'

/** Who sets off a trap is seldom known when it is laid. */
function* caughtBy({ spell, targets }: SpellCast, named: string[]): Rule<string[]> {
  if (named.length > 0) return (yield* creatures(named)).map(({ id }) => id)
  const world = yield* now()
  const left = targets.filter((id) => findCreatures(world, id).length > 0)
  if (left.length > 0 || spell.targets === 'none') return left
  return yield* pickCreatures('caught', `Whom does ${spell.name} catch?`)
}

function* goOff(spell: Landing): Rule {
  const aimedAt = yield* creatures(spell.targets)
  yield* say(phrase`Power ${spell.power}${aimedAt.length > 0 ? phrase`, on ${namesOf(aimedAt)}` : ''}`, {
    ruling: 'dormant',
  })
  const { held } = yield* land(spell)
  if (held) yield* verdict(withResults('It goes off', held), 'plain')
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
    return yield* outsideOdds('', goOff({ ...awake, targets, trigger: '', note: spell.note }))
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

function summarise(start: Context, ref: string, named: string[]): OddsSummary {
  const { data } = dryRun(start, effect(ref)).result
  const cast = data?.kind === 'spell' ? data.dormant?.cast : undefined
  if (!cast) return { showCertain: true }
  const targets = dryRun(start, caughtBy(cast, named)).result
  return spellForecast(start, { ...cast, targets }, 1, {
    summary: `Cast at Power ${cast.scale.power}, and paid for then`,
  })
}

export const triggerSpell = command(
  'trigger-spell',
  { effect: id, targets: targets.default([]) },
  function* (args): Rule {
    const dormant = yield* effect(args.effect)
    yield* concerning(dormant, wake(dormant, args.targets))
  },
  (args, _, start) => summarise(start, args.effect, args.targets),
)
