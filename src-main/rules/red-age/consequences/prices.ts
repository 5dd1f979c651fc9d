import { choose, type Rule } from '../../core/engine/rule'
import { counted, say, tally } from '../../core/engine/narrate'
import { capitalised } from '../../core/basics/words'
import { beginEffect } from '../../effects/effects'
import { need } from '../../creatures/fields'
import { rollTable } from '../../tables/roll-table'
import type { Hit } from '../../core/world/table'
import { dieText } from '../../core/world/table-dice'
import { labelOf, type ConditionId } from '../character/conditions'
import { severity as severities, type Severity } from './consequence'
import { changeSheet, character } from '../character/sheet'
import { tableInPlay } from './tables'

/** True when the deal is taken. */
function* bargain(who: string, severity: Severity, worse: Severity): Rule<boolean> {
  const { name } = yield* character(who)
  const deal = yield* choose(
    { who, purpose: 'bargain', label: `What is ${name} offered, or asked to do?` },
    { type: 'text', suggested: 'a deal' },
  )
  const options = [
    { value: 'accept', label: 'Accept', detail: 'The bargain is the whole price' },
    { value: 'refuse', label: 'Refuse', detail: `The price becomes ${capitalised(worse)}` },
  ]
  const answer = yield* choose(
    { who, purpose: 'bargain answer', label: `Does ${name} take the bargain?` },
    { type: 'one', options, suggested: 'accept' },
  )
  const taken = answer === 'accept'
  yield* say(
    taken
      ? `${name} accepts a bargain: ${deal}`
      : `${name} refuses a bargain (${deal}), and the price becomes ${capitalised(worse)}`,
    { who, tone: taken ? 'warn' : 'bad', ruling: 'kind-of-price' },
  )
  if (taken) yield* tally(who, 'price', `${capitalised(severity)} bargain: ${deal}`)
  return taken
}

/** The GM rolls for the kind of price, picks it, or offers a bargain. A bargain that is taken comes to no rows. */
export function* choosePrice(who: string, severity: Severity): Rule<{ severity: Severity; hits: Hit[] }> {
  const { name } = yield* character(who)
  const table = yield* tableInPlay(`prices-${severity}`)
  const worse = severities.options[severities.options.indexOf(severity) + 1]
  const options = [
    { value: 'roll', label: `Roll a ${dieText(table.die)}` },
    ...table.rows.map(({ from, text }) => {
      const [label = '', ...rest] = text.split(/\.(?: |$)/)
      return { value: String(from), label, detail: rest.filter(Boolean).join('. ') }
    }),
    ...(worse
      ? [{ value: 'bargain', label: 'Offer a bargain', detail: 'A refusal raises the price by a step' }]
      : []),
  ]
  const picked = yield* choose(
    { who, purpose: `${severity} price`, label: `${name} owes a ${capitalised(severity)} price` },
    { type: 'one', options, suggested: 'roll' },
  )
  if (picked === 'bargain' && worse)
    return (yield* bargain(who, severity, worse)) ? { severity, hits: [] } : yield* choosePrice(who, worse)
  const lookUp = picked === 'roll' ? undefined : Number(picked)
  return { severity, hits: yield* rollTable(table.id, { who, lookUp }) }
}

const AFFLICTED: Record<'moderate' | 'serious', ConditionId[][]> = {
  moderate: [
    ['dazed'],
    ['blinded'],
    ['poisoned'],
    ['confused'],
    ['deaf', 'mute'],
    ['frightened'],
    ['restrained'],
    ['vulnerable'],
  ],
  serious: [['unconscious'], ['paralysed'], ['petrified'], ['blinded', 'deaf', 'mute', 'dazed']],
}

export function* afflictWith(who: string, grade: 'moderate' | 'serious', permanent = false): Rule {
  const { name } = yield* character(who)
  const options = AFFLICTED[grade].map((set) => ({
    value: set.join('+'),
    label: set.map(labelOf).join(' & '),
  }))
  const picked = yield* choose(
    { who, purpose: 'afflicted', label: `Which condition afflicts ${name}?` },
    {
      type: 'one',
      options: [...options, { value: 'other', label: 'Something else' }],
      suggested: options[0]?.value ?? '',
    },
  )
  const known = options.find(({ value }) => value === picked)
  const label =
    known?.label ??
    ((yield* choose(
      { who, purpose: 'condition', label: 'Name the condition' },
      { type: 'text', suggested: 'Afflicted' },
    )).trim() ||
      'Afflicted')
  yield* beginEffect({
    label,
    kind: 'affliction',
    targets: [who],
    conditions: AFFLICTED[grade].find((set) => set.join('+') === picked),
    note: 'An Overcasting price: ordinary magic cannot cure it.',
    ...(permanent
      ? { until: 'for life' }
      : { until: 'a save each Long Rest', data: { kind: 'price', longRests: 0, soulburn: false } }),
  })
  if (permanent) yield* tally(who, 'lasting-harm', `${label} for life`)
}

export function* halveVigor(who: string): Rule {
  const from = yield* need(who, 'vigor', 10)
  const to = Math.floor(from / 2)
  yield* changeSheet(who, { vigor: to })
  yield* counted(who, 'vigor', 'Vigor', from, to)
  yield* tally(who, 'lasting-harm', `Vigor halved to ${to}`)
}
