/** Afflictions in the short account. The players hear which one it is only when it sets in. */
import { isKnown } from '../../../rules/core/engine/audience'
import type { GameEvent } from '../../../rules/core/world/events'
import type { Effect } from '../../../rules/core/world/world'
import type { Moment, Step } from './moments'

function begun(events: readonly GameEvent[]): Effect[] {
  return events.flatMap((event) => (event.type === 'effect-begun' ? [event.effect] : []))
}

function rolled({ entry: { events, action }, after }: Step): Moment[] {
  return events.flatMap((event, index) => {
    if (event.type !== 'row-hit' || event.table !== 'afflictions' || !event.who) return []
    const { who, name, text } = event
    const overdraw = events.find(
      (one) => one.type === 'tallied' && one.what === 'overdraw' && one.who === who,
    )
    const deed = `${name} ${overdraw?.type === 'tallied' ? `overdrew ${overdraw.text} and ` : ''}was afflicted`
    const gm = `${deed}: ${text.split(/[.:](?: |$)/)[0]}.`
    const victim = after.creatures.find(({ id }) => id === who)
    const open =
      !action.secret &&
      victim?.kind === 'pc' &&
      isKnown(after, victim) &&
      (overdraw ?? event).audience === 'all'
    const toCome = begun(events.slice(index)).find(({ targets }) => targets.includes(who))?.begins
    return [{ gm, players: open ? (toCome ? `${deed}.` : gm) : null }]
  })
}

function settingIn({ entry: { events, action }, before, after }: Step): Moment[] {
  return events.flatMap((event) => {
    if (event.type !== 'effect-changed' || event.set.begins !== null) return []
    const effect = [...before.effects, ...begun(events)].find(({ id }) => id === event.id)
    const victim = after.creatures.find(({ id }) => id === effect?.targets[0])
    if (effect?.kind !== 'affliction' || !victim) return []
    const gm = `${effect.label} set in for ${victim.name}.`
    return [
      { gm, players: !action.secret && effect.audience === 'all' && isKnown(after, victim) ? gm : null },
    ]
  })
}

export function afflictions(step: Step): Moment[] {
  return [...rolled(step), ...settingIn(step)]
}
