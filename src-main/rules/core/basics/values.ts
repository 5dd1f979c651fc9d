import { z } from 'zod'
import { LIMITS } from './limits'

export const id = z.string().min(1).max(LIMITS.name)
export const name = z.string().trim().min(1).max(LIMITS.name)
export const text = z.string().max(LIMITS.text)
export const whole = z.int().min(-LIMITS.number).max(LIMITS.number)
export const count = z.int().min(0).max(LIMITS.number)

export const who = name.describe('A creature’s id or name')
export const targets = z.array(who).max(LIMITS.targets)

export const audience = z.enum(['all', 'gm'])
export type Audience = z.infer<typeof audience>

export const tone = z.enum(['plain', 'good', 'warn', 'bad'])
export type Tone = z.infer<typeof tone>

/** With "called", players call the totals of their d20s and damage, and the app rolls the rest. */
export const roller = z.enum(['app', 'typed', 'called'])
export type Roller = z.infer<typeof roller>

export const scalar = z.union([z.string(), z.number(), z.boolean(), z.null()])
export type Scalar = z.infer<typeof scalar>

/** A creature's fields, by their keys. */
export const sheetValues = z.record(id, scalar)
export type SheetValues = z.infer<typeof sheetValues>

/** One labelled share of a total. */
export const part = z.object({
  label: z.string(),
  amount: z.number(),
  /** It comes from a secret effect, so the players see its amount without its label. */
  secret: z.literal(true).optional(),
})
export type Part = z.infer<typeof part>

/** How a spell was last cast from its entry, which is how the next cast of it starts. */
export const aim = z.object({ targets: z.array(id), choice: z.string().optional() })
export type Aim = z.infer<typeof aim>

/** One member of a union that is told apart by `key`. */
export function tagged<const Key extends string, const Tag extends string, Shape extends z.ZodRawShape>(
  key: Key,
  tag: Tag,
  shape: Shape,
): z.ZodObject<Record<Key, z.ZodLiteral<Tag>> & Shape, z.core.$strict> {
  return z.strictObject({ [key]: z.literal(tag), ...shape }) as never
}

export function sum(parts: readonly { amount: number }[]): number {
  return parts.reduce((total, { amount }) => total + amount, 0)
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value))
}
