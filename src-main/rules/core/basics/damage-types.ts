import { z } from 'zod'

export const energyType = z.enum(['acid', 'cold', 'electricity', 'fire', 'sonic'])

export const weaponType = z.enum(['bludgeoning', 'piercing', 'slashing'])

/** `weapon` is a blow of no stated kind. Damage with no type at all is never reduced. */
export const damageType = z.enum([
  'weapon',
  ...weaponType.options,
  ...energyType.options,
  'force',
  'negative',
  'positive',
])
export type DamageType = z.infer<typeof damageType>

export function isWeapon(type: DamageType): boolean {
  return type === 'weapon' || weaponType.options.some((one) => one === type)
}

/** The damage of one type in a blow. */
export interface Piece {
  amount: number
  type?: DamageType
  nonlethal?: boolean
}
