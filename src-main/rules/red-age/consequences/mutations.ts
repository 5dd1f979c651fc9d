import { LIMITS } from '../../core/basics/limits'
import { phrase } from '../../core/journal/phrase'
import { outsideOdds, choose, now, refuse, type Rule } from '../../core/engine/rule'
import { counted, say, tally } from '../../core/engine/narrate'
import type { Timer, TriggerRule } from '../../core/engine/rule-set'
import { plural, sameName } from '../../core/basics/words'
import type { World } from '../../core/world/world'
import { effect } from '../../commands/effects'
import {
  beginEffect,
  changeEffect,
  concerning,
  effectName,
  isKind,
  type EffectOf,
} from '../../effects/effects'
import { findTable, rollTable } from '../../tables/roll-table'
import type { Hit } from '../../core/world/table'
import { DAY } from '../../time/duration'
import { save } from '../character/checks'
import { changeSheet, character } from '../character/sheet'
import type { TriggerOf } from '../stored'

function* record(who: string, amount: number, description: string): Rule {
  const { mutations, marks } = (yield* character(who)).sheet
  yield* changeSheet(who, {
    mutations: mutations + amount,
    marks: [marks, description].filter(Boolean).join('; ').slice(0, LIMITS.text),
  })
  yield* counted(who, 'mutations', 'Mutations', mutations, mutations + amount)
  yield* tally(who, 'lasting-harm', description || plural(amount, 'mutation'), amount)
}

/** Gives back the rows that came up, whose consequences are still to be applied. */
export function* rollMutation(who: string, table: string): Rule<Hit[]> {
  const hits = yield* rollTable(table, { who })
  yield* record(who, 1, hits.map(({ text }) => text).join('; '))
  return hits
}

const ROLL = { value: 'roll', label: 'Roll on our starter table' }

/** The table to roll them on: the campaign's own, or ours if the GM asks. Otherwise the GM describes them. */
export function* tableOrDescription(who: string, amount: number): Rule<string | null> {
  const own = findTable((yield* now()).tables, 'Mutations')
  if (own) return own.id
  const label = `${(yield* character(who)).name} gains ${plural(amount, 'mutation')}. Describe, roll, or leave for later`
  const description = (yield* choose(
    { who, purpose: 'mutations', label },
    { type: 'text', suggested: '', instead: ROLL },
  )).trim()
  if (sameName(description, ROLL.value)) return 'starter-mutations'
  yield* record(who, amount, description)
  if (description) yield* say(description, { who, ruling: 'mutations' })
  return null
}

export function* transform(who: string): Rule {
  const { name } = yield* character(who)
  const asked = (purpose: string, label: string): Parameters<typeof choose>[0] => ({ who, purpose, label })
  const named = yield* choose(asked('transformation', `What takes root in ${name}?`), {
    type: 'text',
    suggested: 'Lycanthropy',
  })
  const days = yield* choose(asked('interval', 'Days between saves against it'), {
    type: 'number',
    min: 1,
    max: 365,
    suggested: 7,
  })
  const dc = yield* choose(asked('transformation DC', 'The DC of those saves'), {
    type: 'number',
    min: 1,
    max: 100,
    suggested: 15,
  })
  const label = named.trim().slice(0, LIMITS.name) || 'Transformation'
  yield* beginEffect({
    label,
    kind: 'affliction',
    targets: [who],
    until: 'for life',
    note: `Spirit save DC ${dc} every ${plural(days, 'day')}.`,
    data: { kind: 'transformation', days, dc, grip: 0, stirs: (yield* now()).clock + days * DAY },
    ruling: 'transformation',
  })
  yield* tally(who, 'lasting-harm', label)
}

export function transformationTimers(world: World): Timer[] {
  return world.effects
    .filter((one) => isKind(one, 'transformation'))
    .filter(({ targets }) => world.creatures.some((one) => one.id === targets[0] && one.status === 'active'))
    .map((one) => ({
      at: { seconds: one.data.stirs, slot: null },
      label: phrase`${effectName(world, one)}: a save against it`,
      trigger: { type: 'resist-transformation', effect: one.id },
    }))
}

function* resist({ id, label, targets: [who = ''], data }: EffectOf<'transformation'>): Rule {
  const { passed } = yield* save(who, 'spirit', {
    why: `against ${label}`,
    dc: [{ label: 'set by the GM', amount: data.dc }],
    ruling: 'transformation',
  })
  const grip = Math.max(0, data.grip + (passed ? -1 : 1))
  yield* changeEffect(id, {
    data: { ...data, grip },
    until: grip > 0 ? `for life, grip ${grip}` : 'for life',
  })
  yield* counted(who, 'grip', `Grip of ${label}`, data.grip, grip)
}

export const resistTransformation: TriggerRule<TriggerOf<'resist-transformation'>> = {
  *run(args): Rule {
    const found = yield* effect(args.effect)
    if (!isKind(found, 'transformation'))
      return yield* refuse('no-effect', `${found.label} is no transformation.`)
    const data = { ...found.data, stirs: (yield* now()).clock + found.data.days * DAY }
    yield* changeEffect(found.id, { data })
    yield* outsideOdds(`A save against ${found.label}`, concerning(found, resist({ ...found, data })))
  },
}
