import { quoted, RosterError } from './error'
import { ABILITIES, FIELD_KEYS, STATS, type FieldKey, type RuleSet, type SheetKey } from './fields'
import { at, listAt, textAt } from './json'
import { checkCreatureCount } from './limits'
import type { Creature, ParsedRoster } from './parsed-roster'
import { characterJson } from './report'
import { csvText } from './spreadsheet-text'
import { WHOLE } from './whole'

/** A character as `draftValues` gives it. Keys that are no roster field are left out of an export. */
export type RosterValues = Readonly<Record<string, string | number | boolean | null | undefined>>

const FORMAT = 'wildsurge-roster'
const VERSION = 1

export function writeRosterJson(characters: readonly RosterValues[], rules: RuleSet): string {
  const json = characters.map((values) => characterJson(rules, (key) => values[key] ?? null))
  return `${JSON.stringify({ format: FORMAT, version: VERSION, rules, characters: json }, null, 2)}\n`
}

export function writeRosterCsv(characters: readonly RosterValues[], rules: RuleSet): string {
  return toCsv(rules, [...WHOLE[rules].labels.keys()], characters)
}

/** Headings for players to fill in, without what the rules work out or play brings. */
export function rosterTemplate(rules: RuleSet): string {
  const workedOut: FieldKey[] = [
    'hp',
    'armorFailure',
    'shieldFailure',
    'mysticDiscount',
    'maxMana',
    'defense',
    'maxLife',
    'life',
    'woundCount',
    'reserveHp',
    'spellDc',
    'prof',
    'cmbManeuvers',
    'cmdManeuvers',
    'nonlethal',
    'statBlock',
  ]
  return toCsv(
    rules,
    FIELD_KEYS[rules].filter((key) => !workedOut.includes(key)),
    [],
  )
}

function toCsv(rules: RuleSet, keys: readonly SheetKey[], characters: readonly RosterValues[]): string {
  const rows = [
    keys.map((key) => WHOLE[rules].labels.get(key)),
    ...characters.map((values) => keys.map((key) => cellOf(rules, key, values[key]))),
  ]
  // The byte-order mark tells Excel that the file is UTF-8.
  return `\ufeff${csvText(rows)}`
}

function cellOf(rules: RuleSet, key: SheetKey, value: RosterValues[string]): string | number | null {
  const input = WHOLE[rules].fields.get(key)?.input
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  const option = value && input?.type === 'choice' && input.options.find((one) => one.value === value)
  return option ? option.label : (value ?? null)
}

/** Our JSON export, or what `roster --json` prints. */
export function readOwnRoster(document: unknown): ParsedRoster {
  if (Number(textAt(document, 'version')) > VERSION && at(document, 'format') === FORMAT) {
    throw new RosterError('This roster is from a newer version of Wildsurge. Update Wildsurge to import it.')
  }
  const characters = listAt(document, 'characters')
  const entries = [...characters, ...listAt(document, 'companions')]
  checkCreatureCount(entries.length)
  if (at(document, 'format') !== FORMAT && entries.some((entry) => at(entry, 'abilities') === undefined)) {
    throw new RosterError('This JSON is not a Wildsurge roster or a Foundry VTT actor.')
  }
  const rules =
    textAt(document, 'rules') || (at(entries[0], 'abilities.vigor') === undefined ? 'rocksfall' : 'red-age')
  if (rules !== 'rocksfall' && rules !== 'red-age')
    throw new RosterError(`The roster is for unknown rules, ${quoted(rules)}.`)
  const creatures = entries.map((entry, index) => ({
    values: valuesOf(entry, rules),
    companion: index >= characters.length,
    owner: textAt(entry, 'owner') || undefined,
  }))
  return { format: 'wildsurge', rules, creatures, exact: at(document, 'format') === FORMAT, warnings: [] }
}

function valuesOf(entry: unknown, rules: RuleSet): Creature['values'] {
  const scores: readonly SheetKey[] = [...ABILITIES, ...STATS]
  return Object.fromEntries(
    [...WHOLE[rules].labels.keys()].map((key) => {
      const value = at(entry, scores.includes(key) ? `abilities.${key}` : key) ?? ''
      const isList =
        WHOLE[rules].fields.get(key)?.input.type === 'text' &&
        Array.isArray(value) &&
        value.every((item) => typeof item === 'string')
      return [key, typeof value === 'string' ? value : isList ? value.join(', ') : JSON.stringify(value)]
    }),
  )
}
