/**
 * Initiative by sides. The order is those who beat the foes, the foes, and then the rest of the party. As it comes
 * round, the rest and the winners act one after another, so the whole sides alternate.
 */
import type { Dice } from '../core/basics/dice'
import type { Part } from '../core/basics/values'
import { now, type Rule } from '../core/engine/rule'
import type { Creature, Fight, Slot, World } from '../core/world/world'
import { roll } from '../dice/roll'

function isFoe({ creatures }: World, slot: Slot): boolean {
  return creatures.some(({ id, kind }) => id === slot.creature && kind === 'npc')
}

/** The foes roll once, and whoever joins them later takes that roll. */
export function* rollForSide(within: Fight, subject: Creature, dice: Dice, parts: Part[]): Rule<number> {
  const asked = { who: subject.id, purpose: 'initiative', dice, ruling: 'initiative' } as const
  if (subject.kind === 'pc') return (yield* roll({ ...asked, label: 'Initiative', parts })).total
  const world = yield* now()
  const ally = within.slots.find(
    (slot) => slot.initiative !== null && slot.creature !== subject.id && isFoe(world, slot),
  )
  return ally?.initiative ?? (yield* roll({ ...asked, label: 'Initiative for all the foes' })).total
}

/** The slot that the newcomer goes ahead of. A tie goes to the foes, and needs no roll-off within a side. */
export function placeBySide(
  world: World,
  { slots }: Fight,
  subject: Creature,
  initiative: number,
): string | null {
  const beaten = slots.find(
    (slot) =>
      slot.creature &&
      slot.creature !== subject.id &&
      (slot.initiative === null ||
        initiative > slot.initiative ||
        (initiative === slot.initiative && subject.kind === 'npc' && !isFoe(world, slot))),
  )
  return beaten?.id ?? null
}
