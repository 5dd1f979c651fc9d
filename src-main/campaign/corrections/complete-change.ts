import type { Change } from '../../api/corrections'
import type { Campaign } from '../campaign'
import type { Completer } from '../completer'
import { correctable } from './plan'
import { takenBy } from './retrace'

/** Completes the command of a change as of its own place in the story. */
export function completeChange(campaign: Campaign, change: Change, complete: Completer): Change {
  if (!('action' in change)) return change
  const entry = change.entry > 0 ? correctable(campaign, change.entry) : null
  const old = change.type === 'correct' ? entry : null
  const { world } = campaign.after(old?.parent ?? change.entry)
  const played = old ? { ...old.action, taken: takenBy(campaign.rules, world, old) } : undefined
  return {
    ...change,
    action: {
      ...change.action,
      command: complete(change.action.command, world, played, change.action.override),
    },
  }
}
