import { LIMITS } from '../../core/basics/limits'
import { now, refuse, type Rule } from '../../core/engine/rule'
import { capitalised, nameKey, sameName } from '../../core/basics/words'
import type { World } from '../../core/world/world'
import { distance } from '../../effects/conditions'
import { numberInput, sheetField } from '../../creatures/fields'
import type { Field } from '../../core/engine/field'
import { LEDGERS } from './fatigue'
import { fightFields, totalOf } from './fight-fields'
import { setOverdrawn } from '../consequences/insight'
import { manaAtLevel, pool, setPool, type Pool } from './mana'
import { instrumentText, readInstruments, typesInUse } from '../panoply/instruments'
import {
  changeSheet,
  instrumentType,
  MOST_LISTED,
  STATS,
  TRADITIONS,
  type Character,
  type Sheet,
} from './sheet'
import { pairUp } from './pair-up'
import { knownSpell } from '../../spells/known'
import { spellToLearn } from '../casting/learning'
import { spellbookField } from './spellbook-field'
import {
  casterLevel,
  derivedCasterLevel,
  derivedModifier,
  derivedProf,
  derivedSave,
  derivedSpellDc,
} from './totals'

type NumberKey = { [Key in keyof Sheet]-?: Sheet[Key] extends number | null ? Key : never }[keyof Sheet]

const stored = sheetField<Sheet>

function figure(
  key: NumberKey,
  label: string,
  group: string,
  [min, max]: [number, number],
  derive?: (world: World, subject: Character) => number | null,
): Field<Sheet> {
  return stored(key, label, group, numberInput(min, max), derive)
}

function counter(key: NumberKey, label: string, group: string): Field<Sheet> {
  return { ...stored(key, label, group, numberInput(0, LIMITS.number, false)), live: true }
}

function poolField(key: Pool, label: string): Field<Sheet> {
  return {
    ...counter(key, label, 'Mana'),
    get: (world, subject) => pool(world, subject, key),
    set: ({ id }, value) => setPool(id, key, Number(value)),
  }
}

function entries(text: string): string[] {
  return text
    .split(/[,;\n]/)
    .map((entry) => entry.trim())
    .filter(Boolean)
}

function list(
  key: string,
  label: string,
  group: string,
  names: (sheet: Sheet) => string[],
  set: (subject: Character, text: string) => Rule,
  suggestions?: readonly string[],
): Field<Sheet> {
  return {
    key,
    label,
    group,
    input: { type: 'text', ...(suggestions && { suggestions }) },
    list: true,
    get: (_, subject) => names(subject.sheet).join(', '),
    set: (subject, value) => set(subject, String(value)),
  }
}

function* setSaves({ id, name }: Character, text: string): Rule {
  const typed = entries(text).map(nameKey)
  const statFor = (word: string): string | undefined =>
    STATS.find((stat) => word.length >= 3 && stat.startsWith(word))
  const unknown = typed.find((word) => !statFor(word))
  if (unknown)
    yield* refuse('bad-input', `${name}: "${unknown.slice(0, 40)}" is not Vigor, Dexterity, Wits or Spirit.`)
  yield* changeSheet(id, {
    proficientSaves: STATS.filter((stat) => typed.some((word) => statFor(word) === stat)),
  })
}

function* setInstruments(subject: Character, text: string): Rule {
  yield* changeSheet(subject.id, { instruments: yield* readInstruments(subject, entries(text)) })
}

function* setSpells(subject: Character, text: string): Rule {
  // A known name such as "Cure, Mass" must not be split at its comma.
  const whole = subject.sheet.spells
    .map(({ name }) => name)
    .filter((name) => /[,;]/.test(name) && text.includes(name))
  const names = [...whole, ...entries(whole.reduce((rest, name) => rest.replace(name, ''), text))]
  if (names.length > MOST_LISTED || names.some((name) => name.length > LIMITS.name))
    yield* refuse(
      'too-many',
      `${subject.name} can list at most ${MOST_LISTED} spells, with names of at most ${LIMITS.name} characters.`,
    )
  const distinct = [...new Map(names.map((name) => [nameKey(name), name])).values()]
  const kept = pairUp(subject.sheet.spells, distinct, [
    (spell, name) => sameName(spell.name, name),
    // A spelling put right, in place.
    (spell, name) =>
      distinct[subject.sheet.spells.indexOf(spell)] === name &&
      distance(nameKey(spell.name), nameKey(name)) <= Math.min(2, name.length / 4),
  ])
  const spells: Sheet['spells'] = []
  for (const [index, name] of distinct.entries()) {
    const spell = kept[index] ?? (yield* spellToLearn(subject, name, knownSpell(yield* now(), name), {}))
    spells.push({ ...spell, name })
  }
  yield* changeSheet(subject.id, { spells })
}

