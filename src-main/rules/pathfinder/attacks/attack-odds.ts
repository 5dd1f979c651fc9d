import { command } from '../../core/engine/command'
import type { Context } from '../../core/engine/rule'
import { settled } from '../../core/engine/settle'
import { sum } from '../../core/basics/values'
import { itemised, percent, signed } from '../../core/basics/words'
import { distribution } from '../../odds/bands'
import { chanceOf, enumerate } from '../../odds/enumerate'
import { setbackOf } from '../../odds/forecast'
import type { Bar, OddsSummary } from '../../core/engine/odds-summary'
import { dryRun } from '../../odds/dry-run'
import { afterDefences, hurt } from '../health/damage'
import { writtenAc } from '../stats/armor-class'
import type { Attack } from '../notation/attacks'
import { attack, attackArgs, planAttack, rollToHit, type AttackArgs, type PlannedAttack } from './attack'
import { missChance } from './attack-roll'
import { blowOf, piecesOf } from './weapon-damage'

type Chances = Map<number, number>

function add(chances: Chances, amount: number, chance: number): void {
  if (chance > 0) chances.set(amount, (chances.get(amount) ?? 0) + chance)
}

/** The chance of each amount that one hit gets past the target's defences. */
function takenChances(
  { world }: Context,
  { attacker, target, args }: PlannedAttack,
  used: Attack,
  multiple: number,
): Chances {
  let taken: Chances = new Map([[0, 1]])
  piecesOf(world, attacker, used, multiple).forEach(({ dice, parts, least, type }, index) => {
    const blow = index === 0 ? blowOf(attacker, used, args.overcomes) : {}
    const next: Chances = new Map()
    distribution({ dice }).forEach((chance, natural) => {
      if (chance === 0) return
      const amount = Math.max(least, natural + dice.bonus + sum(parts))
      const through = afterDefences(world, target, { ...blow, amount, type }).amount
      for (const [earlier, before] of taken) add(next, earlier + through, before * chance)
    })
    taken = next
  })
  return taken
}

/** Each swing is worked out against the target as it stands now. */
function summarise(args: AttackArgs, _: unknown, start: Context): OddsSummary {
  const { result: planned } = dryRun(start, planAttack(args))
  const { attacker, target } = planned
  const known = new Map<number, Bar | undefined>()
  const setbackAt = (amount: number): Bar | undefined => {
    if (!known.has(amount))
      known.set(
        amount,
        setbackOf(
          start,
          enumerate(start, () => settled(hurt(target.id, { amount }))),
        ),
      )
    return known.get(amount)
  }
  const swings = planned.swings.map((swing) => {
    const odds = enumerate(start, () => rollToHit(planned, swing))
    const critical = chanceOf(odds, 'critical')
    const hits = 1 - chanceOf(odds, 'miss')
    const taken: Chances = new Map()
    for (const [multiple, share] of [
      [1, hits - critical],
      [swing.attack.multiplier, critical],
    ] as const)
      for (const [amount, chance] of takenChances(start, planned, swing.attack, multiple))
        add(taken, amount, chance * share)
    const expected = (worth: (amount: number) => number): number =>
      [...taken].reduce((total, [amount, chance]) => total + chance * worth(amount), 0)
    return {
      swing,
      request: odds.rolls[0],
      hits,
      critical,
      damage: expected((amount) => amount),
      risk: expected((amount) => setbackAt(amount)?.chance ?? 0),
    }
  })
  const never = (chance: (one: (typeof swings)[number]) => number): number =>
    swings.reduce((none, one) => none * (1 - chance(one)), 1)
  const [misses, noCritical] = [never(({ hits }) => hits), never(({ critical }) => critical)]
  const setback = [...known.values()].find(Boolean)
  const request = swings.find((one) => one.request)?.request
  const concealment = missChance(start.world, attacker, target)
  const rolls = swings.map(
    ({ swing, request, hits }) =>
      `${swing.attack.name}${request ? ` ${signed(sum(request.parts))}` : ''}: ${percent(hits)}`,
  )
  return {
    summary: [
      `${percent(1 - misses)} to hit${swings.length > 1 ? ' at least once' : ''}`,
      `about ${Math.round(swings.reduce((total, { damage }) => total + damage, 0))} damage`,
      ...(setback ? [`${percent(1 - never(({ risk }) => risk))} ${target.name} ${setback.label}`] : []),
    ].join(' · '),
    details: [
      [...new Set(rolls)].join(' · ') + (request?.dc ? ` against ${request.against} ${sum(request.dc)}` : ''),
      ...(request?.dc && request.parts.length + request.dc.length > 2
        ? [`${itemised(request.parts)} against ${itemised(request.dc)}`]
        : []),
    ],
    bars: [
      { label: 'critical', chance: 1 - noCritical, tone: 'bad' },
      { label: 'hits', chance: noCritical - misses, tone: 'warn' },
      { label: 'misses', chance: misses, tone: 'plain' },
    ],
    notes: [
      ...(concealment > 0 ? [`A ${concealment}% miss chance is counted.`] : []),
      ...(writtenAc(target, 'ac') === null
        ? [`The AC is a guess: you will be asked once for ${target.name}’s.`]
        : []),
    ],
  }
}

export const attackCommand = command('attack', attackArgs.shape, attack, summarise)
