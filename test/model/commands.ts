import { z } from 'zod'
import { catalogue } from '../../src-main/rules/spells/catalogue'
import { tablesOf } from '../../src-main/rules/tables/roll-table'

const DURATIONS = ['1 round', '3 rounds', '1 min', '10 min', '1 hour', '1d4 hours', '9 hours', '8 days']
const WORDS = ['Haste', 'Slow', 'Ward', 'Rat', '2 × Bandit', '<b>"x\'', '__proto__']
const NONSENSE = [null, -1, 1.5, 1e12, '', 'five', [], {}, true, 'x'.repeat(5000)]
/** For the fields that are written in a stat block's notation. */
const NOTATION = {
  melee: [
    '+1 longsword +9/+4 (1d8+4/15-20)',
    'bite +6 (1d6+1 plus paralysis), 2 claws +6 (1d4 plus 1d6 fire)',
    'bite +12 (1d4 plus grab and drow poison), slam +12 (1d4 plus trip and energy drain (1 level, DC 14))',
  ],
  ranged: ['shortbow +5 (1d6/x3)', 'ray +4 touch (2d6 cold)'],
  dr: ['5/silver', '2/—'],
  resist: ['fire 5, cold 10'],
  immune: ['fire, paralysis', 'undead traits'],
}
const SPECIAL = {
  specialAttacks:
    'breath weapon (15-ft. cone, DC 13, 2d6 fire), web (+4 ranged, DC 13), channel negative energy (2/day, 1d6, DC 12)',
  aura: 'stench (DC 13, 2 rounds)',
  spellLikeAbilities: 'Spell-Like Abilities (CL 3rd)\nConstant—blur\n1/day—hold person (DC 14)',
}
/** These keep a campaign moving, so they come up more often than the rest. */
const USUAL = [
  'cast',
  'cast',
  'cast',
  'cast',
  'next-turn',
  'next-turn',
  'next-turn',
  'take-fos',
  'damage',
  'attack',
  'attack',
  'save',
  'heal',
  'resolve-follow-up',
  'roll-table',
  'rest',
  'start-fight',
]

