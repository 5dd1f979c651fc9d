import { amount, rangeOf, type Amount } from '../../core/basics/amount'
import { who } from '../../core/basics/values'
import { command } from '../../core/engine/command'
import { say, title } from '../../core/engine/narrate'
import { now, type Rule } from '../../core/engine/rule'
import { phrase } from '../../core/journal/phrase'
import { beginEffect, effectsOfKind, endEffect } from '../../effects/effects'
import { deliver } from '../../resolver/deliver'
import { recurring } from '../../resolver/lasting'
import type { Outcome } from '../../resolver/outcome'
import { character } from '../sheet/sheet'
import { ABILITY_NAMES } from '../sheet/stat-names'
import { bleedOf, type BleedOf } from '../sheet/stored'

const HEAL_DC = 15

/** Of two bleeds of one kind only the worse runs. */
export function* beginBleed(who: string, of: BleedOf, loss: Amount): Rule {
  const average = rangeOf(loss).mean
  const running = effectsOfKind(yield* now(), who, 'bleed').find(({ data }) => data.of === of)
  if (running && running.data.average >= average)
    return yield* say(phrase`${running} goes on`, { who, ruling: 'bleed' })
  if (running) yield* endEffect(running, 'a worse one takes its place')
  const outcome: Outcome =
    of === 'hp' ? { kind: 'damage', amount: loss } : { kind: 'ability-damage', ability: of, amount: loss }
  yield* beginEffect({
    label: `Bleeding ${loss}${of === 'hp' ? '' : ` ${ABILITY_NAMES[of]}`}`,
    targets: [who],
    conditions: ['bleed'],
    data: { kind: 'bleed', of, average },
    until: 'until treated',
    note: `Stopped by healing magic, or by a Heal check at DC ${HEAL_DC}.`,
    tick: recurring({
      kind: 'ability',
      name: 'Bleed',
      who,
      targets: [who],
      tags: ['bleed'],
      purpose: 'bleed',
      outcomes: [outcome],
    }),
    ruling: 'bleed',
  })
}

export function* startBleed(who: string, of: BleedOf, amount: Amount): Rule {
  const outcomes: Outcome[] = [{ kind: 'bleed', amount, ...(of !== 'hp' && { ability: of }) }]
  yield* deliver({ kind: 'call', name: 'Bleed', who: null, targets: [who], outcomes })
}

export function* stopBleeds(who: string, why: string): Rule {
  for (const bleed of effectsOfKind(yield* now(), who, 'bleed')) yield* endEffect(bleed, why)
}

export const bleedCommands = [
  command('start-bleed', { who, of: bleedOf.default('hp'), amount }, function* (args): Rule {
    const { id, name } = yield* character(args.who)
    yield* title(`${name} starts to bleed`, id)
    yield* startBleed(id, args.of, args.amount)
  }),
] as const
