import type { CampaignView, EffectView } from '@api/views'

/** The newest first. */
export function zonesOf({ scene }: CampaignView): EffectView[] {
  return scene.filter(({ kind }) => kind === 'zone').toReversed()
}

/** The spells that their casters can use again, with those of `first` ahead. */
export function spellsInHand({ creatures }: CampaignView, first?: string | null): EffectView[] {
  return creatures
    .filter(({ status }) => status === 'active')
    .toSorted((a, b) => Number(b.id === first) - Number(a.id === first))
    .flatMap(({ effects }) => effects.filter(({ act }) => act))
}
