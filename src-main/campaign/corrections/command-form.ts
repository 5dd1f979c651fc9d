import { z } from 'zod'
import type { CommandForm, Control, FormField } from '../../api/command-form'
import { Problem } from '../../api/problem'
import type { Option } from '../../rules/core/engine/requests'
import type { RuleSet } from '../../rules/core/engine/rule-set'
import { LIMITS } from '../../rules/core/basics/limits'
import { who } from '../../rules/core/basics/values'
import { capitalised, listed } from '../../rules/core/basics/words'
import type { Effect, World } from '../../rules/core/world/world'
import type { Field } from '../../rules/core/engine/field'
import { tablesOf } from '../../rules/tables/roll-table'

type Schema = z.core.JSONSchema.JSONSchema

interface Scene {
  world: World
  rules: RuleSet
  /** The command's. */
  type: string
}

/** Where an argument's own name would puzzle a GM. */
const LABELS: Record<string, string | undefined> = {
  id: 'Which',
  dc: 'DC',
  maxHp: 'Hit points',
  sitOut: 'Not resting',
  joinedBy: 'Also resting',
  keepNpcs: 'Keep the NPCs',
  values: 'Sheet',
}

const inWords = (key: string): string =>
  capitalised(key.replace(/[A-Z]/g, ' $&').replaceAll('-', ' ').toLowerCase())

function effectName({ creatures }: World, { label, targets }: Effect): string {
  const names = creatures.filter(({ id }) => targets.includes(id)).map(({ name }) => name)
  return names.length > 0 ? `${label} on ${listed(names)}` : label
}

/** What an argument of this name refers to, if it is something in the campaign. */
function thingsNamed(key: string, { world, rules, type }: Scene): readonly Option[] | null {
  switch (key === 'id' ? /follow-up|ruling/.exec(type)?.[0] : key) {
    case 'effect':
    case 'keep':
      return world.effects.map((one) => ({ value: one.id, label: effectName(world, one) }))
    case 'fight':
      return world.fights.map(({ id, name }) => ({ value: id, label: name }))
    case 'table':
      return tablesOf({ world, rules }).map(({ id, name }) => ({ value: id, label: name }))
    case 'follow-up':
      return world.followUps.map(({ id, label }) => ({ value: id, label }))
    case 'ruling':
      return rules.rulings.flatMap(({ id, topic, setting }) => (setting ? { value: id, label: topic } : []))
    case 'stat':
      return rules.stats
    default:
      return null
  }
}

function sheetField({ key, label, input }: Pick<Field, 'key' | 'label' | 'input'>): FormField {
  const control: Control =
    input.type === 'text'
      ? { type: 'text', long: input.long ?? false, numeric: false, suggestions: [] }
      : input
  return { key, label, optional: true, nullable: input.type === 'number' && input.blankable, control }
}

function alternatives(schema: Schema): Schema[] {
  return (schema.anyOf ?? schema.oneOf)?.flatMap(alternatives) ?? [schema]
}

function optionsOf(schema: Schema): Option[] {
  const values = schema.enum ?? (schema.const === undefined ? [] : [schema.const])
  return values.map((value) => ({ value: String(value), label: inWords(String(value)) }))
}

function groupOf({ properties = {}, required = [] }: Schema, scene: Scene): CommandForm {
  const fields = Object.entries(properties as Record<string, Schema>).map(([key, schema]) => ({
    key,
    label: LABELS[key] ?? inWords(key),
    optional: !required.includes(key),
    nullable: alternatives(schema).some(({ type }) => type === 'null'),
    usual: schema.default,
    control: controlOf(schema, key, scene),
  }))
  return { type: 'group', fields, sparse: false }
}

function controlOf(whole: Schema, key: string, scene: Scene): Control {
  const kinds = alternatives(whole).filter(({ type }) => type !== 'null')
  const numeric = kinds.some(({ type }) => type === 'integer' || type === 'number')
  const [schema = {}] = kinds
  if (kinds.some(({ type }) => type === 'boolean')) return { type: 'flag' }
  if (kinds.length > 1) {
    const plain = kinds.every(({ type }) => ['string', 'integer', 'number'].includes(String(type)))
    return plain
      ? { type: 'text', long: false, numeric, suggestions: kinds.flatMap(optionsOf) }
      : { type: 'kept' }
  }
  if (numeric) return { type: 'number', min: schema.minimum, max: schema.maximum }
  if (schema.description === who.description) return { type: 'creature' }
  switch (schema.type) {
    case 'string': {
      const options = schema.enum || schema.const ? optionsOf(schema) : thingsNamed(key, scene)
      const long = (schema.maxLength ?? 0) >= LIMITS.text
      return options ? { type: 'choice', options } : { type: 'text', long, numeric, suggestions: [] }
    }
    case 'array': {
      const item = controlOf(schema.items as Schema, key, scene)
      return item.type === 'creature'
        ? { type: 'creatures' }
        : item.type === 'kept'
          ? item
          : { type: 'list', item }
    }
    case 'object':
      if (key === 'values')
        return {
          type: 'group',
          fields: scene.rules.fields.filter(({ onlyCopied }) => !onlyCopied).map(sheetField),
          sparse: true,
        }
      return schema.properties ? groupOf(schema, scene) : { type: 'kept' }
    default:
      return { type: 'kept' }
  }
}

/** A form for any command, so that one with no form of its own can be corrected too. */
export function commandForm({ world, rules }: Omit<Scene, 'type'>, type: string): CommandForm {
  const definition = rules.commands.find((one) => one.type === type)
  if (!definition) throw new Problem('unknown-command', `This rule set has no command "${type}".`)
  const form = groupOf(z.toJSONSchema(definition.schema, { io: 'input', unrepresentable: 'any' }), {
    world,
    rules,
    type,
  })
  return { ...form, fields: form.fields.filter(({ key }) => key !== 'type') }
}

/** A script may name a creature in words; forms pick it by id. */
export function withIds(value: unknown, control: Control, idOf: (ref: string) => unknown): unknown {
  if (Array.isArray(value))
    return value.map((item) => withIds(item, control.type === 'list' ? control.item : control, idOf))
  if (control.type === 'group' && typeof value === 'object' && value !== null) {
    const controls = new Map(control.fields.map((field) => [field.key, field.control]))
    return Object.fromEntries(
      Object.entries(value).map(([key, inner]) => [
        key,
        withIds(inner, controls.get(key) ?? { type: 'kept' }, idOf),
      ]),
    )
  }
  if (typeof value !== 'string' || !control.type.startsWith('creature')) return value
  return idOf(value) ?? value
}
