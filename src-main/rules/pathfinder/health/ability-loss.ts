import { z } from 'zod'
import { amount } from '../../core/basics/amount'
import { who } from '../../core/basics/values'
import { listed } from '../../core/basics/words'
import { command } from '../../core/engine/command'
import type { AbilityLoss } from '../../core/engine/game'
import { counted, tally, title } from '../../core/engine/narrate'
import { refuse, report, type Rule } from '../../core/engine/rule'
import { need } from '../../creatures/fields'
import { rollAmount } from '../../dice/roll'
import { deliver } from '../../resolver/deliver'
import type { Outcome } from '../../resolver/outcome'
import { ability, changeSheet, character, type Ability } from '../sheet/sheet'
import { ABILITY_NAMES } from '../sheet/stat-names'
import { AVERAGE_SCORE } from '../stats/abilities'

const loss = z.enum(['damage', 'drain'])
type Loss = z.infer<typeof loss>

export function* changeLoss(who: string, lost: Ability, how: Loss, change: number): Rule {
  const ledger = (yield* character(who)).sheet[how]
  const from = ledger[lost] ?? 0
  const to = Math.max(0, from + change)
  if (to === from) return
  yield* changeSheet(who, { [how]: { ...ledger, [lost]: to } })
  yield* counted(who, `${lost}-${how}`, `${ABILITY_NAMES[lost]} ${how}`, from, to)
}

export function* loseAbilities(who: string, losses: readonly AbilityLoss[]): Rule {
  const real = losses.filter(({ points }) => points > 0)
  for (const { ability, how, points } of real) yield* changeLoss(who, ability, how, points)
  if (real.some(({ how }) => how === 'damage')) yield* report({ kind: 'ability-damaged', who })
  for (const [points, all] of Map.groupBy(
    real.filter(({ how }) => how === 'drain'),
    ({ points }) => points,
  ))
    yield* tally(
      who,
      'lasting-harm',
      `${listed(all.map((one) => ABILITY_NAMES[one.ability]))} drained by ${points}`,
    )
}

export function* restoreAbilities(who: string, losses: readonly AbilityLoss[]): Rule {
  for (const { ability, how, points } of losses) yield* changeLoss(who, ability, how, -points)
}

const shape = { who, ability, amount, how: loss.default('damage') }

export const abilityCommands = [
  command('harm-ability', shape, function* (args): Rule {
    const { id, name } = yield* character(args.who)
    yield* need(id, args.ability, AVERAGE_SCORE)
    const points = yield* rollAmount(args.amount, {
      who: id,
      purpose: 'ability loss',
      label: `Ability ${args.how}`,
    })
    yield* title(`${name} takes ${points} ${ABILITY_NAMES[args.ability]} ${args.how}`, id)
    const outcomes: Outcome[] = [
      { kind: 'ability-damage', ability: args.ability, amount: points, drain: args.how === 'drain' },
    ]
    yield* deliver({ kind: 'call', name: 'Ability loss', who: null, targets: [id], outcomes })
  }),
  command('restore-ability', shape, function* (args): Rule {
    const { id, name, sheet } = yield* character(args.who)
    const what = `${ABILITY_NAMES[args.ability]} ${args.how}`
    if (!sheet[args.how][args.ability]) yield* refuse('no-change', `${name} has no ${what}.`)
    const points = yield* rollAmount(args.amount, {
      who: id,
      purpose: 'ability restored',
      label: 'Points restored',
    })
    yield* title(`${name} recovers from ${what}`, id)
    yield* changeLoss(id, args.ability, args.how, -points)
  }),
] as const
