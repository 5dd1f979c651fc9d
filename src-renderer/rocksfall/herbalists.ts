import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import type { Caster } from './view'

/** The one who is selected if they are a Herbalist, else the first who is. */
export function likelyHerbalist(): string {
  const { selected } = useLayout()
  const herbalists = (useCampaign().present as Caster[]).filter(({ detail }) => detail.herbalist)
  return (herbalists.find(({ id }) => id === selected) ?? herbalists[0])?.id ?? selected ?? ''
}
