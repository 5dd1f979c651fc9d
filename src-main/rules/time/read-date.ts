/** Dates and hours as people type them: "3 Khurar", "the 3rd of Khurar 1021 at dusk", "Afras", "day 12", "06:30". */
import { LIMITS } from '../core/basics/limits'
import { listed, nameKey, plural } from '../core/basics/words'
import { now, refuse, type Rule } from '../core/engine/rule'
import { CALENDAR_LIMITS, type Calendar, type Month } from '../core/world/calendar'
import type { World } from '../core/world/world'
import { clockText, dateAt, daysIn, daysUpTo } from './dates'
import { DAY, dayOf, HOUR, MINUTE } from './duration'

export const DAWN = 6 * HOUR

const HOURS = new Map([
  ...['dawn', 'sunrise', 'morning'].map((word) => [word, DAWN] as const),
  ...['noon', 'midday'].map((word) => [word, 12 * HOUR] as const),
  ...['dusk', 'sunset', 'evening'].map((word) => [word, 18 * HOUR] as const),
  ['midnight', 0],
])
const HOUR_WORDS = `${[...HOURS.keys()].join('|')}|\\d{1,2}:\\d\\d(?::\\d\\d)?`
const HOUR_LAST = new RegExp(`^(?<day>.*?)(?:^| )(?:at )?(?<hour>${HOUR_WORDS})$`)
const HOUR_FIRST = new RegExp(`^(?<hour>${HOUR_WORDS}) (?:on |of )?(?<day>.*)$`)

/** Without what does not tell one date from another: letter case, accents, commas and "the". */
export function dateKey(words: string): string {
  const bare = words.normalize('NFD').replace(/\p{M}|['’]/gu, '')
  return nameKey(bare.replace(/[,·]/g, ' ')).replace(/^the /, '')
}

interface WrittenDate {
  month: Month
  day: number
  year: number | undefined
  weekday: string | undefined
}

type Names = Pick<Calendar, 'months' | 'weekdays'>

const BEFORE_MONTH =
  /^(?:(?<weekday>\D+?)(?: |$))??(?:the ?)?(?:(?<day>\d+)(?:st|nd|rd|th)?(?: of)?)?(?: the)?$/
const AFTER_MONTH = /^(?:(?<first>\d+)(?:st|nd|rd|th)?(?: |$))?(?:(?:of )?(?:year )?(?<year>-?\d+))?$/

function around(key: string, month: Month, { weekdays }: Names): WrittenDate | null {
  const monthKey = dateKey(month.name)
  const at = ` ${key} `.lastIndexOf(` ${monthKey} `)
  if (at < 0) return null
  const before = BEFORE_MONTH.exec(key.slice(0, at).trim())?.groups
  const after = AFTER_MONTH.exec(key.slice(at + monthKey.length).trim())?.groups
  const weekday = weekdays.find((one) => dateKey(one) === before?.weekday)
  if (!before || !after || (before.weekday && !weekday)) return null
  const dayIsKnown = before.day !== undefined || (month.feast && month.days <= 1)
  if (dayIsKnown && after.first && after.year) return null
  const [day = '1', year] = dayIsKnown ? [before.day, after.first ?? after.year] : [after.first, after.year]
  return { month, day: Number(day), year: year === undefined ? undefined : Number(year), weekday }
}

export function* readDate(calendar: Names, words: string): Rule<WrittenDate> {
  const key = dateKey(words)
  const [date] = calendar.months
    .toSorted((a, b) => b.name.length - a.name.length)
    .flatMap((month) => around(key, month, calendar) ?? [])
  const names = calendar.months.map(({ name }) => name)
  if (!date)
    return yield* refuse(
      'bad-input',
      `“${words}” is no date such as 1 ${names[0]}. The months are ${listed(names)}.`,
    )
  const { month, day, year } = date
  if (Math.abs(year ?? 0) > CALENDAR_LIMITS.year)
    yield* refuse('bad-input', `A year is at most ${CALENDAR_LIMITS.year}.`)
  const most = daysIn(month, year ?? month.leap ?? 1)
  if (day < 1 || day > most)
    yield* refuse(
      'bad-input',
      `${month.name} has ${plural(most, 'day')}, so there is no ${day} ${month.name}.`,
    )
  return date
}

/** The campaign's number for the day that the words name. A weekday is the first such from `earliest` on. */
function* dayNamed({ calendar, clock }: World, words: string, earliest: number): Rule<number> {
  const counted = /^day (\d+)$/.exec(words)?.[1]
  if (counted) return Number(counted)
  if (words === 'today' || words === 'tomorrow') return dayOf(clock) + Number(words === 'tomorrow')
  if (!calendar)
    return yield* refuse(
      'bad-input',
      `“${words}” is no time such as 06:30, dawn, tomorrow or day 12. For dates, give the campaign a calendar.`,
    )
  const weekday = calendar.weekdays.find((one) => dateKey(one) === words.replace(/^next /, ''))
  if (weekday) {
    const inWeek = calendar.months.some(({ feast, days }) => !feast && days > 0)
    for (let day = earliest; inWeek && (day - earliest) * DAY < LIMITS.seconds; day++)
      if (dateAt(calendar, (day - 1) * DAY).weekday === weekday) return day
  }
  const date = yield* readDate(calendar, words)
  const dayIn = (year: number): number => daysUpTo(calendar, { ...date, year }) - calendar.firstDay + 1
  let { year } = dateAt(calendar, clock)
  // Today's date means today, so that typing it never skips a year.
  while (date.day > daysIn(date.month, year) || dayIn(year) < dayOf(clock)) year++
  return dayIn(date.year ?? year)
}

function* hourNamed(words: string): Rule<number> {
  const [hours = 0, minutes = 0, seconds = 0] = words.split(':').map(Number)
  if (hours > 23 || minutes > 59 || seconds > 59)
    yield* refuse('bad-input', `${words} is no time of day: they run from 00:00 to 23:59.`)
  return HOURS.get(words) ?? hours * HOUR + minutes * MINUTE + seconds
}

/** What the clock will show when that next comes. A day with no hour is at `usualHour`, in seconds from midnight. */
export function* nextTime(words: string, usualHour: number): Rule<number> {
  const world = yield* now()
  const key = dateKey(dateKey(words).replace(/^(until|till|on) /, ''))
  // A month or a weekday may be named like an hour.
  const names = [
    ...(world.calendar?.months.map(({ name }) => name) ?? []),
    ...(world.calendar?.weekdays ?? []),
  ]
  const endsInName = names.some((name) => ` ${key}`.endsWith(` ${dateKey(name)}`) && key !== dateKey(name))
  const parts = endsInName ? HOUR_FIRST.exec(key) : (HOUR_LAST.exec(key) ?? HOUR_FIRST.exec(key))
  const { day = key, hour } = parts?.groups ?? {}
  const time = hour ? yield* hourNamed(hour) : usualHour
  const today = dayOf(world.clock)
  const earliest = time > world.clock % DAY ? today : today + 1
  const named = day ? yield* dayNamed(world, dateKey(day), earliest) : earliest
  const at = (named - 1) * DAY + time
  if (at <= world.clock)
    yield* refuse('bad-input', `That is not in the future: it is now ${clockText(world, world.clock)}.`)
  if (at - world.clock > LIMITS.seconds) yield* refuse('bad-input', `“${words}” is more than 100 years off.`)
  return at
}
