import { z } from 'zod'
import { validationMessage } from '../core/basics/validation'
import { name } from '../core/basics/values'
import { plural } from '../core/basics/words'
import { command } from '../core/engine/command'
import { say, title } from '../core/engine/narrate'
import { emit, now, refuse, type Rule } from '../core/engine/rule'
import { CALENDAR_LIMITS, month, type Calendar, type Month } from '../core/world/calendar'
import type { World } from '../core/world/world'
import { dateAt, dateText, daysIn, daysUpTo, isInWeek, modulo } from './dates'
import { dayOf } from './duration'
import { dateKey, readDate } from './read-date'

type Layout = Pick<Calendar, 'name' | 'months' | 'weekdays'>

const OMBAN: Layout = {
  name: 'Omban',
  months: [
    ...'Fikho Khurar Pesme Shosolda Dezhiri Fult Gugivas Kerai Latas Loster Udim Zhuno Jinush'
      .split(' ')
      .map((name) => ({ name, days: 28 })),
    { name: 'Abas Feast', days: 1, feast: true },
  ],
  weekdays: ['Afras', 'Iklis', 'Savos', 'Ukh', 'Nakhami', 'Isper', 'Shum'],
}

/** Says what is wrong with the object, where a union would only say that nothing fits. */
function objectOr(other: string): { error: z.core.$ZodErrorMap<z.core.$ZodIssueInvalidUnion> } {
  return {
    error: ({ input, errors }) =>
      typeof input === 'object' && errors[0] ? validationMessage(new z.ZodError(errors[0])) : other,
  }
}

const ownCalendar = z.strictObject({
  name: name.default('House'),
  months: z
    .array(z.union([month, name], objectOr('must be a name and its days, such as "Frost 30"')))
    .min(1)
    .max(CALENDAR_LIMITS.months),
  weekdays: z.array(name).max(CALENDAR_LIMITS.weekdays).default([]),
})

const writtenDate = z.union(
  [z.strictObject({ year: z.int().optional(), month: name, day: z.int(), weekday: name.nullish() }), name],
  objectOr('must be a date such as "3 Khurar 1021"'),
)

const MONTH_LINE =
  /^(?<name>.+?)[\s,:]+\(?(?<days>\d+)(?: days?)?\)?(?<feast>,? feast)?(?:,? leap (?:every )?(?<leap>\d+))?$/i

/** "Frost 30", "Thaw 28 leap 4", "Midsummer 1 feast" */
function* monthOf(line: string | Month): Rule<Month> {
  if (typeof line !== 'string') return line
  const { name, days, feast, leap } = MONTH_LINE.exec(line.replace(/\s+/g, ' '))?.groups ?? {}
  if (!name)
    return yield* refuse(
      'bad-input',
      `“${line}” needs its days after its name, as in “Frost 30”, “Thaw 28 leap 4” or “Midsummer 1 feast”.`,
    )
  const read = {
    name,
    days: Number(days),
    ...(feast && { feast: true }),
    ...(leap && { leap: Number(leap) }),
  }
  const { data, error } = month.safeParse(read)
  return data ?? (yield* refuse('bad-input', `${name}: ${validationMessage(error)}.`))
}

function* layoutOf(given: z.output<typeof ownCalendar>): Rule<Layout> {
  const months: Month[] = []
  for (const line of given.months) months.push(yield* monthOf(line))
  const empty = months.find(({ days, leap }) => days === 0 && !leap)
  if (empty ?? months.every(({ days }) => days === 0))
    yield* refuse('bad-input', `${empty?.name ?? 'A common year'} needs at least one day.`)
  const seen = new Set<string>()
  for (const one of [...months.map(({ name }) => name), ...given.weekdays]) {
    if (!/\p{L}/u.test(one))
      yield* refuse('bad-input', `“${one}” needs a letter in it, or dates could not be read.`)
    if (seen.has(dateKey(one))) yield* refuse('bad-input', `The calendar names ${one} twice.`)
    seen.add(dateKey(one))
  }
  if (given.name === OMBAN.name)
    yield* refuse('bad-input', 'Omban is the name of the setting’s own calendar.')
  return { ...given, months }
}

/** A calendar that is only edited keeps today's date, if it still has that day. */
function keptDate(
  { calendar, clock }: World,
  { months, weekdays }: Layout,
): z.infer<typeof writtenDate> | null {
  if (!calendar) return null
  const { year, month, day, weekday } = dateAt(calendar, clock)
  const fits = months.some((one) => one.name === month.name && day <= daysIn(one, year))
  return fits ? { year, month: month.name, day, weekday: weekdays.find((one) => one === weekday) } : null
}

function* anchored(layout: Layout, today: z.infer<typeof writtenDate> | undefined): Rule<Calendar> {
  const world = yield* now()
  const given = today ?? keptDate(world, layout)
  if (!given) return { ...layout, firstDay: 0, firstWeekday: 0 }
  const words =
    typeof given === 'string' ? given : [given.weekday, given.day, given.month, given.year].join(' ').trim()
  const read = yield* readDate(layout, words)
  const year = read.year ?? (world.calendar ? dateAt(world.calendar, world.clock).year : 1)
  if (read.day > daysIn(read.month, year))
    yield* refuse('bad-input', `Year ${year} has no ${read.day} ${read.month.name}.`)
  const date = { ...read, year }
  const place = layout.weekdays.indexOf(read.weekday ?? '')
  return {
    ...layout,
    firstDay: daysUpTo(layout, date) - (dayOf(world.clock) - 1),
    firstWeekday: place < 0 ? 0 : modulo(place - daysUpTo(layout, date, isInWeek), layout.weekdays.length),
  }
}

/** It names the days and moves no clock, so all that is running keeps its time. */
export const setCalendar = command(
  'set-calendar',
  {
    calendar: z.union(
      [ownCalendar, z.literal('omban'), z.null()],
      objectOr('must be "omban", null, or your own months and weekdays'),
    ),
    today: writtenDate.optional(),
  },
  function* (args): Rule {
    if (args.calendar === null && args.today) yield* refuse('bad-input', 'A date needs a calendar.')
    const layout = args.calendar === 'omban' ? OMBAN : args.calendar && (yield* layoutOf(args.calendar))
    const calendar = layout && (yield* anchored(layout, args.today))
    yield* emit({ type: 'calendar-set', calendar })
    yield* title(calendar ? `The calendar is set: ${calendar.name}` : 'Days are counted, with no calendar')
    const days = calendar?.months.reduce((total, one) => total + one.days, 0)
    const today = `Today is ${dateText({ calendar }, (yield* now()).clock)}`
    yield* say(days ? `${today}. A common year has ${plural(days, 'day')}.` : today, { ruling: 'calendar' })
  },
)
