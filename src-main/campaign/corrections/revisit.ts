import type { StoredAction } from '../../api/actions'
import type { Revisit } from '../../api/corrections'
import { Problem } from '../../api/problem'
import type { CampaignView } from '../../api/views'
import type { Command } from '../../rules/core/engine/requests'
import { calledKey, findCreatures } from '../../rules/creatures/creatures'
import type { Campaign } from '../campaign'
import { entryView } from '../views/entries'
import { campaignView } from '../views/play'
import { commandForm, withIds } from './command-form'
import { correctable } from './plan'
import { argumentsPlayed, takenBy } from './retrace'

/** A moment of the past that the console shows. It lapses as soon as the campaign changes. */
export interface Revisited {
  of: Campaign['present']
  past: Campaign
  revisit: Revisit
  /** The action that is being corrected, as it was played. */
  corrected: StoredAction | null
}

/** The table just before an entry, to correct it, or just after, to insert there. */
export function revisited(campaign: Campaign, mode: Revisit['mode'], id: number): Revisited {
  if (campaign.question()) throw new Problem('action-open', 'Answer or cancel the open question first.')
  const entry = correctable(campaign, id)
  const past = campaign.asOf(mode === 'correct' ? entry.parent : id)
  const correcting = mode === 'correct'
  const { taken: _taken, ...action } = entry.action
  const played = { ...action.command, ...(correcting && argumentsPlayed(past.rules, past.world, entry)) }
  const taken = correcting ? takenBy(past.rules, past.world, entry) : undefined
  const idOf = (ref: string): unknown => taken?.[calledKey(ref)] ?? findCreatures(past.world, ref)[0]?.id
  const command = withIds(played, commandForm(past, entry.kind), idOf) as Command
  return {
    of: campaign.present,
    past,
    corrected: correcting ? { ...action, taken } : null,
    revisit: {
      mode,
      entry: entryView(entry, campaign.world),
      action: { ...action, command },
      answered: entry.answers.length > 0,
    },
  }
}

export function pastView({ past, revisit }: Revisited): CampaignView {
  return { ...campaignView(past), revisit, undo: 'the correction (unfinished)', setAside: null }
}
