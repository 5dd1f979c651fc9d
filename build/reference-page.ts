// The text of docs/reference.md, from the schemas and lists that the app itself runs on.
import { z } from 'zod'
import { LIMITS } from '../src-main/rules/core/basics/limits'
import type { RuleSet } from '../src-main/rules/core/engine/rule-set'
import { ruleSets } from '../src-main/rules/rule-sets'

type Schema = z.core.JSONSchema.JSONSchema

/** Their contents have pages of their own. */
const DESCRIBED_ELSEWHERE = ['definition', 'table', 'tables', 'groups', 'columnMatches']
/** A longer list of values is given once. */
const MOST_REPEATED = 4

const code = (name: unknown): string => `\`${String(name)}\``
const figure = (value: number): string => value.toLocaleString('en')
const alternatives = (schema: Schema): Schema[] =>
  (schema.anyOf ?? schema.oneOf ?? (schema.items ? [schema.items as Schema] : null))?.flatMap(
    alternatives,
  ) ?? [schema]

function argumentsOf({ properties = {}, required = [] }: Schema, listed: Set<string>): string {
  return Object.entries(properties as Record<string, Schema>)
    .filter(([key]) => key !== 'type')
    .map(([key, schema]) => {
      const kinds = DESCRIBED_ELSEWHERE.includes(key) ? [] : alternatives(schema)
      const words = kinds.flatMap((one) => one.enum ?? one.const ?? [])
      const flags = words.length > 0 && kinds.some(({ type }) => type === 'boolean') ? [true, false] : []
      const values = [...flags, ...words].map(code)
      const keys = kinds.flatMap((one) => Object.keys(one.properties ?? {}))
      const name = code(schema.type === 'array' ? `${key}[]` : key)
      const list = values.join(', ')
      const again = values.length > MOST_REPEATED && listed.has(list)
      listed.add(list)
      return [
        required.includes(key) ? `**${name}**` : name,
        keys.length > 0 && code(`{${keys.join(', ')}}`),
        list && !again && `(${list})`,
      ]
        .filter(Boolean)
        .join(' ')
    })
    .join(', ')
}

const inputOf = (schema: z.ZodType): Schema => z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' })

/** Something that a rule set has. `identity` is equal where two rule sets have the same. */
interface Item {
  identity: string
  text(): string
}

/** What every rule set has alike comes first, and then each one's own. */
function section(title: string, lead: string, itemsOf: (rules: RuleSet) => Item[], separator = '\n'): string {
  const all = Object.values(ruleSets).map((rules) => ({ name: rules.name, items: itemsOf(rules as RuleSet) }))
  const isShared = ({ identity }: Item): boolean =>
    all.every(({ items }) => items.some((one) => one.identity === identity))
  const parts = [
    { name: 'Both rule sets', items: all[0]?.items.filter(isShared) ?? [] },
    ...all.map(({ name, items }) => ({ name, items: items.filter((one) => !isShared(one)) })),
  ]
  return [
    `## ${title}`,
    lead,
    ...parts.flatMap(({ name, items }) => [`### ${name}`, items.map((one) => one.text()).join(separator)]),
  ].join('\n\n')
}

function commands(): string {
  const listed = new Set<string>()
  return section(
    'Script commands',
    'Required arguments are bold, and `[]` marks a list. A long list of values is given once. [The command line](command-line.md#scripts) gives the meanings, the order of dice, and the commands that undo and correct.',
    (rules) =>
      rules.commands
        .toSorted((a, b) => a.type.localeCompare(b.type, 'en'))
        .map(({ type, schema }) => ({
          identity: JSON.stringify(inputOf(schema)),
          text: () => [`- ${code(type)}`, argumentsOf(inputOf(schema), listed)].filter(Boolean).join(': '),
        })),
  )
}

const sheetKeys = (): string =>
  section(
    'Sheet keys',
    'For `values`, `show --json` and `roster --json`. Text is in a stat block’s notation.',
    (rules) =>
      rules.fields
        .filter(({ onlyCopied }) => !onlyCopied)
        .map(({ key }) => ({ identity: key, text: () => code(key) })),
    ', ',
  )

const rulings = (): string =>
  section('Rulings', 'For `set-ruling`. The default is bold. The Rulings screen explains each.', (rules) =>
    rules.rulings.flatMap(({ id, setting }) => {
      if (!setting) return []
      const values =
        setting.type === 'number'
          ? `**${setting.default}** ${setting.unit} (${setting.min}–${figure(setting.max)})`
          : setting.options
              .map(({ value }) => (value === setting.default ? `**${code(value)}**` : code(value)))
              .join(', ')
      const line = `- ${code(id)}: ${values}`
      return { identity: line, text: () => line }
    }),
  )

const limits = (): string => `## Limits

Anything past a limit is refused, and changes nothing. The journal and undo have none. Imports, tables, exports and files give theirs on their own pages.

- Characters in a name: ${LIMITS.name}; a note: ${figure(LIMITS.text)}; a stat block or a spell’s text: ${figure(LIMITS.statBlock)}
- A number: ${figure(LIMITS.number)}; a level: ${LIMITS.level}
- One roll: ${LIMITS.diceCount} dice of ${figure(LIMITS.diceSides)} sides
- A duration or a skip: ${LIMITS.seconds / (365 * 86_400)} years, and ${LIMITS.nights} nights slept
- Creatures in a campaign: ${figure(LIMITS.creatures)}; a fight: ${LIMITS.combatants}; one action: ${LIMITS.targets}
- At once: ${figure(LIMITS.effects)} effects and ${LIMITS.fights} fights
- Steps of the rules in one action: ${figure(LIMITS.steps)}, so that nothing spins for ever`

export function referencePage(): string {
  const head = '# Reference\n\n`npm run reference` writes this page from the code.'
  return `${[head, commands(), sheetKeys(), rulings(), limits()].join('\n\n')}\n`
}
