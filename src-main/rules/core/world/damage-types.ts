import { z } from 'zod'

export const energyType = z.enum(['acid', 'cold', 'electricity', 'fire', 'sonic'])

const weaponType = z.enum(['bludgeoning', 'piercing', 'slashing'])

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

/** Damage on its way to a creature, before the creature's defences. */
export interface Blow {
  amount: number
  type?: DamageType | null
  nonlethal?: boolean
  /** What the weapon counts as against damage reduction and regeneration: "magic", "silver", "good". */
  overcomes?: readonly string[]
  /** Damage of other types that lands with it, as from a flaming sword. */
  extra?: readonly Pick<Blow, 'amount' | 'type'>[]
}