const BONUS: [number, number] = [-100, 100]

export const fields: readonly Field<Sheet>[] = [
  stored('tradition', 'Tradition', 'Character', {
    type: 'choice',
    options: [{ value: '', label: 'None' }, ...TRADITIONS.map((value) => ({ value, label: value }))],
  }),
  figure('casterLevel', 'Caster level', 'Character', [0, LIMITS.level], (_, subject) =>
    derivedCasterLevel(subject),
  ),
  figure('prof', 'PROF', 'Character', [0, 100], (_, subject) => derivedProf(subject)),
  figure('xp', 'XP', 'Character', [0, 100 * LIMITS.number]),
  figure('age', 'Age', 'Character', [0, LIMITS.number]),
  ...STATS.map((stat) => figure(stat, capitalised(stat), 'Stats', [0, 100])),
  ...STATS.map((stat) =>
    figure(`${stat}Mod`, `${capitalised(stat)} modifier`, 'Stats', BONUS, (world, subject) =>
      derivedModifier(world, subject, stat),
    ),
  ),
  list(
    'proficientSaves',
    'Proficient saves',
    'Saves and skills',
    (sheet) => sheet.proficientSaves.map(capitalised),
    setSaves,
    STATS.map(capitalised),
  ),
  ...STATS.map((stat) =>
    figure(`${stat}Save`, `${capitalised(stat)} save`, 'Saves and skills', BONUS, (world, subject) =>
      totalOf(derivedSave(world, subject, stat)),
    ),
  ),
  figure('gnosis', 'Gnosis bonus', 'Saves and skills', BONUS),
  ...fightFields,
  figure('spellDc', 'Spell DC', 'Magic', [0, 200], (world, subject) =>
    totalOf(derivedSpellDc(world, subject)),
  ),
  list(
    'instruments',
    'Instruments',
    'Magic',
    (sheet) => sheet.instruments.map(instrumentText),
    setInstruments,
    instrumentType.options,
  ),
  figure('instrumentsInUse', 'Instruments in use', 'Magic', [0, 100], (_, subject) =>
    subject.kind === 'npc' && subject.sheet.instruments.length === 0 ? null : typesInUse(subject).size,
  ),
  list('spells', 'Spells', 'Magic', (sheet) => sheet.spells.map(({ name }) => name), setSpells),
  spellbookField,
  figure('maxMana', 'Maximum Mana', 'Mana', [0, LIMITS.number], (_, subject) =>
    manaAtLevel(casterLevel(subject) ?? 0),
  ),
  poolField('mana', 'Mana'),
  poolField('reserve', 'Reserve'),
  poolField('cantripMana', 'Cantrip mana'),
  figure('maxFocus', 'Maximum Focus', 'Mana', [0, LIMITS.number]),
  poolField('focus', 'Focus'),
  ...(['fatigue', 'spiritFatigue', 'drain'] as const).map((ledger) =>
    counter(ledger, LEDGERS[ledger], 'Wear and tear'),
  ),
  counter('restOnlyDamage', 'Rest-only damage', 'Wear and tear'),
  counter('overcasts', 'Overcasts since a Long Rest', 'Wear and tear'),
  counter('openings', 'Openings of the mind since a Long Rest', 'Wear and tear'),
  {
    ...counter('overdrawn', 'Mana overdrawn this week', 'Wear and tear'),
    set: ({ id }, value) => setOverdrawn(id, Number(value)),
  },
  counter('mutations', 'Mutations', 'Wear and tear'),
  {
    ...stored('marks', 'Mutations and scars described', 'Wear and tear', { type: 'text', long: true }),
    live: true,
  },
]
