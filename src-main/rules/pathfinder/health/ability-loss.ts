import { z } from 'zod'
import { command } from '../../core/engine/command'
import { refuse, report, type Rule } from '../../core/engine/rule'
import { counted, tally, title } from '../../core/engine/narrate'
import { who } from '../../core/basics/values'
import { listed } from '../../core/basics/words'
import { amount } from '../../core/basics/dice'
import { rollAmount } from '../../dice/roll'
import { need } from '../../creatures/fields'
import { AVERAGE_SCORE } from '../stats/abilities'
import { ability, changeSheet, character, type Ability } from '../sheet/sheet'
import { ABILITY_NAMES } from '../sheet/stat-names'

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

export function* loseAbility(who: string, abilities: readonly Ability[], how: Loss, points: number): Rule {
  if (points === 0) return
  for (const lost of abilities) yield* changeLoss(who, lost, how, points)
  if (how === 'damage') return yield* report({ kind: 'ability-damaged', who })
  yield* tally(
    who,
    'lasting-harm',
    `${listed(abilities.map((one) => ABILITY_NAMES[one]))} drained by ${points}`,
  )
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
    yield* loseAbility(id, [args.ability], args.how, points)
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
