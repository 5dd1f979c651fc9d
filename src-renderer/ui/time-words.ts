import type { CalendarView } from '@api/views'

/** A command's duration as its field shows it. A number there is seconds. */
export function timeWords(duration: string | number | null | undefined): string {
  return typeof duration === 'number' ? `${duration} s` : (duration ?? '')
}

/** What was typed in a duration's field, for a command. At the table a bare number, or bare dice, means rounds. */
export function typedTime(words: string, unit = 'rounds'): string | undefined {
  const typed = words.trim()
  return /^(\d*d\d+\s*\+\s*|\d*d)?\d+$/i.test(typed) ? `${typed} ${unit}` : typed || undefined
}

/** The date or hour that was typed, in a field that also takes a length of time. */
export function typedDate(words: string, calendar: CalendarView | null): string | undefined {
  const typed = words.trim()
  const month = calendar?.months.some(({ name }) =>
    ` ${typed} `.toLowerCase().includes(` ${name} `.toLowerCase()),
  )
  if (!month && /^(in\s+)?d?\d[^:]*$/i.test(typed)) return undefined
  return typed.replace(/^(until|till|on)\b\s*/i, '') || undefined
}
