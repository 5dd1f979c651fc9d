import type { CampaignView } from '../../api/views'
import type { Context } from '../../rules/core/engine/rule'
import { offeredXp, xpText } from '../../rules/party/xp'

export function xpOfferView(table: Pick<Context, 'world' | 'rules'>): CampaignView['xpOffer'] {
  const offered = offeredXp(table)
  const { fights = 0, latest = '' } = table.world.xpOffer ?? {}
  if (offered.length === 0) return null
  const amounts = offered.map(({ amount }) => amount)
  const [least, most] = [Math.min(...amounts), Math.max(...amounts)]
  const range = least === most ? xpText(most) : `${least.toLocaleString('en')} to ${xpText(most)}`
  return {
    text: `${range} each for ${fights > 1 ? `${fights} fights` : latest}`,
    targets: offered.map(({ earner }) => earner.id),
    each: least === most ? most : null,
  }
}
