import { armorFailure, shieldFailure } from '../rules/pathfinder/sheet/armor'
import { xpFor } from '../rules/pathfinder/sheet/challenge'
import { parseAttacks } from '../rules/notation/attacks'
import {
  parseDamageReduction,
  parseRegeneration,
  parseResistances,
} from '../rules/pathfinder/notation/defences'
import type { Draft, DraftField } from './draft'
import { quoted } from './error'
import { FEATURE_KEYS, FIELDS, type FieldKey } from './fields'
import type { Creature } from './parsed-roster'
import { SAVES } from './pathfinder'
import { armorParts, qualifierOf, saveBonusesIn } from './qualifiers'
import { unreadSpellLines } from './stat-block/spells'
import { tidy } from './text'
import { longestText, parseValue } from './value'

type Fields = Draft['fields']

/** Fills in what follows from a Pathfinder creature's other fields, and warns of what the rules cannot use. */
export function derivePathfinder(fields: Fields, creature: Creature): string[] {
  deriveLevel(fields)
  deriveArmorClasses(fields)
  keepQualifiers(fields)
  // Beside a CR, a list of monsters gives what each is worth, and not what it has earned.
  if (fields.xp?.value && fields.xp.value === xpFor(String(fields.cr?.value ?? '')) && !fields.player?.value)
    fields.xp = { status: 'missing', value: null }
  const warnings = [...deriveFailure(fields, creature), ...unreadNotation(fields), ...cutShort(fields)]
  return warnings.map((warning) => `${fields.name?.value ?? 'A character'}: ${warning}.`)
}

function deriveLevel(fields: Fields): void {
  const classes = String(fields.class?.value ?? '')
    .split(/[/,]/)
    .map((part) => /\D(\d\d?)\s*$/.exec(part)?.[1])
  if (fields.level?.status !== 'missing' || classes.includes(undefined)) return
  const parsed = parseValue('level', String(classes.reduce((sum, level) => sum + Number(level), 0)))
  if (parsed.status === 'read') fields.level = derived(parsed.value, 'The sum of the class levels')
}

/** One cell may hold all three: "17/12/15", or "17, touch 12, flat-footed 15". */
function deriveArmorClasses(fields: Fields): void {
  const [, touchAc, flatFootedAc] =
    /^\d+ ?(?:\/|\W+touch) ?(\d\d?) ?(?:\/|\W+(?:flat.?footed|ff)) ?(\d\d?)\b/i.exec(fields.ac?.text ?? '') ??
    []
  for (const [key, value] of Object.entries({ touchAc, flatFootedAc }))
    if (value && fields[key]?.status === 'missing')
      fields[key] = { ...fields.ac, status: 'read', value: Number(value) }
}

/** A cell may hold more than its number: "+9 (+13 grapple)", "+5; +2 vs. fear". */
function keepQualifiers(fields: Fields): void {
  const keep = (from: FieldKey, to: FieldKey, read: (text: string) => string): void => {
    const { text = '', value = null, place } = fields[from] ?? {}
    const words = value !== null && /\p{L}/u.test(text) ? read(tidy(text).replace(/[–−]/g, '-')) : ''
    const own = String(fields[to]?.value ?? '')
    if (!words || own.includes(words) || fields[to]?.status === 'bad' || fields[to]?.status === 'fixed')
      return
    const between = own && !words.startsWith(';') ? ', ' : ''
    fields[to] = { status: 'read', value: own + between + words, place }
  }
  keep('ac', 'acParts', (text) => armorParts(text).replace(fields.acParts?.value ? /^[^;]*/ : '', ''))
  keep('cmb', 'cmbManeuvers', qualifierOf)
  keep('cmd', 'cmdManeuvers', qualifierOf)
  keep('sr', 'defensive', (text) => `SR ${text}`)
  keep('fastHealing', 'defensive', (text) => `fast healing ${text}`)
  for (const save of SAVES) keep(save, 'saveBonuses', (text) => saveBonusesIn(FIELDS[save].label, text))
}

function deriveFailure(fields: Fields, creature: Creature): string[] {
  const warnings: string[] = []
  for (const [gear, key, lookUp] of [
    ['armor', 'armorFailure', armorFailure],
    ['shield', 'shieldFailure', shieldFailure],
  ] as const) {
    const name = fields[gear]?.value
    if (typeof name !== 'string' || fields[key]?.status !== 'missing') continue
    const known = lookUp(name)
    const listed = parseValue(
      key,
      fields[gear]?.status === 'fixed' ? '' : String(creature.listedFailure?.[gear] ?? ''),
    )
    if (known !== null) fields[key] = derived(known, 'From the armour table')
    else if (listed.status === 'read')
      fields[key] = derived(listed.value, "From the file's own figure and weight class")
    else warnings.push(`the spell failure of ${quoted(name)} is not known; set it by hand`)
  }
  return warnings
}

export function unreadNotation(fields: Fields): string[] {
  const text = (key: FieldKey): string => String(fields[key]?.value ?? '')
  const regeneration = text('regeneration')
  const unread: [FieldKey, string[]][] = [
    ['melee', parseAttacks({ melee: text('melee') }).unread.map((piece) => piece.text)],
    ['ranged', parseAttacks({ ranged: text('ranged') }).unread.map((piece) => piece.text)],
    ['dr', parseDamageReduction(text('dr')).unread],
    ['resist', parseResistances(text('resist')).unread],
    ['regeneration', regeneration && !parseRegeneration(regeneration) ? [regeneration] : []],
    ['spellLikeAbilities', unreadSpellLines(text('spellLikeAbilities'))],
    ['spellList', unreadSpellLines(text('spellList'))],
  ]
  return unread
    .filter(([, pieces]) => pieces.length > 0)
    .map(
      ([key, pieces]) =>
        `${quoted(pieces.join(', '))} in ${FIELDS[key].label} cannot be read, and stays as text`,
    )
}

function cutShort(fields: Fields): string[] {
  return FEATURE_KEYS.filter((key) => {
    const text = String(fields[key]?.value ?? '')
    return text.endsWith('…') && text.length === longestText(key)
  }).map(
    (key) =>
      `only the first ${longestText(key).toLocaleString('en')} letters of ${FIELDS[key].label} are kept`,
  )
}

function derived(value: DraftField['value'], note: string): DraftField {
  return { status: 'derived', value, note }
}
