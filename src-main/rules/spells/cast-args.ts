/** What a `cast` of either rule set takes in order to apply a spell's entry. */
import { z } from 'zod'
import type { Scale } from '../core/basics/amount'
import { name, type Aim } from '../core/basics/values'
import { listed, nameKey, plural } from '../core/basics/words'
import { choose, forbid, refuse, type Rule } from '../core/engine/rule'
import type { World } from '../core/world/world'
import { creature } from '../creatures/creatures'
import { mostTargets } from './header'
import { knownSpell } from './known'
import { choicesOf, type Doing } from './outcome-text'
import { spellEntry, type SpellEntry } from './spell-entry'

export const resolveArgs = z.object({
  /** A spell that has an entry is applied to its targets, unless this is false. */
  resolve: z.boolean().optional(),
  /** One of the GM's own spells, which the library fills in. */
  definition: spellEntry.optional(),
  choice: name.optional(),
  /** Whether the targets give up their rolls. Left out, the spell decides. */
  willing: z.boolean().optional(),
})

export function aimOf({ targets, choice }: Aim): Aim {
  return { targets, ...(choice && { choice }) }
}

/** For arguments in which `takeEntry` has settled `resolve`. A casting that waits uses the campaign's copy. */
export function entryOf(
  world: World,
  { resolve, definition, spell }: z.infer<typeof resolveArgs> & { spell?: string },
): SpellEntry | undefined {
  return resolve ? (definition ?? (spell ? knownSpell(world, spell) : undefined)) : undefined
}

/** One of the spell's choices, by its first letters. The GM is asked if none is given. */
export function* choiceFor(
  spell: Doing & { name: string },
  who: string,
  given?: string,
): Rule<string | undefined> {
  const choices = choicesOf(spell)
  const [first] = choices
  if (!first) return undefined
  if (given === undefined) {
    const options = choices.map((value) => ({ value, label: value }))
    const question = { who, purpose: 'spell choice', label: `${spell.name}: which?` }
    return yield* choose(question, { type: 'one', options, suggested: first })
  }
  return (
    choices.find((one) => nameKey(one) === nameKey(given)) ??
    choices.find((one) => nameKey(one).startsWith(nameKey(given))) ??
    (yield* refuse('bad-input', `“${given}” is none of the choices of ${spell.name}: ${listed(choices)}.`))
  )
}

/** The ids of those named, in order. One named twice stays so, to draw two missiles. */
export function* targetsFor(spell: SpellEntry, who: string, scale: Scale, named: string[]): Rule<string[]> {
  const ids: string[] = []
  for (const ref of named) ids.push((yield* creature(ref)).id)
  if (spell.targets === 'self') {
    if (ids.some((id) => id !== who)) yield* forbid('fixed-target', `${spell.name} works only on its caster.`)
    return ids.length > 0 ? ids : [who]
  }
  const [most, picked] = [mostTargets(spell, scale), new Set(ids).size]
  if (picked > most)
    yield* forbid('too-many', `${spell.name} reaches ${plural(most, 'creature')} here, not ${picked}.`)
  return ids
}
