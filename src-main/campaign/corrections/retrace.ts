import type { StoredAction } from '../../api/actions'
import { misfit } from '../../rules/core/engine/requests'
import type { RuleSet } from '../../rules/core/engine/rule-set'
import type { World } from '../../rules/core/world/world'
import { presentTurn, turnKey, turnPassed } from '../../rules/encounter/played-turns'
import { draftAnswer } from '../../rules/odds/dry-run'
import type { Entry } from '../../store/entries'
import { applyEntry } from '../replay'
import { runAction } from '../resolve'
import { KeptIds, madeBy } from './ids'

/** Runs an entry's action over the world that it was played in, only to learn what it took from there. */
function retraced(rules: RuleSet, world: World, entry: Entry): { completed: StoredAction; args: object } {
  const kept = new Map(entry.answers.map(({ key, answer }) => [key, answer]))
  const args = {}
  const { completed } = runAction(
    { world, rules },
    { ...entry.action, override: true },
    {
      id: new KeptIds([]).inOrder(madeBy(entry.events)),
      answer(request, key) {
        const answer = kept.get(key)
        return answer && !misfit(request, answer) ? answer : draftAnswer(request)
      },
      playedAs: (some) => Object.assign(args, some),
    },
  )
  return { completed, args }
}

/** What an entry's action took from its surroundings. For one of an earlier format, that is worked out. */
export function takenBy(rules: RuleSet, before: World, entry: Entry): StoredAction['taken'] {
  if (entry.action.taken !== null) return entry.action.taken
  const { taken } = retraced(rules, before, entry).completed
  if (!taken) return undefined
  // Today's rules may fell somebody else on the way, but the events say whose turn it became.
  for (const fight of applyEntry(before, entry).fights) {
    const passed = turnPassed.safeParse(taken[turnKey(fight.id)]).data
    if (passed) taken[turnKey(fight.id)] = { ...passed, began: presentTurn(fight) }
  }
  return taken
}

/** The arguments that an entry's action came to, where its command left them to its surroundings. */
export function argumentsPlayed(rules: RuleSet, before: World, entry: Entry): object {
  return entry.action.taken === undefined ? {} : retraced(rules, before, entry).args
}
