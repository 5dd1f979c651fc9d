import type { RulesId } from '@api/views'

export const SYSTEMS: { id: RulesId; name: string; blurb: string }[] = [
  { id: 'rocksfall', name: 'Rocksfall', blurb: 'Source, strain, backlash and wild surges' },
  { id: 'red-age', name: 'Red Age', blurb: 'Mana, Panoply, overdrawing and overcasting' },
]
