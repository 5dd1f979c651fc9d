import { z } from 'zod'
import { quantityOf } from '../core/basics/amount'
import { id, part } from '../core/basics/values'
import { nameKey } from '../core/basics/words'
import { aiming, circumstances, flatDc, scale, type Delivery } from '../resolver/delivery'
import type { Outcome, When } from '../resolver/outcome'
import { spellEntry, type SpellEntry } from './spell-entry'

/** A spell that works, with all that decides its numbers. A delay stores it, so it is part of the file format. */
export const spellCast = circumstances.extend({
  spell: spellEntry,
  /** The caster. */
  who: id,
  scale,
  /** The save's, unless the spell has its own. */
  dc: z.array(part),
  choice: z.string().optional(),
})
export type SpellCast = z.infer<typeof spellCast>

export function chosenOutcomes({ spell, choice }: SpellCast): Outcome[] {
  return spell.outcomes.filter((one) => (one.choice ?? choice) === choice)
}

function spellTags({
  name,
  level,
  school,
  subschool,
  descriptors,
  countsAs = [],
  targets,
  range,
}: SpellEntry): string[] {
  const aimed =
    targets === 'area'
      ? ['area']
      : targets === 'self' || targets === 'none' || countsAs.includes('area')
        ? []
        : ['targeted']
  const words = [nameKey(name), `level ${level}`, school, subschool, range === 'touch' && 'touch']
  return [...words.flatMap((word) => word || []), ...descriptors, ...countsAs, ...aimed]
}

function momentsOf({ zone }: SpellEntry, { when }: Outcome): When[] {
  return when ?? (zone ? ['cast', 'enter', 'turn'] : ['cast', 'again'])
}

/** The spell as the resolver takes it, with what it does at one moment. */
export function deliveryOf(cast: SpellCast, moment: When = 'cast'): Delivery {
  const { spell, choice, note, dc, ...rest } = cast
  const { name, save, onSave, harmless, duration, byHand, summary } = spell
  return {
    ...rest,
    ...aiming.parse(spell),
    ...(spell.divided && { stretch: (cast.stretch ?? 1) / Math.max(1, new Set(cast.targets).size) }),
    kind: 'spell',
    name,
    tags: spellTags(spell),
    save,
    dc: spell.dc === undefined ? dc : flatDc(quantityOf(spell.dc, cast.scale), 'the spell’s'),
    half: onSave === 'half',
    later: (onSave === 'later' && moment === 'cast') || onSave === 'disbelief',
    willing: harmless || cast.willing,
    outcomes: chosenOutcomes(cast).filter(
      (one) => (one.kind === 'roll-bonus' && !one.when) || momentsOf(spell, one).includes(moment),
    ),
    lasts: duration,
    note: [choice, note, spell.outcomes.length > 0 ? byHand : summary]
      .flatMap((words) => (words ? words.replace(/[^.]$/, '$&.') : []))
      .join(' '),
  }
}

/** What it does as it lands. A zone or an act that does nothing yet calls for no roll. */
export function landingOf(cast: SpellCast): Delivery {
  const delivery = deliveryOf(cast)
  const waits =
    (cast.spell.zone ?? cast.spell.again) && delivery.outcomes.every(({ kind }) => kind === 'roll-bonus')
  return waits ? { ...delivery, targets: [] } : delivery
}
