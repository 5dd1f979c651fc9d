import { queue } from '../../core/engine/follow-ups'
import type { Rule } from '../../core/engine/rule'
import type { TriggerRule } from '../../core/engine/rule-set'
import { counted, say, tally } from '../../core/engine/narrate'
import { plural } from '../../core/basics/words'
import { findCreatures } from '../../creatures/creatures'
import { need } from '../../creatures/fields'
import { BODY } from '../stats/abilities'
import { ability, changeSheet, character, type Sheet } from '../sheet/sheet'
import type { TriggerOf } from '../sheet/stored'

const STAGES = [
  { from: 35, name: 'middle age', frailty: 1 },
  { from: 53, name: 'old age', frailty: 2 },
  { from: 70, name: 'venerable age', frailty: 3 },
]

export function* growOlder(who: string, years: number): Rule {
  const natural = yield* need(who, 'age', 25)
  const { name, sheet } = yield* character(who)
  const age = natural + sheet.aged
  yield* changeSheet(who, { aged: sheet.aged + years })
  yield* counted(who, 'age', 'Age', age, age + years)
  yield* tally(who, 'lasting-harm', `Aged ${plural(years, 'year')}`)
  for (const { from, name: stage, frailty } of STAGES) {
    if (age >= from || age + years < from) continue
    yield* queue({
      label: `${name} reaches ${stage}`,
      cause: `turning ${from}: Str, Dex and Con −${frailty}; Int, Wis and Cha +1`,
      who,
      verb: 'Apply',
      trigger: { type: 'show-age', who, frailty },
    })
  }
}

export const showAge: TriggerRule<TriggerOf<'show-age'>, Sheet> = {
  *run({ who, frailty }): Rule {
    const ageing = { ...(yield* character(who)).sheet.ageing }
    for (const one of ability.options) ageing[one] = (ageing[one] ?? 0) + (BODY.includes(one) ? -frailty : 1)
    yield* changeSheet(who, { ageing })
    yield* say('The ability scores change with age', { who, ruling: 'ageing' })
  },
  lapsed({ who, frailty }, world) {
    const sheet = findCreatures(world, who)[0]?.sheet
    const reached = STAGES.find((stage) => stage.frailty === frailty)?.from ?? 0
    return !sheet || (sheet.age ?? 0) + sheet.aged < reached
  },
}
