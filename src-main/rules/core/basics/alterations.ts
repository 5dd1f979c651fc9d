/** What metamagic and backlashes do to a spell's dice. */
import { z } from 'zod'
import type { Dice } from './dice'

export const alterations = z.object({
  empowered: z.boolean().optional(),
  maximized: z.boolean().optional(),
  halved: z.boolean().optional(),
  /** Every die counts as 1. */
  minimised: z.boolean().optional(),
})
export type Alterations = z.infer<typeof alterations>

export function needsRoll({ minimised, maximized, empowered }: Alterations, { count }: Dice): boolean {
  return count > 0 && !minimised && !(maximized && !empowered)
}

/** With both feats it is the highest faces, and half of a roll on top. Neither feat changes a fixed number. */
export function altered(how: Alterations, { count, sides, bonus }: Dice, rolled: number): number {
  const thrown = how.minimised ? count + bonus : rolled
  const base = how.maximized && !how.minimised ? count * sides + bonus : thrown
  const whole = count === 0 ? bonus : Math.max(0, base + (how.empowered ? Math.floor(thrown / 2) : 0))
  return how.halved ? Math.trunc(whole / 2) : whole
}
