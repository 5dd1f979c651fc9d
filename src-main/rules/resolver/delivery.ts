import { z } from 'zod'
import { formula, quantity } from '../core/basics/amount'
import { id, part, type Part } from '../core/basics/values'
import { attackKind } from '../core/engine/game'
import { alterations } from '../core/basics/alterations'
import { creatureKinds, outcome, spellSave } from './outcome'

/** How something finds its targets, and which of them it can touch. A spell's entry has the same keys. */
export const aiming = z.object({
  resistance: z.boolean().optional().meta({ title: 'Spell resistance applies' }),
  /** Its source's own side rolls nothing against it, though foes do. */
  welcome: z.boolean().optional().meta({ title: 'Allies take it willingly' }),
  /** For each target or missile. */
  attack: attackKind.optional().meta({ title: 'Attack roll' }),
  attackBonus: quantity.optional().meta({ title: 'Its whole bonus', description: 'The caster’s own' }),
  attackAbility: z.enum(['int', 'wis', 'cha', 'best mental']).optional().meta({ title: 'It adds' }),
  /** Shared among the targets; each brings the damage. */
  missiles: quantity.optional(),
  /** All other creatures are immune. */
  only: creatureKinds.optional(),
  except: creatureKinds.optional(),
  maxHd: quantity.optional().meta({ title: 'Most Hit Dice' }),
  hdPool: formula.optional().meta({ title: 'Hit Dice in all', description: 'The weakest first' }),
})

/** What decides the numbers of one use of it. A cast spell has the same keys. */
export const circumstances = alterations.extend({
  /** One that is named twice draws two shares of the missiles. */
  targets: z.array(id),
  /** In place of its own duration. Null lasts until it is ended. */
  seconds: z.int().nullable().optional(),
  /** Every length of time is multiplied by this. */
  stretch: z.number().optional(),
  /** Whether the targets give up their rolls. */
  willing: z.boolean().optional(),
  /** These count as having made every save, and roll none. */
  shielded: z.array(id).optional(),
  /** Every target is taken for one of these, as when a spell goes astray. */
  side: z.enum(['allies', 'foes']).optional(),
  /** For its effects, in place of its name. */
  label: z.string().optional(),
  note: z.string().optional(),
})

export const scale = z.object({ level: z.int(), power: z.int() })

/** Anything that harms or helps creatures. An effect that recurs stores one, so it is part of the file format. */
export const delivery = z.object({
  /** `attack` is a weapon's hit, and `call` the GM's own word. */
  kind: z.enum(['spell', 'row', 'attack', 'ability', 'call']),
  name: z.string(),
  /** Its source. */
  who: id.nullable(),
  tags: z.array(z.string()).optional(),
  scale: scale.optional(),
  ...aiming.shape,
  ...circumstances.shape,
  save: spellSave.optional(),
  dc: z.array(part).optional(),
  /** A save halves its damage and healing. */
  half: z.boolean().optional(),
  /** Its save is not rolled when it lands. */
  later: z.boolean().optional(),
  /** Its damage is rolled for each target, after that one's save. */
  each: z.boolean().optional(),
  /** What else it does to those who fail, which is named for the GM to apply. */
  byHand: z.string().optional(),
  advantage: z.int().optional(),
  outcomes: z.array(outcome),
  /** For the outcomes that give no time of their own. */
  lasts: z.string().optional(),
  /** It has landed once already, so it cannot be turned aside now. */
  again: z.boolean().optional(),
  /** The zone that it comes from. What it leaves lasts while the target is inside. */
  fromZone: id.optional(),
  /** By target, whether spell resistance stopped it when that was tried before. */
  resisted: z.record(id, z.boolean()).optional(),
  /** Keys its dice in a stored action, in place of its kind and the outcome's. */
  purpose: z.string().optional(),
})
export type Delivery = z.infer<typeof delivery>

/** A DC with no parts. */
export function flatDc(amount: number, label = 'base'): Part[] {
  return [{ label, amount }]
}
