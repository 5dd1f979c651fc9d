import { isAccount, type Account, type Change, type GameEvent } from './events'
import { serialOf } from '../basics/ids'
import { knownEffectsAfter, withKnown } from './known'
import type { World } from './world'

function changed<Item extends { id: string }>(
  items: Item[],
  id: string,
  change: (item: Item) => Partial<Item>,
): Item[] {
  // From the end: an import changes each of thousands of creatures just after adding it.
  const index = items.findLastIndex((item) => item.id === id)
  const item = items[index]
  return item ? items.with(index, { ...item, ...change(item) }) : items
}

function without<Item extends { id: string }>(items: Item[], id: string): Item[] {
  return items.filter((item) => item.id !== id)
}

/** The one way the world changes. What an event does not touch keeps its identity. */
export function applyEvent(world: World, event: Change | Account | GameEvent): World {
  return isAccount(event) || event.type === 'retold' ? world : { ...world, ...difference(world, event) }
}

function difference(world: World, event: Change): Partial<World> {
  // Not a count: after a correction, ids may come out of order.
  const past = ({ id }: { id: string }): number => Math.max(world.idsMade, serialOf(id))
  switch (event.type) {
    case 'campaign-changed':
      return event.set
    case 'calendar-set':
      return { calendar: event.calendar }
    case 'clock-moved':
      return { clock: event.to }
    case 'creature-added':
      return { idsMade: past(event.creature), creatures: [...world.creatures, event.creature] }
    case 'creature-changed':
      return {
        creatures: changed(world.creatures, event.id, (was) => withKnown(was, event.set, null, event.secret)),
      }
    case 'sheet-changed':
      return {
        creatures: changed(world.creatures, event.id, (was) => withKnown(was, {}, event.set, event.secret)),
      }
    case 'creature-imported':
      return {
        creatures: changed(world.creatures, event.id, ({ imported }) => ({
          imported: { ...imported, ...event.values },
        })),
      }
    case 'creature-removed':
      return { creatures: without(world.creatures, event.id) }
    case 'effect-begun':
      return { idsMade: past(event.effect), effects: [...world.effects, event.effect] }
    case 'effect-changed':
      return {
        effects: changed(world.effects, event.id, () => event.set),
        ...knownEffectsAfter(world, event.id, event.set, event.secret),
      }
    case 'effect-ended':
      return {
        effects: without(world.effects, event.id),
        ...knownEffectsAfter(world, event.id, null, event.secret),
      }
    case 'effects-known':
      return { knownEffects: event.effects }
    case 'fight-added':
      return { idsMade: past(event.fight), fights: [...world.fights, event.fight] }
    case 'fight-changed':
      return { fights: changed(world.fights, event.id, () => event.set) }
    case 'slot-added':
      return {
        fights: changed(world.fights, event.fight, ({ slots, slotsMade }) => {
          const index = slots.findIndex(({ id }) => id === event.before)
          return {
            slots: slots.toSpliced(index < 0 ? slots.length : index, 0, event.slot),
            slotsMade: Math.max(slotsMade, serialOf(event.slot.id)),
          }
        }),
      }
    case 'slots-removed': {
      const gone = new Set(event.ids)
      return {
        fights: changed(world.fights, event.fight, ({ slots }) => ({
          slots: slots.filter(({ id }) => !gone.has(id)),
        })),
      }
    }
    case 'slot-changed':
      return {
        fights: changed(world.fights, event.fight, ({ slots }) => ({
          slots: changed(slots, event.id, () => event.set),
        })),
      }
    case 'fight-removed':
      return { fights: without(world.fights, event.id) }
    case 'follow-up-queued':
      return { idsMade: past(event.followUp), followUps: [...world.followUps, event.followUp] }
    case 'follow-up-closed':
      return { followUps: without(world.followUps, event.id) }
    case 'xp-offered':
      return { xpOffer: event.offer }
    case 'ruling-set':
      return { rulings: { ...world.rulings, [event.id]: event.value } }
    case 'table-saved':
      return { tables: [...without(world.tables, event.table.id), event.table] }
    case 'table-removed':
      return { tables: without(world.tables, event.id) }
    case 'rule-data-changed':
      return { ruleData: { ...world.ruleData, ...event.set } }
  }
}
