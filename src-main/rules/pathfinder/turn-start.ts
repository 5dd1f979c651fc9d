import { d } from '../core/basics/dice'
import { say } from '../core/engine/narrate'
import { now, outsideOdds, type Rule } from '../core/engine/rule'
import { roll } from '../dice/roll'
import { concerning, effectsOn } from '../effects/effects'
import { endOn } from '../effects/endings'
import { deliver } from '../resolver/deliver'
import { damageOutcomes } from '../resolver/outcome'
import { aurasAndGazes } from './abilities/auras'
import { regenerate } from './health/regeneration'
import { character, type Character } from './sheet/sheet'
import { modifierOf } from './stats/abilities'
import { cannotAct } from './stats/actions'

const CONFUSION = ['keeps its wits this turn', 'only babbles', 'hurts itself', 'attacks whoever is closest']
const HURTS_ITSELF = 2

function* rollConfusion(subject: Character): Rule {
  const { id: who, name } = subject
  const { total } = yield* roll({ who, purpose: 'confusion', label: 'Confusion', dice: d(100) })
  const quarter = Math.ceil(total / 25) - 1
  yield* say(`${name} ${CONFUSION[quarter]}`, { who, tone: quarter ? 'warn' : 'plain', audience: 'all' })
  if (quarter === 0) yield* endOn('acts-normally', who)
  if (quarter !== HURTS_ITSELF) return
  const parts = [{ label: 'Str', amount: modifierOf(yield* now(), subject, 'str') }]
  const damage = yield* roll({ who, purpose: 'confusion damage', label: 'Damage', dice: d(8), parts })
  const outcomes = damageOutcomes([{ amount: Math.max(1, damage.total), type: 'weapon' }])
  yield* deliver({ kind: 'attack', name: 'Confusion', who, targets: [who], outcomes })
}

/** What a turn owes apart from its effects' ticks. */
export function* startTurn(who: string): Rule {
  yield* regenerate(yield* character(who))
  yield* outsideOdds('', aurasAndGazes(who))
  const subject = yield* character(who)
  const world = yield* now()
  const confusion = effectsOn(world, who).find(({ conditions }) => conditions.includes('confused'))
  if (confusion && cannotAct(world, subject).length === 0)
    yield* outsideOdds('Confusion', concerning(confusion, rollConfusion(subject)))
}
