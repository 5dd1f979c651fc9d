/** Defences, reminders and changes to a weapon, as an effect holds them. */
import { amountText, quantityOf, type Amount } from '../core/basics/amount'
import { LIMITS } from '../core/basics/limits'
import { matchOf } from '../core/basics/tags'
import { sum } from '../core/basics/values'
import { capitalised, nameKey } from '../core/basics/words'
import { choose, context } from '../core/engine/rule'
import type { Rule } from '../core/engine/steps'
import type { Defence } from '../core/world/defence'
import type { Effect, Modifier } from '../core/world/world'
import { creature } from '../creatures/creatures'
import { rollAltered, type Resolving } from './amounts'
import type { Delivery } from './delivery'
import type { OutcomeOf } from './outcome'

function figureOf({ scale, halved }: Delivery, value: Amount): number {
  return Math.trunc(quantityOf(value, scale) / (halved ? 2 : 1))
}

/** A sanctuary's figure is the DC of the save against it. */
export function* defenceOf(
  { delivery }: Resolving,
  { defence: kind, against, unless, points, pool, poolCap }: OutcomeOf<'defence'>,
): Rule<{ defences: Defence[] } & Pick<Effect, 'count'>> {
  const images = kind === 'images'
  const amount =
    kind === 'sanctuary'
      ? sum(delivery.dc ?? [])
      : points === undefined
        ? undefined
        : figureOf(delivery, points)
  const label = kind === 'unapplied' ? delivery.note || delivery.name : kind === 'chance' && delivery.name
  const defences = [
    {
      kind,
      against,
      ...(unless && { unless }),
      ...(amount !== undefined && { amount }),
      ...(label && { label }),
    },
  ]
  if (pool === undefined) return { defences }
  const rolled = sum(yield* rollAltered(delivery, pool, 'ward pool', images ? 'Images' : 'Points'))
  const of = Math.min(rolled, poolCap === undefined ? Infinity : quantityOf(poolCap, delivery.scale))
  return { defences, count: { left: of, of, ...(images && { noun: 'image' }) } }
}

export function reminderOf(
  { name, note, dc = [] }: Delivery,
  { text, against = [], own = [] }: OutcomeOf<'reminder'>,
): Defence[] {
  const rolls = [...against, ...own.map((deed) => `own ${deed}`)]
  const words = (text ?? note)?.replace('the spell’s DC', `DC ${sum(dc)}`)
  return rolls.length > 0
    ? [{ kind: 'unapplied', against: rolls, label: words ? `${name}: ${words}` : name }]
    : []
}

/** The tag of one weapon among a creature's. */
export function weaponTag(name: string): string {
  return `the ${nameKey(name).replaceAll(' and ', ' ')}`.slice(0, LIMITS.name)
}

/** The GM is asked which weapon only if the target has several that would do. */
function* weaponsMeant(
  { name }: Delivery,
  { of = ['melee', 'ranged'], every }: OutcomeOf<'weapon'>,
  who?: string,
): Rule<string[]> {
  if (every ?? !who) return of
  const { world, rules } = yield* context()
  const owner = yield* creature(who ?? '')
  const fitting = (rules.game.weapons?.(world, owner) ?? []).filter(({ tags }) => matchOf(of, tags))
  const options = [...new Set(fitting.map((one) => one.name))].map((value) => ({
    value,
    label: capitalised(value),
  }))
  if (!options[0] || options.length === 1) return of
  const question = { who: owner.id, purpose: 'which weapon', label: `${name}: on which weapon?` }
  return [weaponTag(yield* choose(question, { type: 'one', options, suggested: options[0].value }))]
}

export function* weaponChangeOf(
  delivery: Delivery,
  one: OutcomeOf<'weapon'>,
  who?: string,
): Rule<Pick<Effect, 'modifiers' | 'weapons'>> {
  const { enhancement = 0, damage = 0, type, larger, counts, extra, keen } = one
  const of = yield* weaponsMeant(delivery, one, who)
  const amount = figureOf(delivery, enhancement)
  const { stats } = (yield* context()).rules
  const raised = stats.filter(({ value }) => amount > 0 && (value === 'attack' || value === 'damage'))
  const bonus = figureOf(delivery, damage)
  const dice = extra !== undefined && amountText(extra, delivery.scale)
  return {
    modifiers: [
      ...raised.map(({ value }): Modifier => ({ stat: value, amount, type: 'enhancement', against: of })),
      ...(bonus === 0
        ? []
        : [{ stat: 'damage' as const, amount: bonus, ...(type && { type }), against: of }]),
    ],
    weapons: [
      {
        of,
        ...(counts && { counts }),
        ...(dice && { extra: dice }),
        ...(keen && { keen }),
        ...(larger && { larger }),
      },
    ],
  }
}

/** A halved spell gives the same size, and half of what comes with it. */
export function* sizeChangeOf(
  delivery: Delivery,
  { to, steps, str = 0, dex = 0, con = 0, natural = 0 }: OutcomeOf<'size'>,
  who: string,
): Rule<Partial<Pick<Effect, 'modifiers' | 'weapons'>>> {
  const part = (amount: number): number => figureOf(delivery, amount)
  const body = { str: part(str), dex: part(dex), con: part(con), natural: part(natural) }
  return (yield* context()).rules.game.resized?.(yield* creature(who), { to, steps, ...body }) ?? {}
}
