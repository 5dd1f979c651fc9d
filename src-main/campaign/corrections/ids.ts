import type { GameEvent } from '../../rules/core/world/events'
import { counterOf, serialOf } from '../../rules/core/basics/ids'

/** Something that an action made. */
export interface Made {
  id: string
  /** What it can be known by when the action runs again, from the most exact to the least. */
  traits: string[]
}

const figureless = (label: string): string => label.replace(/\d+/g, '')

function thingOf(event: GameEvent): Made | [] {
  switch (event.type) {
    case 'creature-added':
      return { id: event.creature.id, traits: [event.creature.name, figureless(event.creature.name)] }
    case 'effect-begun': {
      const { id, label, targets } = event.effect
      return { id, traits: [`${label} on ${targets.join(' ')}`, figureless(label)] }
    }
    case 'follow-up-queued': {
      const { id, label, who, trigger } = event.followUp
      return { id, traits: [`${label} for ${who}`, `${trigger.type} for ${who}`] }
    }
    case 'fight-added':
      return { id: event.fight.id, traits: [event.fight.name, ''] }
    case 'slot-added':
      return { id: event.slot.id, traits: [`${event.slot.creature}`, ''] }
    default:
      return []
  }
}

export function madeBy(events: readonly GameEvent[]): Made[] {
  return events.flatMap(thingOf)
}

const prefixOf = (id: string): string => id.replace(/\d+$/, '')

/**
 * For each new thing, the id of the old thing that it is, or null. With `loosely`, those that are left pair up in
 * order: a corrected action may rename what it makes, but a later one that makes something else has made something else.
 */
export function matchIds(old: readonly Made[], made: readonly Made[], loosely: boolean): (string | null)[] {
  const ids = made.map((): string | null => null)
  const free = new Set(old)
  for (const level of loosely ? [0, 1, 2] : [0, 1]) {
    const keyOf = ({ id, traits }: Made): string => `${prefixOf(id)} ${traits[level]}`
    const waiting = Map.groupBy(free, keyOf)
    made.forEach((thing, index) => {
      const same = ids[index] === null && waiting.get(keyOf(thing))?.shift()
      if (!same) return
      ids[index] = same.id
      free.delete(same)
    })
  }
  return ids
}

export type IdSource = (prefix: string, next: number) => string

/** Hands an action that runs again its old ids, and gives what is new an id that the old story never used. */
export class KeptIds {
  private readonly taken: Set<string>

  constructor(used: readonly Made[]) {
    this.taken = new Set(used.map(({ id }) => `${counterOf(id)}${serialOf(id)}`))
  }

  /** Before it is known what the action will make: the old ids of each kind, in their order. */
  inOrder(old: readonly Made[]): IdSource {
    const waiting = Map.groupBy(old, ({ id }) => prefixOf(id))
    return (prefix, next) => waiting.get(prefix)?.shift()?.id ?? this.unused(prefix, next)
  }

  matched(ids: readonly (string | null)[]): IdSource {
    let count = 0
    return (prefix, next) => {
      const id = ids[count++]
      return id && prefixOf(id) === prefix ? id : this.unused(prefix, next)
    }
  }

  private unused(prefix: string, next: number): string {
    let serial = next
    while (this.taken.has(`${counterOf(prefix)}${serial}`)) serial++
    return `${prefix}${serial}`
  }
}

/** New ids, by the old ones. */
export type Renamed = ReadonlyMap<string, string>

/** For a key or a trait. */
export function renamedWords(text: string, names: Renamed): string {
  return text.replace(/\w+/g, (word) => names.get(word) ?? word)
}

/** Only a whole value that is an id is renamed. */
export function renamedValues<Value>(value: Value, names: Renamed): Value {
  return JSON.parse(JSON.stringify(value), (key, inner) =>
    ['text', 'name', 'label', 'note'].includes(key) ? inner : (names.get(inner) ?? inner),
  )
}

/** Undone play gave up its ids, and later actions may have taken them. This gives it the ones after `idsMade`. */
export function renumbering(made: readonly Made[], idsMade: number): Renamed {
  return new Map(made.map(({ id }, index) => [id, `${prefixOf(id)}${idsMade + 1 + index}`]))
}
