/** How a spell comes onto a caster's list, with its outcomes if it has any. */
import { z } from 'zod'
import { name, who } from '../../core/basics/values'
import { command } from '../../core/engine/command'
import { say, title } from '../../core/engine/narrate'
import { refuse, type Rule } from '../../core/engine/rule'
import { keepCopy } from '../../spells/known'
import { spellEntry, type SpellEntry } from '../../spells/spell-entry'
import { takeEntry } from '../../spells/take-entry'
import { changeSheet, character, type Character, type Spell } from '../character/sheet'
import { spellFromEntry } from './own-spell'
import { describeSpell, knownSpell, learn, spellShape, spellSummary, type Given } from './spellbook'

/** One of the GM's own spells, which the library fills in. */
export const definition = spellEntry.optional()

/** The campaign keeps one of the GM's own, so that it needs no library to cast it. */
export function* entryToLearn(spell: string, own?: SpellEntry): Rule<SpellEntry | undefined> {
  if (own) yield* keepCopy(own.name, own)
  return yield* takeEntry({ spell, definition: own })
}

export function* spellToLearn(
  caster: Character,
  spellName: string,
  entry: SpellEntry | undefined,
  given: Given,
): Rule<Spell> {
  if (!entry) return describeSpell(caster, spellName, given)
  const spell = yield* spellFromEntry(caster, entry, given)
  return { ...spell, accessible: given.accessible ?? spell.accessible }
}

export const spellCommands = [
  command(
    'set-spell',
    { who, spell: name, ...spellShape, accessible: z.boolean().optional(), definition },
    function* (args): Rule {
      const caster = yield* character(args.who)
      const known = knownSpell(caster, args.spell)
      const entry = known && !args.definition ? undefined : yield* entryToLearn(args.spell, args.definition)
      const spell = yield* spellToLearn(caster, args.spell, entry, args)
      yield* title(
        known ? `${caster.name}’s ${spell.name} is changed` : `${caster.name} learns ${spell.name}`,
        caster.id,
      )
      yield* learn(caster.id, spell)
      yield* say(spellSummary(spell), { who: caster.id })
    },
  ),
  command('forget-spell', { who, spell: name }, function* (args): Rule {
    const caster = yield* character(args.who)
    const known = knownSpell(caster, args.spell)
    if (!known) return yield* refuse('no-spell', `${caster.name} has no spell called "${args.spell}".`)
    yield* title(`${caster.name} forgets ${known.name}`, caster.id)
    yield* changeSheet(caster.id, { spells: caster.sheet.spells.filter((spell) => spell !== known) })
  }),
] as const
