import type { CommandOf } from './view'

export type Injury = CommandOf<
  'harm-ability' | 'restore-ability' | 'start-bleed' | 'treat-bleed' | 'stabilise'
>

export const INJURIES: { value: Injury['type']; label: string }[] = [
  { value: 'harm-ability', label: 'Damage or drain an ability' },
  { value: 'restore-ability', label: 'Restore an ability' },
  { value: 'start-bleed', label: 'Start a bleed' },
  { value: 'treat-bleed', label: 'Treat bleeding' },
  { value: 'stabilise', label: 'Stabilise' },
]
