import { z } from 'zod'
import { count, id, name, sheetValues, who, type SheetValues } from '../core/basics/values'
import { listed } from '../core/basics/words'
import { command } from '../core/engine/command'
import type { LevelChoices } from '../core/engine/levels'
import { say, title } from '../core/engine/narrate'
import { context, refuse, type Context, type Rule } from '../core/engine/rule'
import type { Creature } from '../core/world/world'
import { creature } from '../creatures/creatures'
import { editText, setValue, setValues, valueText } from './set-values'

export const levelChoices = {
  class: name.optional(),
  ability: id.optional(),
  /** By how much those numbers rise that the rules do not give. */
  gains: z.record(id, z.int().min(0).max(100)).default({}),
}

/** A number that was typed over the rules' own rises by as much as theirs does. */
function* raiseTyped(before: Context, was: Creature, settled: SheetValues): Rule {
  const { world, rules } = before
  const typed = rules.fields.filter(({ key, live, derived }) => derived && !live && !(key in settled))
  // Twice, since one may rest on another that is listed after it.
  for (const field of [...typed, ...typed]) {
    const [own, from] = [field.get(world, was), field.derived?.(world, was)]
    if (typeof own !== 'number' || typeof from !== 'number') continue
    const to = field.derived?.((yield* context()).world, yield* creature(was.id))
    if (typeof to === 'number') yield* setValue(was.id, field, own + to - from)
  }
}

/** Typed and derived numbers alike, and then the pools' maxima. */
function* tellChanges({ world: before, rules }: Context, was: Creature): Rule {
  const { world } = yield* context()
  const subject = yield* creature(was.id)
  const told = new Set<string>()
  for (const field of rules.fields.filter(({ live }) => !live)) {
    const from = field.get(before, was) ?? field.derived?.(before, was) ?? null
    const to = field.get(world, subject) ?? field.derived?.(world, subject) ?? null
    if (from === to) continue
    told.add(field.label.toLowerCase())
    yield* say(editText({ field, from, to }), { who: was.id })
  }
  const { meters, casts } = rules.card(world, subject)
  for (const old of casts ? rules.card(before, was).meters : []) {
    const max = meters.find(({ key }) => key === old.key)?.max ?? old.max
    const label = old.key === 'source' ? 'Capacity' : `Maximum ${old.label}`
    if (max !== old.max && !told.has(label.toLowerCase()))
      yield* say(`${label} ${valueText(old.max)} → ${valueText(max)}`, { who: was.id })
  }
}

function* checkChoices(subject: Creature, choices: LevelChoices): Rule {
  const { world, rules } = yield* context()
  const { asks, classes, abilities } = rules.levels.next(world, subject, choices)
  const stray = Object.keys(choices.gains).find((key) => !asks.some((ask) => ask.key === key))
  if (stray) yield* refuse('bad-input', `This level does not ask for "${stray}". To set it, use values.`)
  if (choices.ability && !abilities.some(({ value }) => value === choices.ability))
    yield* refuse('bad-input', `This level does not raise "${choices.ability}".`)
  if (choices.class && classes.length === 0)
    yield* refuse(
      'bad-input',
      `The sheet of ${subject.name} must give each class with its level to choose one.`,
    )
}

export const levelUp = command(
  'level-up',
  { who, hitPoints: count.default(0), ...levelChoices, values: sheetValues.default({}) },
  function* (args): Rule {
    const subject = yield* creature(args.who)
    const before = yield* context()
    yield* checkChoices(subject, args)
    const { values, asks, abilities, notes } = before.rules.levels.next(before.world, subject, args)
    const maxHp = Number(values.maxHp ?? subject.maxHp ?? 0) + args.hitPoints
    const level = (subject.level ?? 0) + 1
    const raised = { level, ...values, ...(args.hitPoints > 0 && { maxHp }), ...args.values }
    yield* title(`${subject.name} gains a level`, subject.id)
    yield* setValues(subject.id, raised)
    yield* raiseTyped(before, subject, raised)
    yield* tellChanges(before, subject)
    const open = [
      ...(args.hitPoints > 0 || 'maxHp' in args.values || subject.maxHp === null ? [] : ['hit points']),
      ...asks.flatMap(({ key, label }) => (key in args.gains || key in args.values ? [] : label)),
      ...(abilities.some(({ value }) => value === args.ability || value in args.values) || !abilities[0]
        ? []
        : ['the ability that rises']),
    ]
    const about = { who: subject.id, ruling: 'levels' } as const
    if (open.length > 0)
      yield* say(`Not given, so left as it was: ${listed(open)}`, { ...about, tone: 'warn' })
    for (const note of notes) yield* say(note, about)
  },
)
