import { useCampaign } from '../state/campaign'
import type { CommandOf } from '../state/commands'
import { useLayout } from '../state/layout'
import { JoinDialog } from './dialogs'
import { useShownFight } from './shown-fight'

/** Opens Add for the fight that is shown. With no fight, it prepares one first. */
export async function addToFight(preset?: CommandOf<'add-npcs'>): Promise<void> {
  const [campaign, shown, layout] = [useCampaign(), useShownFight(), useLayout()]
  if (!shown.fight && !campaign.view.revisit) await campaign.act({ type: 'prepare-fight' })
  if (!shown.fight) return
  layout.show('play')
  await layout.openDialog(JoinDialog, { fight: shown.fight, preset })
}
