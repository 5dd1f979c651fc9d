import type { CalendarView } from '@api/views'
import type { CommandOf } from '../state/commands'

type SetCalendar = CommandOf<'set-calendar'>

interface CalendarFields {
  kind: 'none' | 'omban' | 'own'
  name: string
  months: string
  weekdays: string
  today: string
}

const items = (text: string, between: string): string[] =>
  text.split(between).flatMap((item) => item.trim() || [])

function inUse(view: CalendarView | null): SetCalendar['calendar'] {
  return !view || view.name === 'Omban' ? 'omban' : view
}

export function calendarFields(view: CalendarView | null, preset?: SetCalendar): CalendarFields {
  const calendar = preset ? preset.calendar : inUse(view)
  const own = typeof calendar === 'object' ? calendar : null
  const lines = (own ?? view)?.months.map((month) =>
    typeof month === 'string'
      ? month
      : `${month.name} ${month.days}${month.feast ? ' feast' : ''}${month.leap ? ` leap ${month.leap}` : ''}`,
  )
  const today = preset?.today ?? ''
  return {
    kind: own ? 'own' : calendar ? 'omban' : 'none',
    name: own?.name ?? '',
    months: lines?.join('\n') ?? '',
    weekdays: (own ?? view)?.weekdays?.join(', ') ?? '',
    today:
      typeof today === 'string'
        ? today
        : [today.weekday, today.day, today.month, today.year].join(' ').trim(),
  }
}

export function calendarCommand({ kind, name, months, weekdays, today }: CalendarFields): SetCalendar | null {
  const type = 'set-calendar'
  if (kind === 'none') return { type, calendar: null }
  const own = { name: name.trim() || undefined, months: items(months, '\n'), weekdays: items(weekdays, ',') }
  if (kind === 'own' && own.months.length === 0) return null
  return { type, calendar: kind === 'own' ? own : kind, today: today.trim() || undefined }
}
