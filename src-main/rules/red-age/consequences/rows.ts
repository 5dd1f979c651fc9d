import type { Amount } from '../../core/basics/amount'
import { LIMITS } from '../../core/basics/limits'
import { capitalised } from '../../core/basics/words'
import { queueOnce } from '../../core/engine/follow-ups'
import { say, tally } from '../../core/engine/narrate'
import type { Rule } from '../../core/engine/rule'
import { settle } from '../../core/engine/settle'
import type { Hit } from '../../core/world/table'
import { rollAmount } from '../../dice/roll'
import { deliver } from '../../resolver/deliver'
import type { Delivery } from '../../resolver/delivery'
import { damageOutcomes } from '../../resolver/outcome'
import { rollDuration } from '../../time/duration'
import { warps } from '../casting/overcasting'
import { labelOf } from '../character/conditions'
import { changeRestOnlyDamage } from '../character/damage'
import { changeFatigue, wrack } from '../character/fatigue'
import { character } from '../character/sheet'
import { beginAffliction, embrittle } from './afflictions'
import { consequencesOf, severity, type Consequence, type Severity } from './consequence'
import { rollMutation, tableOrDescription, transform } from './mutations'
import { afflictWith, choosePrice, halveVigor } from './prices'
import { loseLevels, soulburn } from './soulburn'

/** House tables can call on each other through their consequences; this ends the chain. */
const MOST_DEPTH = 4

/** Gives back the severity that was paid, which a refused bargain raises. */
function* payPrice(who: string, owed: Severity, depth: number): Rule<Severity> {
  const chosen = yield* choosePrice(who, owed)
  yield* applyRows(chosen.hits, who, depth)
  return chosen.severity
}

function* mutate(who: string, amount: number, depth: number): Rule {
  const table = yield* tableOrDescription(who, amount)
  for (let rolled = 0; table && rolled < amount; rolled++)
    yield* applyRows(yield* rollMutation(who, table), who, depth)
}

function* apply(what: Consequence, hit: Hit, who: string, depth: number): Rule<unknown> {
  const rolled = (amount: Amount, label: string): Rule<number> =>
    rollAmount(amount, { who, purpose: what.kind, label })
  const row = { kind: 'row', name: hit.table.name, who: null, targets: [who] } satisfies Partial<Delivery>
  switch (what.kind) {
    case 'damage': {
      const amount = yield* rolled(what.amount, 'Damage')
      return yield* what.restOnly
        ? changeRestOnlyDamage(who, amount)
        : deliver({ ...row, outcomes: damageOutcomes([{ amount }]) })
    }
    case 'condition': {
      const lasts = what.lasts === undefined ? null : yield* rollDuration(what.lasts, who)
      const { condition } = what
      return yield* deliver({
        ...row,
        name: labelOf(condition),
        seconds: lasts,
        outcomes: [{ kind: 'condition', condition }],
      })
    }
    case 'modifier': {
      const seconds = what.lasts === undefined ? null : yield* rollDuration(what.lasts, who)
      const [name = ''] = hit.text.split(/[.:](?:\s|$)/)
      return yield* deliver({
        ...row,
        name: name.slice(0, LIMITS.name) || row.name,
        seconds,
        outcomes: [{ kind: 'modifier', stats: [what.stat], amount: Math.abs(what.by), penalty: what.by < 0 }],
      })
    }
    case 'fatigue':
      return yield* changeFatigue(who, what.ledger, yield* rolled(what.amount, 'Fatigue'))
    case 'affliction':
      return yield* beginAffliction(who, what)
    case 'embrittlement':
      return yield* embrittle(who, what.amount)
    case 'price':
      yield* warps(who, what)
      return yield* payPrice(who, what.severity, depth + 1)
    case 'afflicted':
      return yield* afflictWith(who, what.grade, what.permanent)
    case 'wracked':
      return yield* wrack(who, yield* rolled(what.amount, 'Drain'))
    case 'halve-vigor':
      return yield* halveVigor(who)
    case 'soulburn':
      return yield* soulburn(who, what.keeps)
    case 'lose-levels':
      return yield* loseLevels(who)
    case 'mutation':
      return yield* mutate(who, yield* rolled(what.amount, 'Mutations'), depth + 1)
    case 'transformation':
      return yield* transform(who)
    case 'fate': {
      const { name } = yield* character(who)
      return yield* queueOnce({
        label: `${name} ${what.status === 'dead' ? 'dies' : 'leaves play for good'}`,
        cause: `${hit.table.name}: ${hit.text}`,
        who,
        verb: 'Confirm',
        trigger: { type: 'set-status', who, status: what.status },
      })
    }
  }
}

export function* applyRows(hits: readonly Hit[], who: string, depth = 0): Rule {
  if (depth > MOST_DEPTH)
    return yield* say('These tables keep calling on each other: the chain stops here', { who, tone: 'warn' })
  for (const hit of hits) {
    const grade = severity.options.find((one) => hit.table.id === `prices-${one}`)
    if (grade) yield* tally(who, 'price', `${capitalised(grade)} price: ${hit.text.split('. ')[0]}`)
    for (const what of consequencesOf(hit.row)) {
      // A price starts from the pools and spells that everything before it has left.
      yield* settle()
      yield* apply(what, hit, who, depth)
    }
  }
}

/**
 * Instability was rolled with the spell, so only the price is left, and whatever else a campaign added to the row.
 * Gives back the worst severity paid.
 */
export function* payForOvercast(who: string, hits: readonly Hit[]): Rule<Severity | undefined> {
  const paid: Severity[] = []
  for (const hit of hits) {
    const consequences = hit.row.consequences?.filter(({ kind }) => kind !== 'price')
    yield* applyRows([{ ...hit, row: { ...hit.row, consequences } }], who)
    for (const one of consequencesOf(hit.row))
      if (one.kind === 'price') paid.push(yield* payPrice(who, one.severity, 1))
  }
  return severity.options.findLast((one) => paid.includes(one))
}