/** Makes random commands from the commands' own schemas, so that a new command is played without being listed here. */
export class Commands {
  constructor(rules, random) {
    this.rules = rules
    this.random = random
    this.schemas = new Map(
      rules.commands.map(({ type, schema }) => [
        type,
        z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }),
      ]),
    )
    this.usual = USUAL.filter((type) => this.schemas.has(type))
  }

  chance(of) {
    return this.random() < of
  }

  pick(items) {
    return items[Math.floor(this.random() * items.length)]
  }

  between(least, most) {
    return least + Math.floor(this.random() * (most - least + 1))
  }

  number(min = -1000, max = 1000) {
    if (this.chance(0.02)) return this.pick([min, max])
    const least = Math.max(min, this.chance(0.1) ? -3 : 0)
    return this.between(least, Math.max(least, Math.min(max, this.pick([3, 3, 8, 20]))))
  }

  /** One in twenty has an argument replaced with nonsense. */
  next(world) {
    this.world = world
    this.type = this.pick(this.chance(0.5) ? this.usual : [...this.schemas.keys()])
    if (this.chance(0.1) || !this.actor) this.actor = this.pick(world.creatures)
    this.actor = world.creatures.find(({ id }) => id === this.actor?.id)
    const command = this.value(this.schemas.get(this.type), '')
    if (this.type === 'act-now')
      command.who = world.fights.flatMap(({ slots }) => slots).find(({ waiting }) => waiting)?.creature
    if (this.type === 'use') return this.use(command)
    if (this.type === 'attack') return this.attack(command)
    if (this.type === 'cast' && this.rules.id === 'rocksfall' && this.chance(0.4))
      return this.realSpell(command)
    if (this.type === 'save' && !command.condition)
      Object.assign(command, { lasts: undefined, repeats: false })
    if (this.type === 'save-table') command.table = this.editedTable()
    if (this.type === 'import-tables') command.tables = [this.editedTable()]
    if (this.type === 'set-ruling') Object.assign(command, this.ruling())
    if (this.type === 'roll-table' && 'roll' in command) command.roll = this.between(1, this.pick([8, 100]))
    if (this.chance(0.05))
      command[this.pick([...Object.keys(command).filter((key) => key !== 'type'), 'unknown'])] =
        this.pick(NONSENSE)
    return command
  }

  /** Whoever has nothing to attack with is armed first. */
  attack(command) {
    const attacker = this.world.creatures.find(({ id }) => id === command.who)
    if (!attacker || attacker.sheet.melee)
      return { ...command, ...(command.with && { with: this.between(1, 2) }) }
    const values = Object.fromEntries(Object.entries(NOTATION).map(([key, lines]) => [key, this.pick(lines)]))
    return { type: 'edit-character', who: attacker.id, values }
  }

  /** Whoever has no special abilities is given some first. */
  use({ type, who, targets }) {
    const owner = this.world.creatures.find(({ id }) => id === who)
    if (owner && !owner.sheet.aura) return { type: 'edit-character', who, values: SPECIAL }
    return {
      type,
      who,
      targets,
      what: this.pick(['breath', 'web', 'channel', 'stench', 'blur', 'hold person']),
    }
  }

  /** A spell of the catalogue that does something, on up to three creatures. */
  realSpell({ type, who, metamagic }) {
    const { name } = this.pick(catalogue().filter(({ outcomes }) => outcomes.length > 0))
    const targets = Array.from({ length: this.between(1, 3) }, () => this.word('targets'))
    return {
      type,
      who,
      spell: name,
      targets,
      metamagic,
      resolve: true,
      allowed: true,
      cost: this.between(0, 2),
    }
  }

  /** One of the campaign's tables, with a row's results taken from another row of any table. */
  editedTable() {
    const tables = tablesOf({ world: this.world, rules: this.rules })
    const table = this.pick(tables)
    const edited = this.pick(table.rows)
    const other = { ...this.pick(this.pick(tables).rows), from: edited.from, to: edited.to }
    return { ...table, rows: table.rows.map((row) => (row === edited ? other : row)) }
  }

  ruling() {
    const { id, setting } = this.pick(this.rules.rulings.filter((ruling) => ruling.setting))
    return {
      id,
      value: setting.options ? this.pick(setting.options).value : this.number(setting.min, setting.max),
    }
  }

  value(schema, key) {
    if (key === 'values') return this.fields()
    if (['lasts', 'onset', 'duration', 'after', 'encounterAfter'].includes(key)) return this.pick(DURATIONS)
    if ('const' in schema) return schema.const
    if (schema.enum) return this.pick(schema.enum)
    if (schema.anyOf ?? schema.oneOf) return this.value(this.pick(schema.anyOf ?? schema.oneOf), key)
    switch (schema.type) {
      case 'object':
        return Object.fromEntries(
          Object.entries(schema.properties ?? {})
            .filter(
              ([name]) =>
                schema.required?.includes(name) ||
                this.chance(['level', 'power', 'duration', 'spell', 'targets'].includes(name) ? 0.9 : 0.25),
            )
            .map(([name, inner]) => [name, this.value(inner, name)]),
        )
      case 'array':
        return Array.from({ length: this.between(schema.minItems ?? 0, 2) }, () =>
          this.value(schema.items ?? {}, key),
        )
      case 'integer':
      case 'number':
        return this.number(schema.minimum, schema.maximum)
      case 'boolean':
        return this.chance(0.5)
      case 'string':
        return this.word(key) ?? 'nothing'
      default:
        return null
    }
  }

  word(key) {
    const { world, rules } = this
    const idOf = (items) => this.pick(items)?.id
    if (key === 'who' && this.chance(0.9)) return this.actor?.id
    if (
      /^(who|target|by$|half|source|before|sit|except|helper|from|to|resting|surprised|watch|carer|healer)/.test(
        key,
      )
    )
      return idOf(world.creatures)
    if (key === 'fight') return idOf(world.fights)
    if (key === 'effect' || key === 'keep') return idOf(world.effects)
    if (key === 'table') return idOf(tablesOf({ world, rules }))
    if (key === 'id' && this.type.endsWith('follow-up')) return idOf(world.followUps)
    if (key === 'stat') return this.pick(rules.stats).value
    if (key === 'amount' || key === 'notation') return this.pick(['1d6', '2d10+1', '3'])
    if (key === 'until' || key === 'on') return this.pick(['06:00', 'dusk', 'tomorrow', '3 Khurar'])
    if (key === 'affliction') return this.pick(['Medium spider venom', 'Filth fever', 'Arsenic'])
    if (key === 'months') return `${this.pick(WORDS)} ${this.between(1, 40)}`
    if (key === 'label' || key === 'condition') return this.pick(rules.conditions).label
    // A `project`, `instrument` or `spell` is mostly one that the actor has.
    const owned = this.pick(this.actor?.sheet[`${key}s`] ?? [])
    return owned && this.chance(0.7) ? owned.name || owned.type : this.pick(WORDS)
  }

  fields() {
    const { key, input } = this.pick(this.rules.fields)
    if (input.type === 'number') return { [key]: this.chance(0.1) ? null : this.number(input.min, input.max) }
    if (input.type === 'choice') return { [key]: this.pick(input.options).value }
    return {
      [key]:
        input.type === 'flag' ? this.chance(0.5) : this.pick(NOTATION[key] ?? input.suggestions ?? WORDS),
    }
  }

  reply(request) {
    if (this.chance(0.06)) return { type: this.pick(['cancel', 'back', 'roll-this', 'roll-the-rest']) }
    if (request.kind === 'roll')
      return {
        type: 'faces',
        faces: Array.from({ length: request.dice.count }, () => this.between(1, request.dice.sides)),
      }
    const { form } = request
    if (form.type === 'one') return { type: 'choice', value: this.pick(form.options).value }
    if (form.type === 'many')
      return { type: 'choice', value: form.options.filter(() => this.chance(0.5)).map(({ value }) => value) }
    return {
      type: 'choice',
      value: form.type === 'number' ? this.number(form.min, form.max) : this.pick(WORDS),
    }
  }
}
