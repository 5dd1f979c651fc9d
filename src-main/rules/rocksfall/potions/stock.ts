/** The potions that a character carries, and how they are written: "2 × Haste (CL 5, Extend); Fly (CL 7)". */
import { z } from 'zod'
import type { Scalar } from '../../core/basics/values'
import { sameName } from '../../core/basics/words'
import type { Field } from '../../core/engine/field'
import { counted } from '../../core/engine/narrate'
import { now, refuse } from '../../core/engine/rule'
import type { Rule } from '../../core/engine/steps'
import { knownSpell } from '../../spells/known'
import { spellNamed } from '../../spells/names'
import type { SpellEntry } from '../../spells/spell-entry'
import { featsOf, knownFeats } from '../casting/metamagic'
import { changeSheet, character, type Character, type Potion, type Sheet } from '../sheet'

const MOST_KINDS = 40
export const potionCount = z.int().min(1).max(999)

export function potionName({ spell, casterLevel, metamagic, choice }: Potion): string {
  return `${spell} (${[`CL ${casterLevel}`, ...metamagic, ...(choice ? [choice] : [])].join(', ')})`
}

export function several(count: number, what: string): string {
  return count > 1 ? `${count} × ${what}` : what
}

/** Gives back how many there were. Potions that are alike in every way are counted together. */
function* restock(who: string, potion: Potion, change: number): Rule<number> {
  const { name, sheet } = yield* character(who)
  const label = potionName(potion)
  const held = sheet.potions.find((one) => potionName(one) === label)
  if (!held && sheet.potions.length >= MOST_KINDS)
    yield* refuse('too-many', `${name} can carry at most ${MOST_KINDS} kinds of potion.`)
  const from = held?.count ?? 0
  if (from + change < 0) yield* refuse('no-potion', `${name} has only ${from} of ${label}.`)
  const changed = { ...potion, count: from + change }
  const potions = held
    ? sheet.potions.map((one) => (one === held ? changed : one))
    : [...sheet.potions, changed]
  yield* changeSheet(who, { potions: potions.filter(({ count }) => count > 0) })
  return from
}

export function* changePotions(who: string, potion: Potion, change: number): Rule {
  const from = yield* restock(who, potion, change)
  yield* counted(who, 'potions', `Potions of ${potionName(potion)}`, from, from + change)
}

/** By its whole name, or the first of that spell. */
export function* carried({ name, sheet }: Character, words: string): Rule<Potion> {
  const bySpell = sheet.potions.map((potion) => ({ name: potion.spell, potion }))
  const found =
    sheet.potions.find((one) => sameName(potionName(one), words)) ?? spellNamed(bySpell, words)?.potion
  return found ?? (yield* refuse('no-potion', `${name} has no potion of ${words}.`))
}

/** One that nobody here has brewed. Unless told, it is of the lowest caster level that has its spell. */
export function* foundPotion(
  words: string,
  given: Partial<Omit<Potion, 'spell'>>,
  own?: SpellEntry,
): Rule<Potion> {
  const entry = own ?? knownSpell(yield* now(), words)
  return {
    spell: entry?.name ?? words,
    casterLevel: given.casterLevel ?? Math.max(1, 2 * (entry?.level ?? 1) - 1),
    metamagic: yield* knownFeats(given.metamagic ?? []),
    ...(given.choice && { choice: given.choice }),
  }
}

const WRITTEN =
  /^(?:(?<count>\d{1,3}) ?(?:[x×] ?| ))?(?:potions? of )?(?<spell>.{1,120}?)(?: ?\((?<more>[^()]*)\))?$/i

function* setPotions({ id }: Character, value: Scalar): Rule {
  const feats = featsOf(yield* now()).map(({ name }) => name)
  yield* changeSheet(id, { potions: [] })
  for (const item of String(value)
    .split(';')
    .flatMap((one) => one.trim() || [])) {
    const { count = '1', spell, more = '' } = WRITTEN.exec(item)?.groups ?? {}
    if (!spell) return yield* refuse('bad-input', 'Write potions as in “2 × Haste (CL 5); Fly”.')
    const notes = more.split(',').flatMap((one) => one.trim() || [])
    const level = /\bCL ?([1-9]\d?)/i.exec(more)?.[1]
    const metamagic = notes.filter((note) => feats.some((feat) => sameName(feat, note)))
    const choice = notes.find((note) => !metamagic.includes(note) && !/^CL ?\d/i.test(note))
    const potion = yield* foundPotion(spell, {
      casterLevel: level ? Number(level) : undefined,
      metamagic,
      choice,
    })
    yield* restock(id, potion, Number(count))
  }
}

export const potionsField: Field<Sheet> = {
  key: 'potions',
  label: 'Potions',
  group: 'Magic',
  input: { type: 'text' },
  live: true,
  copied: true,
  get: (_, { sheet }) => sheet.potions.map((one) => several(one.count, potionName(one))).join('; '),
  set: setPotions,
}
