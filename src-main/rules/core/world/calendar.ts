import { z } from 'zod'
import { name } from '../basics/values'

export const CALENDAR_LIMITS = { months: 100, days: 1_000, weekdays: 30, year: 99_999 } as const

export const month = z.strictObject({
  name,
  days: z.int().min(0).max(CALENDAR_LIMITS.days),
  /** Its days lie outside the week. */
  feast: z.boolean().optional(),
  /** It has one day more in the years that this divides. */
  leap: z.int().min(2).max(CALENDAR_LIMITS.days).optional(),
})
export type Month = z.infer<typeof month>

export const calendar = z.object({
  name,
  months: z
    .array(month)
    .max(CALENDAR_LIMITS.months)
    .refine((all) => all.some(({ days }) => days > 0), 'needs a month with days in it'),
  weekdays: z.array(name).max(CALENDAR_LIMITS.weekdays),
  /** The days from the opening of year 1 to the campaign's day 1. */
  firstDay: z.int32(),
  /** Which of the weekdays year 1 opens on. */
  firstWeekday: z.int32(),
})
export type Calendar = z.infer<typeof calendar>
