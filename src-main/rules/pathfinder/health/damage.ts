import { now, report, type Rule } from '../../core/engine/rule'
import { say } from '../../core/engine/narrate'
import { sum } from '../../core/basics/values'
import type { World } from '../../core/world/world'
import { beginEffect, effectsOfKind, effectsOn, endEffect, hasCondition } from '../../effects/effects'
import { energyType, isWeapon, type Blow } from '../../core/world/damage-types'
import { changeWounds, wound } from '../../party/wounds'
import { stopBleeds } from './bleed'
import { becomeStable } from './dying'
import { hitPoints } from '../stats/hit-points'
import { changeNonlethal } from './nonlethal'
import { defencesOf } from '../stats/defences'
import { parseRegeneration } from '../notation/defences'
import { character, type Character } from '../sheet/sheet'
import { total } from '../stats/totals'

function damageReduction({ sheet }: Character, qualities: readonly string[]): number {
  const standing = defencesOf(sheet).reductions.filter(
    ({ overcomeBy }) => !overcomeBy.some((needed) => needed.every((one) => qualities.includes(one))),
  )
  return Math.max(0, ...standing.map(({ amount }) => amount))
}

/** What gets past a creature's defences, and which of them counted. Damage with no type is never reduced. */
export function afterDefences(
  world: World,
  subject: Character,
  blow: Blow,
): { amount: number; reasons: string[] } {
  const { type, overcomes = [] } = blow
  const { immune, vulnerable } = defencesOf(subject.sheet)
  if (blow.nonlethal && immune.others.includes('nonlethal damage'))
    return { amount: 0, reasons: ['immune to nonlethal damage'] }
  if (!type) return { amount: blow.amount, reasons: [] }
  if (immune.damageTypes.includes(type)) return { amount: 0, reasons: [`immune to ${type}`] }
  let { amount } = blow
  const reasons: string[] = []
  const adjust = (to: number, reason: string): void => {
    if (to !== amount) reasons.push(reason)
    amount = Math.max(0, to)
  }
  if (vulnerable.damageTypes.includes(type)) adjust(Math.floor(amount * 1.5), `vulnerable to ${type}`)
  if (type !== 'force' && hasCondition(world, subject.id, 'incorporeal'))
    adjust(isWeapon(type) && !overcomes.includes('magic') ? 0 : Math.floor(amount / 2), 'incorporeal')
  const energy = energyType.options.find((one) => one === type)
  const resisted = energy ? Math.max(0, sum(total(world, subject, `resist-${energy}`) ?? [])) : 0
  adjust(amount - resisted, `resists ${type} ${resisted}`)
  const reduction = isWeapon(type) ? damageReduction(subject, [type, ...overcomes]) : 0
  adjust(amount - reduction, `DR ${reduction}`)
  return { amount, reasons }
}

function* stopRegeneration({ id, sheet }: Character, { type, overcomes = [] }: Blow): Rule {
  const stops = parseRegeneration(sheet.regeneration)?.stoppedBy.some(
    (one) => one === type || overcomes.includes(one),
  )
  if (!stops || effectsOfKind(yield* now(), id, 'regeneration-stopped').length > 0) return
  const plan = { label: 'Regeneration stopped', until: 'for its next turn', ruling: 'regeneration' } as const
  yield* beginEffect({ ...plan, targets: [id], data: { kind: 'regeneration-stopped' } })
}

/** One piece of a blow. Nonlethal damage past the creature's whole maximum is lethal. */
function* land(who: string, piece: Blow): Rule<number> {
  const subject = yield* character(who)
  const world = yield* now()
  const { amount, reasons } = afterDefences(world, subject, piece)
  if (reasons.length > 0)
    yield* say(`${subject.name} takes ${amount} of ${piece.amount}: ${reasons.join(', ')}`, {
      who,
      ruling: 'reducing-damage',
    })
  if (amount <= 0) return 0
  const room = (hitPoints(world, subject)?.max ?? Infinity) - subject.sheet.nonlethal
  const nonlethal = piece.nonlethal ? Math.min(amount, Math.max(0, room)) : 0
  yield* changeNonlethal(who, nonlethal)
  yield* wound(who, amount - nonlethal)
  yield* stopRegeneration(subject, piece)
  return amount
}

/** Gives back the damage that was taken. */
export function* hurt(who: string, blow: Blow): Rule<number> {
  let amount = 0
  for (const piece of [blow, ...(blow.extra ?? [])]) amount += yield* land(who, piece)
  if (amount === 0) return 0
  for (const sleep of effectsOn(yield* now(), who))
    if (sleep.conditions.includes('asleep')) yield* endEffect(sleep, 'woken by the wound')
  yield* report({ kind: 'damaged', who, amount, freshWound: true })
  return amount
}

/** Any healing stabilises. Magic also stops bleeding, and heals as much nonlethal damage. */
export function* heal(who: string, amount: number, magical: boolean): Rule {
  yield* changeWounds(who, -amount)
  if (magical) {
    yield* changeNonlethal(who, -amount)
    yield* stopBleeds(who, 'magical healing')
  }
  const world = yield* now()
  const stillDown = (hitPoints(world, yield* character(who))?.current ?? 0) < 0
  if (amount > 0 && stillDown && effectsOfKind(world, who, 'dying').length > 0) yield* becomeStable(who)
}
