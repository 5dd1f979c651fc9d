/** Between the clock and a calendar's dates. Everything is worked out at once, however far off the day is. */
import { sum } from '../core/basics/values'
import type { Calendar, Month } from '../core/world/calendar'
import type { World } from '../core/world/world'
import { DAY, dayOf, HOUR, MINUTE } from './duration'

/** Whatever holds the campaign's calendar, if it has one. */
export type Dated = Pick<World, 'calendar'>

export interface GameDate {
  year: number
  month: Month
  day: number
  weekday: string | null
}

export function modulo(value: number, by: number): number {
  return ((value % by) + by) % by
}

export function daysIn({ days, leap }: Month, year: number): number {
  return days + Number(leap !== undefined && year % leap === 0)
}

/** Those of the given months, in all the years from 1 up to this one. */
function daysBefore(months: readonly Month[], year: number): number {
  const past = year - 1
  return sum(months.map(({ days, leap }) => ({ amount: past * days + (leap ? Math.floor(past / leap) : 0) })))
}

/** The days from the opening of year 1 to a date, leaving out the months that do not count. */
export function daysUpTo(
  { months }: Pick<Calendar, 'months'>,
  { year, month, day }: Omit<GameDate, 'weekday'>,
  counts: (month: Month) => boolean = () => true,
): number {
  const earlier = months.slice(0, months.indexOf(month)).filter(counts)
  const thisYear = sum(earlier.map((one) => ({ amount: daysIn(one, year) })))
  return daysBefore(months.filter(counts), year) + thisYear + (counts(month) ? day - 1 : 0)
}

export const isInWeek = ({ feast }: Month): boolean => !feast

export function dateAt(calendar: Calendar, clock: number): GameDate {
  const { months, weekdays, firstDay, firstWeekday } = calendar
  const days = firstDay + dayOf(clock) - 1
  const meanYear = sum(months.map(({ days, leap }) => ({ amount: days + (leap ? 1 / leap : 0) })))
  let year = Math.floor(days / meanYear)
  while (daysBefore(months, year + 1) <= days) year++
  let day = days - daysBefore(months, year) + 1
  for (const month of months) {
    if (day > daysIn(month, year)) {
      day -= daysIn(month, year)
      continue
    }
    const place = firstWeekday + daysUpTo(calendar, { year, month, day }, isInWeek)
    const weekday = month.feast ? null : (weekdays[modulo(place, weekdays.length)] ?? null)
    return { year, month, day, weekday }
  }
  throw new Error(`Year ${year} has no day for the clock at ${clock}`)
}

function dayAndMonth({ year, month, day }: GameDate): string {
  return month.feast && daysIn(month, year) === 1 ? month.name : `${day} ${month.name}`
}

/** "3 Khurar", or "Day 31" with no calendar. */
export function dayText({ calendar }: Dated, clock: number): string {
  return calendar ? dayAndMonth(dateAt(calendar, clock)) : `Day ${dayOf(clock)}`
}

/** "Savos 3 Khurar 1021". A small year is called one, or it would read as a day. */
export function dateText({ calendar }: Dated, clock: number): string {
  if (!calendar) return dayText({}, clock)
  const date = dateAt(calendar, clock)
  const day = [date.weekday, dayAndMonth(date)].filter(Boolean).join(' ')
  return date.year < 100 ? `${day}, year ${date.year}` : `${day} ${date.year}`
}

export function timeText(clock: number, seconds = false): string {
  const parts = [(clock % DAY) / HOUR, (clock % HOUR) / MINUTE, ...(seconds ? [clock % MINUTE] : [])]
  return parts.map((part) => String(Math.floor(part)).padStart(2, '0')).join(':')
}

/** "Day 12 · 14:32:18", or with its date. */
export function clockText(dated: Dated, clock: number): string {
  return `${dateText(dated, clock)} · ${timeText(clock, true)}`
}

/** "3 Khurar · 14:32", with the year once it is far enough off to need one. */
export function whenText(world: Dated & Pick<World, 'clock'>, clock: number): string {
  const { calendar } = world
  const far = calendar && clock - world.clock >= (daysBefore(calendar.months, 2) - 1) * DAY
  return `${(far ? dateText : dayText)(world, clock)} · ${timeText(clock)}`
}
