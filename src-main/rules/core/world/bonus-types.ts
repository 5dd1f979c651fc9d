import { z } from 'zod'

/** Of bonuses of one type only the highest counts. A bonus with no type always adds. */
export const bonusType = z.enum([
  'alchemical',
  'armor',
  'armor-enhancement',
  'circumstance',
  'competence',
  'deflection',
  'dodge',
  'enhancement',
  'inherent',
  'insight',
  'luck',
  'morale',
  'natural',
  'natural-enhancement',
  'profane',
  'racial',
  'resistance',
  'sacred',
  'shield',
  'shield-enhancement',
  'size',
])
export type BonusType = z.infer<typeof bonusType>
