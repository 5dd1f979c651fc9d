import type { Kind } from '@api/journal'
import type { RulesId } from '@api/views'

const KINDS: Record<Kind, { label: string; only?: RulesId }> = {
  casts: { label: 'Casts' },
  backlashes: { label: 'Backlashes', only: 'rocksfall' },
  surges: { label: 'Wild surges', only: 'rocksfall' },
  fos: { label: 'Fos taken', only: 'rocksfall' },
  overdraws: { label: 'Overdraws', only: 'red-age' },
  prices: { label: 'Overcasts and prices', only: 'red-age' },
  'lasting-harm': { label: 'Lasting harm' },
  wounds: { label: 'Damage and healing' },
  effects: { label: 'Effects' },
  fights: { label: 'Fights' },
  time: { label: 'Time and rests' },
  tables: { label: 'Tables and dice tray' },
  notes: { label: 'Notes' },
  overrides: { label: 'GM’s calls' },
  secrets: { label: 'GM only' },
}

export function kindsOf(rules: RulesId): { value: Kind; label: string }[] {
  return Object.entries(KINDS)
    .filter(([, { only = rules }]) => only === rules)
    .map(([value, { label }]) => ({ value: value as Kind, label }))
}
