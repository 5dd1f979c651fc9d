import { command } from '../../core/engine/command'
import { now, refuse, type Rule } from '../../core/engine/rule'
import { title } from '../../core/engine/narrate'
import { take } from '../../core/engine/taken'
import { name, who } from '../../core/basics/values'
import { sameName } from '../../core/basics/words'
import { spellKey, spellNamed } from '../../spells/names'
import type { SpellEntry } from '../../spells/spell-entry'
import { character, changeSheet, type Character } from '../sheet'
import { PLAIN_SPELL, spell as storedSpell, spellParts, type Spell } from './spell'

const MOST_SPELLS = 60

export function partsOf(said: Partial<Spell>): Partial<Spell> {
  return Object.fromEntries(
    Object.entries(said).filter(([key, value]) => value !== undefined && key in spellParts.shape),
  )
}

/** The spell as it was last cast before this action, aimed at those who were still in play. */
function* takeLast({ id }: Character, name: string, last: Spell | undefined): Rule<Spell | null> {
  if (!name) return null
  const { creatures } = yield* now()
  const targets = last?.aim?.targets.filter((target) =>
    creatures.some(({ id, status }) => id === target && status === 'active'),
  )
  const present = last?.aim && targets ? { ...last, aim: { ...last.aim, targets } } : last
  return yield* take(`last cast ${id} ${spellKey(name)}`, storedSpell.nullable(), present ?? null)
}

/** The spell as last cast, under whatever is said this time. Null when its level is known to neither. */
export function* recall(subject: Character, name: string, said: Partial<Spell>): Rule<Spell | null> {
  const known = yield* takeLast(
    subject,
    name,
    subject.sheet.spells.find((one) => sameName(one.name, name)),
  )
  const level = said.level ?? known?.level
  if (level === undefined) return null
  return { ...PLAIN_SPELL, name, ...known, ...partsOf(said), level }
}

/** The entry gives the header; only the feats and the aim are as last time. */
export function* recallEntry(subject: Character, entry: SpellEntry, said: Partial<Spell>): Rule<Spell> {
  const { name, level, verbal, somatic } = entry
  const known = yield* takeLast(subject, name, spellNamed(subject.sheet.spells, name))
  const habit = known && { metamagic: known.metamagic, heighten: known.heighten }
  return {
    ...PLAIN_SPELL,
    name,
    level,
    verbal,
    somatic,
    ...habit,
    ...(known?.aim && { aim: known.aim }),
    ...partsOf(said),
  }
}

/** Latest first; the longest unused drop off the end. */
export function* remember({ id, sheet }: Character, spell: Spell): Rule {
  if (!spell.name || JSON.stringify(sheet.spells[0]) === JSON.stringify(spell)) return
  const others = sheet.spells.filter(({ name }) => !sameName(name, spell.name))
  yield* changeSheet(id, { spells: [spell, ...others].slice(0, MOST_SPELLS) })
}

export const forgetSpell = command('forget-spell', { who, spell: name }, function* (args): Rule {
  const { id, name, sheet } = yield* character(args.who)
  const spells = sheet.spells.filter((one) => !sameName(one.name, args.spell))
  if (spells.length === sheet.spells.length)
    yield* refuse('no-spell', `${name} has not cast "${args.spell}".`)
  yield* title(`${args.spell} leaves ${name}’s list`, id)
  yield* changeSheet(id, { spells })
})
