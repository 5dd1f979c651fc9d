import { LIMITS } from '../../core/basics/limits'
import type { Rule } from '../../core/engine/rule'
import { capitalised } from '../../core/basics/words'
import { numberInput, sheetField } from '../../creatures/fields'
import type { Field, FieldInput } from '../../core/engine/field'
import { writtenAc } from '../stats/armor-class'
import { negativeLevels, setNegativeLevels } from '../health/negative-levels'
import { changeNonlethal } from '../health/nonlethal'
import { ability, changeSheet, save, SIZES, type Character, type Sheet } from '../sheet/sheet'
import { ABILITY_NAMES, SAVE_NAMES, shortName } from '../sheet/stat-names'
import { classBaseAttack } from '../sheet/classes'

/** A number that play changes, and that is never blank. */
export function liveField<Own extends Sheet>(
  key: string,
  label: string,
  group: string,
  get: (subject: Character & { sheet: Own }) => number,
  set: (subject: Character & { sheet: Own }, value: number) => Rule,
  [least, most] = [0, 1_000],
): Field<Own> {
  return {
    key,
    label,
    group,
    input: numberInput(least, most, false),
    live: true,
    get: (_, subject) => get(subject),
    set: (subject, value) => set(subject, Number(value)),
  }
}

function ledger(how: 'damage' | 'drain' | 'ageing', group: string, least = 0): Field<Sheet>[] {
  return ability.options.map((one) =>
    liveField(
      `${one}${capitalised(how)}`,
      `${shortName(one)} ${how}`,
      group,
      ({ sheet }) => sheet[how][one] ?? 0,
      ({ id, sheet }, value) => changeSheet(id, { [how]: { ...sheet[how], [one]: value } }),
      [least, 1_000],
    ),
  )
}

const field = sheetField<Sheet>
const bonus = numberInput(-100, 100)
const large = numberInput(0, 1_000)
const text: FieldInput = { type: 'text' }

/** Text with one ability on each line. */
function lines(
  key: 'specialAbilities' | 'spellLikeAbilities' | 'spellList' | 'mendedAbilities',
  label: string,
): Field<Sheet> {
  const input: FieldInput = { type: 'text', long: true, most: LIMITS.statBlock }
  return { ...field(key, label, 'Special abilities', input), quiet: true }
}

export const identityFields: readonly Field<Sheet>[] = [
  field('age', 'Age', 'Character', numberInput(0, 100_000)),
  field('creatureType', 'Creature type', 'Character', text),
  field('cr', 'CR', 'Character', text),
  field('hitDice', 'Hit Dice', 'Character', text),
  field('alignment', 'Alignment', 'Character', text),
  field('size', 'Size', 'Character', { type: 'text', suggestions: SIZES }),
  field('senses', 'Senses', 'Character', text),
  { ...field('xp', 'XP', 'Character', numberInput(0, 999_999_999)), copied: false },
  ...ability.options.map((one) => field(one, ABILITY_NAMES[one], 'Abilities', numberInput(0, 100))),
]

export const combatFields: readonly Field<Sheet>[] = [
  field('ac', 'AC', 'Defence', bonus, (_, subject) => writtenAc(subject, 'ac')),
  field('touchAc', 'Touch AC', 'Defence', bonus, (_, subject) => writtenAc(subject, 'touchAc')),
  field('flatFootedAc', 'Flat-footed AC', 'Defence', bonus, (_, subject) =>
    writtenAc(subject, 'flatFootedAc'),
  ),
  field('acParts', 'AC parts', 'Defence', text),
  ...save.options.map((one) => field(one, `${SAVE_NAMES[one]} save`, 'Defence', bonus)),
  field('saveBonuses', 'Save bonuses', 'Defence', text),
  field('cmd', 'CMD', 'Defence', bonus),
  field('cmdManeuvers', 'CMD by maneuver', 'Defence', text),
  field('defensive', 'Defensive abilities', 'Defence', text),
  field('dr', 'DR', 'Defence', text),
  field('resist', 'Resistances', 'Defence', text),
  field('immune', 'Immunities', 'Defence', text),
  field('vulnerable', 'Vulnerable to', 'Defence', text),
  field('weaknesses', 'Other weaknesses', 'Defence', text),
  field('sr', 'SR', 'Defence', large),
  field('regeneration', 'Regeneration', 'Defence', text),
  field('fastHealing', 'Fast healing', 'Defence', large),
  field('speed', 'Speed', 'Offence', text),
  field('reach', 'Reach', 'Offence', text),
  field('melee', 'Melee', 'Offence', text),
  field('ranged', 'Ranged', 'Offence', text),
  field('bab', 'Base attack bonus', 'Offence', bonus, (_, subject) => classBaseAttack(subject)),
  field('cmb', 'CMB', 'Offence', bonus),
  field('cmbManeuvers', 'CMB by maneuver', 'Offence', text),
  field('specialAttacks', 'Special attacks', 'Offence', text),
  field('aura', 'Aura', 'Offence', text),
  field('feats', 'Feats', 'Feats and skills', text),
  { ...field('ownFeatures', 'Own features', 'Feats and skills', { type: 'text', long: true }), quiet: true },
  field('skills', 'Skills', 'Feats and skills', text),
  field('specialQualities', 'Special qualities', 'Feats and skills', text),
  lines('spellLikeAbilities', 'Spell-like abilities'),
  lines('spellList', 'Spells'),
  lines('specialAbilities', 'Special abilities'),
  lines('mendedAbilities', 'Mended abilities'),
  field('perception', 'Perception', 'In a fight', bonus),
  liveField(
    'nonlethal',
    'Nonlethal damage',
    'In a fight',
    ({ sheet }) => sheet.nonlethal,
    ({ id, sheet }, value) => changeNonlethal(id, value - sheet.nonlethal),
    [0, 10_000],
  ),
  {
    key: 'negativeLevels',
    label: 'Negative levels',
    group: 'In a fight',
    input: numberInput(0, LIMITS.level, false),
    live: true,
    get: (world, { id }) => negativeLevels(world, id),
    set: ({ id }, value) => setNegativeLevels(id, Number(value)),
  },
  ...ledger('damage', 'Ability damage'),
  ...ledger('drain', 'Ability drain'),
  { ...field('aged', 'Years added by magic', 'Ageing', numberInput(0, LIMITS.number, false)), live: true },
  ...ledger('ageing', 'Ageing', -100),
  {
    ...field('statBlock', 'Stat block', 'Stat block', { type: 'text', long: true, most: LIMITS.statBlock }),
    quiet: true,
  },
]
