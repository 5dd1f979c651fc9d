import type { Draft, Fixes, Problem } from './draft'
import { derivePathfinder } from './derive'
import { quoted } from './error'
import { ABILITIES, isFieldKey, type FieldKey, type RuleSet, type SheetKey } from './fields'
import type { Creature, ParsedRoster } from './parsed-roster'
import { deriveRedAge } from './red-age'
import { CURRENT } from './value'
import { withFeatures } from './stat-block/stored'
import { parseField, WHOLE } from './whole'

interface Checked {
  drafts: Draft[]
  problems: Problem[]
  warnings: string[]
}

type Fields = Draft['fields']

/** Turns what any reader found into drafts, so that every format and every fix obeys the same checks. */
export function checkCreatures(
  { creatures, rules, exact = false, sheet }: ParsedRoster,
  fixes: Fixes['fields'] = [],
  preview = false,
): Checked {
  const checked: Checked = { drafts: [], problems: [], warnings: [] }
  const byName = new Map<string, Draft>()
  for (const [position, creature] of creatures.entries()) {
    const id = creature.id ?? position
    const typed = new Map(fixes.filter((fix) => fix.draft === id).map((fix) => [fix.field, fix.text]))
    const fields = parseFields(creature, rules, typed, exact)
    if (rules === 'rocksfall' && !exact) {
      refuseModifiers(fields)
      checked.warnings.push(...derivePathfinder(fields, creature))
    }
    if (rules === 'red-age') checked.warnings.push(...deriveRedAge(fields))
    const monster = creature.monster ?? (!exact && Boolean(fields.cr?.value) && !fields.player?.value)
    const draft: Draft = {
      id,
      companion: creature.companion ?? false,
      owner: creature.owner,
      monster,
      fields,
    }
    const name = fields.name?.value
    if (typeof name === 'string' && !draft.companion) {
      const earlier = byName.get(name.toLowerCase())
      if (earlier && typed.size === 0 && sameValues(earlier, draft)) {
        checked.warnings.push(`${name} is listed twice with the same values, and was read once.`)
        continue
      }
      if (earlier && !typed.has('name') && (monster || !(sheet || exact)))
        checked.warnings.push(renameNamesake(draft, earlier, byName))
      // In a preview, two of one name matter only if both are ticked.
      else if (earlier && !preview)
        spoil(fields, 'name', `${quoted(name)} is used twice; give each character a name of their own`)
      if (!earlier) byName.set(name.toLowerCase(), draft)
    }
    checked.drafts.push(draft)
    checked.problems.push(...problemsOf(draft, rules))
  }
  return checked
}

function parseFields(
  creature: Creature,
  rules: RuleSet,
  typed: Map<SheetKey, string>,
  exact: boolean,
): Fields {
  const fields: Fields = {}
  const values = withFeatures(creature.values)
  for (const key of WHOLE[rules].labels.keys()) {
    const written = String(values[key] ?? '')
    const text = typed.get(key) ?? written
    if (text === '' && !isFieldKey(rules, key)) continue
    const place = creature.places?.[key] ?? creature.place
    const parsed = parseField(rules, key, text, exact)
    if (parsed.status === 'bad') {
      fields[key] = { status: 'bad', value: null, text, place, note: `${quoted(text)} ${parsed.reason}` }
    } else if (parsed.status === 'read') {
      const note = typed.has(key) ? undefined : creature.derived?.[key]
      const status = typed.has(key) ? 'fixed' : note ? 'derived' : 'read'
      const own = typed.has(key) && parseField(rules, key, written, exact)
      const inFile = own && { inFile: own.status === 'read' ? own.value : null }
      fields[key] = { status, value: parsed.value, text, place, note, ...inFile }
      const current = CURRENT[key]
      if (current && parsed.current !== undefined && !typed.has(current))
        fields[current] = { status, value: parsed.current, text, place }
    } else {
      fields[key] ??= { status: parsed.status, value: null, place }
    }
  }
  if (fields.name?.status === 'missing') spoil(fields, 'name', 'is missing')
  return fields
}

function spoil(fields: Fields, key: FieldKey, note: string): void {
  fields[key] = { ...fields[key], status: 'bad', value: null, note }
}

/** A sheet that lists modifiers without their plus signs would otherwise give a party with Str 2. */
function refuseModifiers(fields: Fields): void {
  const given = ABILITIES.filter((key) => fields[key]?.status === 'read')
  if (given.length < 4 || given.some((key) => Number(fields[key]?.value) > 5)) return
  for (const key of given)
    spoil(fields, key, `"${fields[key]?.value}" looks like a modifier; give the score, such as 14`)
}

/** Two monsters called Guard are both wanted; two rows for one player's character are a slip. */
function renameNamesake(draft: Draft, earlier: Draft, taken: Map<string, Draft>): string {
  const { name, cr } = draft.fields
  let distinct = cr?.value && cr.value !== earlier.fields.cr?.value ? `${name?.value} (CR ${cr.value})` : ''
  for (let number = 2; distinct === '' || taken.has(distinct.toLowerCase()); number++)
    distinct = `${name?.value} (${number})`
  draft.fields.name = { ...name, status: 'derived', value: distinct, note: 'Told apart from its namesake' }
  taken.set(distinct.toLowerCase(), draft)
  return `Two creatures are called ${name?.value}; the later one is ${distinct}.`
}

function sameValues(one: Draft, other: Draft): boolean {
  const values = ({ fields }: Draft): string =>
    JSON.stringify(
      Object.values({ ...fields, statBlock: undefined }).map((field) => field?.value ?? field?.text),
    )
  return values(one) === values(other)
}

function problemsOf({ id, fields }: Draft, rules: RuleSet): Problem[] {
  const who = fields.name?.value ? ` (${fields.name.value})` : ''
  return [...WHOLE[rules].labels].flatMap(([key, label]) => {
    const field = fields[key]
    if (field?.status !== 'bad') return []
    const place = field.place ?? `character ${id + 1}`
    return [{ draft: id, field: key, message: `In ${place}${who}, ${label} ${field.note}.` }]
  })
}
