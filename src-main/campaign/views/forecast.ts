import type { ForecastView } from '../../api/views'
import type { Command } from '../../rules/core/engine/requests'
import type { Context } from '../../rules/core/engine/rule'
import { entryText } from '../../rules/core/journal/lines'
import { inFull } from '../../rules/core/journal/phrase'
import type { Creature } from '../../rules/core/world/world'
import { forecast } from '../../rules/odds/forecast'
import type { TargetOdds } from '../../rules/core/engine/odds-summary'
import { namesOf } from '../../rules/creatures/names'

/** A long skip can end hundreds of things; the preview shows the first of them. */
const MOST_LINES = 60

function targetRows(targets: TargetOdds[], shown: Creature[]): ForecastView['targets'] {
  const alike = Map.groupBy(targets, ({ chance, damage, note }) =>
    [chance.toFixed(9), damage?.toFixed(9), note].join(),
  )
  return [...alike.values()].flatMap((all) => {
    const some = shown.filter((one) => all.some(({ id }) => id === one.id))
    const [first] = all
    if (!first || some.length === 0) return []
    return { names: inFull(namesOf(some)), chance: first.chance, damage: first.damage, note: first.note }
  })
}

/** Of a spell's targets, only those in `shown` are listed. */
export function forecastView(
  { world, rules, taken }: Omit<Context, 'override'>,
  command: Command,
  shown = world.creatures,
): ForecastView {
  const { certain, targets = [], ...odds } = forecast({ world, rules, override: false, taken }, command)
  const { lines, verdict } = entryText(certain)
  const more = lines.length > MOST_LINES ? [`And ${lines.length - MOST_LINES} lines more`] : []
  return {
    ...odds,
    targets: targetRows(targets, shown),
    verdict,
    lines: lines.slice(0, MOST_LINES),
    notes: [...more, ...odds.notes],
  }
}
