import { z } from 'zod'
import { LIMITS } from '../../core/basics/limits'
import { now, type Rule } from '../../core/engine/rule'
import { say } from '../../core/engine/narrate'
import { playedAs } from '../../core/engine/taken'
import { name, targets, who } from '../../core/basics/values'
import { findCreatures } from '../../creatures/creatures'
import { entryOf, resolveArgs } from '../../spells/cast-args'
import type { SpellEntry } from '../../spells/spell-entry'
import { takeEntry } from '../../spells/take-entry'
import { whyNoCasting, whySenseless } from '../character/conditions'
import { power } from '../character/mana'
import { character, type Sheet } from '../character/sheet'
import { spellFromEntry } from './own-spell'
import { spellShape, spellToCast, takeDetails } from './spellbook'
import { castOptions, planCast, type Casting } from './plan'

const clause = z
  .string()
  .trim()
  .max(2 * LIMITS.name)
  .default('')

export const castArgs = z.object({
  who,
  spell: name.optional(),
  ...spellShape,
  ...castOptions.shape,
  targets: targets.default([]),
  /** The spell lies dormant until this happens. */
  trigger: clause,
  endsWhen: clause,
  /** Spells woven in so that the trigger can perceive more. */
  senses: z
    .array(z.strictObject({ spell: name, power: power.optional() }))
    .max(4)
    .default([]),
  /** Outside a fight, move the clock through a long casting time. */
  wait: z.boolean().default(true),
  ...resolveArgs.omit({ willing: true }).shape,
  dc: z.int().min(0).max(200).optional(),
  /** Leave it waiting, so that a counterspell can answer it before it takes hold. */
  declare: z.boolean().optional(),
})
export type CastArgs = z.infer<typeof castArgs>

/** With all that the command leaves to the spell's entry and its caster's memory. An entry leaves only the Power. */
export function* inFull(args: CastArgs): Rule<CastArgs> {
  const caster = yield* character(args.who)
  const entry = yield* takeEntry(args)
  const spell = entry?.name ?? args.spell
  const details = spell ? yield* takeDetails(caster, spell, args) : {}
  const senses: CastArgs['senses'] = []
  for (const sense of args.senses)
    senses.push({ ...sense, power: (yield* takeDetails(caster, sense.spell, sense)).power })
  const settled = {
    ...(entry ? { power: args.power ?? Math.max(entry.level, details.power ?? 0) } : details),
    ...(entry?.trigger && !args.trigger && { trigger: entry.trigger }),
    senses,
    resolve: !!entry,
  }
  yield* playedAs(settled)
  return { ...args, ...settled, ...(entry && { definition: entry }) }
}

export type ChosenSpells = Pick<Casting, 'caster' | 'spells'> & { entry?: SpellEntry }

export function* chosenSpells(args: CastArgs): Rule<ChosenSpells> {
  const caster = yield* character(args.who)
  const entry = entryOf(yield* now(), args)
  const spells: Casting['spells'] = [
    yield* entry ? spellFromEntry(caster, entry, args) : spellToCast(caster, args.spell, args),
  ]
  for (const sense of args.senses) spells.push(yield* spellToCast(caster, sense.spell, sense))
  return { caster, spells, entry }
}

export function* plan(args: CastArgs): Rule<Casting> {
  const { caster, spells } = yield* chosenSpells(args)
  return yield* planCast(caster.id, spells, args)
}

export function goesUnseen({ caster, spells }: ChosenSpells): boolean {
  return caster.kind === 'npc' && spells[0].subtle
}

/** A long casting goes on without the helpers and targets that it has lost on the way. */
export function* stillThere(args: CastArgs): Rule<CastArgs> {
  const world = yield* now<Sheet>()
  const helpers: CastArgs['helpers'] = []
  for (const one of args.helpers) {
    const [helper] = findCreatures(world, one.who)
    if (helper && !whySenseless(world, helper) && whyNoCasting(world, helper).length === 0) helpers.push(one)
    else
      yield* say(`${helper?.name ?? 'A helper'} can no longer help`, {
        who: helper?.id,
        ruling: 'casting-time',
      })
  }
  return { ...args, helpers, targets: args.targets.filter((id) => findCreatures(world, id).length > 0) }
}
