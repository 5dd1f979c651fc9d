import type { CalendarView, CampaignView } from '../../api/views'
import type { Context } from '../../rules/core/engine/rule'
import type { World } from '../../rules/core/world/world'
import { isCounter, isReminder } from '../../rules/effects/effects'
import { appointments } from '../../rules/effects/timers'
import { dateAt, whenText } from '../../rules/time/dates'
import { dayOf, MINUTE } from '../../rules/time/duration'
import { timeLeft } from '../../rules/time/moment'

const COMING_UP = 12
const SOON = MINUTE

export function calendarView({ calendar, clock }: World): CalendarView | null {
  if (!calendar) return null
  const { year, month, day, weekday } = dateAt(calendar, clock)
  return {
    name: calendar.name,
    months: calendar.months,
    weekdays: calendar.weekdays,
    today: { year, month: month.name, day, weekday },
  }
}

/** What next falls due, less what runs only on those who are `gone`. */
export function comingUp(
  { world, rules }: Pick<Context, 'world' | 'rules'>,
  gone: ReadonlySet<string>,
): CampaignView['comingUp'] {
  return appointments({ world, rules })
    .filter(({ offer, effect }) => !offer && !(effect && isCounter(effect)))
    .filter(({ effect }) => !effect?.targets.length || effect.targets.some((id) => !gone.has(id)))
    .sort((a, b) => a.at.seconds - b.at.seconds)
    .slice(0, COMING_UP)
    .map(({ at, label, effect }) => ({
      label: effect && isReminder(effect) ? effect.label : label(),
      left: timeLeft(world, at),
      date: world.calendar && dayOf(at.seconds) > dayOf(world.clock) ? whenText(world, at.seconds) : null,
      soon: at.seconds - world.clock <= SOON,
    }))
}

export function reminders(world: World): CampaignView['reminders'] {
  const never = Number.MAX_SAFE_INTEGER
  return world.effects
    .filter(isReminder)
    .sort((a, b) => (a.ends?.seconds ?? never) - (b.ends?.seconds ?? never))
    .map(({ id, label, ends, audience }) => ({
      id,
      text: label,
      when: ends && whenText(world, ends.seconds),
      shared: audience === 'all',
    }))
}
