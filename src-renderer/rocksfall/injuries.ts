import type { CommandOf } from './view'

export type Injury = CommandOf<
  'harm-ability' | 'restore-ability' | 'start-bleed' | 'first-aid' | 'treat-wounds' | 'tend' | 'stabilise'
>

export const INJURIES: { value: Injury['type']; label: string }[] = [
  { value: 'harm-ability', label: 'Damage or drain an ability' },
  { value: 'restore-ability', label: 'Restore an ability' },
  { value: 'start-bleed', label: 'Start a bleed' },
  { value: 'first-aid', label: 'Give first aid' },
  { value: 'treat-wounds', label: 'Treat deadly wounds' },
  { value: 'tend', label: 'Treat poison or disease' },
  { value: 'stabilise', label: 'Stabilise' },
]
