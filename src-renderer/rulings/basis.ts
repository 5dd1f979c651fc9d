import type { Rulebook } from '@api/views'

export type Ruling = Rulebook['rulings'][number]

export const BASES: Record<Ruling['basis'][number], { label: string; meaning: string }> = {
  text: { label: 'Rule text', meaning: 'follows from the author’s own magic rules' },
  wiki: { label: 'Wiki', meaning: 'comes from another page of the author’s wiki' },
  PF: { label: 'Pathfinder', meaning: 'is taken from the Pathfinder core rules' },
  ours: { label: 'Our choice', meaning: 'is Wildsurge’s own answer to a gap, and not the author’s rule' },
}
