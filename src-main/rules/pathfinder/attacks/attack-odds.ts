import { chanceToBegin, summariseSwings, chanceOfNone } from '../../attacks/odds'
import { sum } from '../../core/basics/values'
import { percent } from '../../core/basics/words'
import { command } from '../../core/engine/command'
import type { OddsSummary } from '../../core/engine/odds-summary'
import type { Context } from '../../core/engine/rule'
import type { Attack } from '../../notation/attacks'
import { distribution } from '../../odds/bands'
import { dryRun } from '../../odds/dry-run'
import { chanceOf, enumerate } from '../../odds/enumerate'
import { chancesOf, takenChances, type Chances } from '../../resolver/blow'
import { defencesOf, unappliedAgainst } from '../../resolver/defences'
import { incoming } from '../../resolver/rolls'
import { allTags } from '../../resolver/tags'
import { wardNotes } from '../../resolver/wards'
import { aim, attack, attackArgs, planAttack, rollToHit, type AttackArgs, type PlannedAttack } from './attack'
import { missChance } from './attack-roll'
import { forecastHits } from './rider-odds'
import { damageRolls, damageText, hitOf, pieceOf } from './weapon-damage'

/** The chance of each amount that one hit gets past the target's defences. */
function hitChances(
  start: Context,
  { attacker, target, args }: PlannedAttack,
  used: Attack,
  multiple: number,
): Chances {
  const hit = hitOf(start.world, attacker, used, target.id, args.overcomes, [])
  const defences = defencesOf(start, target)
  // Each way is a share of the whole: the weapon's dice may come to a nonlethal point, which meets other defences.
  const [own = [], ...extra] = damageRolls(start.world, attacker, used, multiple).map((one) => {
    const faces = distribution(one).map((chance, natural) => ({
      ...pieceOf(one, natural + one.dice.bonus + sum(one.parts)),
      chance,
    }))
    const ways = Map.groupBy(
      faces.filter(({ chance }) => chance > 0),
      ({ nonlethal }) => nonlethal,
    )
    return [...ways].map(([nonlethal, all]) => ({
      ...incoming(hit, { kind: 'damage', amount: 0, type: one.type, nonlethal }, 1),
      chances: chancesOf(all.map(({ amount, chance }) => [amount, chance])),
    }))
  })
  return chancesOf(own.flatMap((way) => [...takenChances(defences, [way, ...extra.flat()])]))
}

/** Each swing is worked out against the target as it stands now. */
function summarise(args: AttackArgs, _: unknown, start: Context): OddsSummary {
  const { result: planned } = dryRun(start, planAttack(args))
  const { attacker, target } = planned
  const forecast = forecastHits(start, attacker, target)
  const earlier: { attack: Attack; hits: number }[] = []
  const aimed = planned.swings.map((swing) => aim(start, planned, swing))
  const swings = aimed.map((swing) => {
    const odds = enumerate(start, () => rollToHit(planned, swing))
    const critical = chanceOf(odds, 'critical')
    const hits = 1 - chanceOf(odds, 'miss')
    const shares = [
      [1, hits - critical],
      [swing.attack.multiplier, critical],
    ] as const
    const taken = chancesOf(
      shares.flatMap(([multiple, share]) =>
        [...hitChances(start, planned, swing.attack, multiple)].map(
          ([amount, chance]) => [amount, chance * share] as const,
        ),
      ),
    )
    const whole = forecast.of(swing.attack, earlier)
    earlier.push({ attack: swing.attack, hits })
    const expected = (worth: (amount: number) => number): number =>
      [...taken].reduce((total, [amount, chance]) => total + chance * worth(amount), 0)
    return {
      swing,
      request: odds.rolls[0],
      hits,
      critical,
      damage: expected((amount) => whole(amount).damage),
      risk: expected((amount) => whole(amount).risk),
    }
  })
  const begins = chanceToBegin(start, attacker.id, target.id)
  const never = (chance: (one: (typeof swings)[number]) => number): number =>
    chanceOfNone(swings.map(chance), begins)
  const noCritical = never(({ critical }) => critical)
  const { summary, details, misses } = summariseSwings(swings, begins)
  const setback = forecast.setback()
  const concealment = missChance(start.world, attacker, target)
  const unapplied = [...new Set(planned.swings.map(({ attack }) => attack))].flatMap((used) => {
    const pieces = damageRolls(start.world, attacker, used, 1).map((one) => pieceOf(one, 1))
    const hit = hitOf(start.world, attacker, used, target.id, args.overcomes, pieces)
    return unappliedAgainst(defencesOf(start, target), allTags(start.rules, hit, hit.outcomes)) ?? []
  })
  return {
    summary: [
      summary,
      ...(setback ? [`${percent(1 - never(({ risk }) => risk))} ${target.name} ${setback}`] : []),
    ].join(' · '),
    details: [
      ...details,
      `Damage: ${[...new Set(aimed.map(({ attack }) => damageText(damageRolls(start.world, attacker, attack, 1))))].join(' · ')}`,
    ],
    setback: setback ? 1 - never(({ risk }) => risk) : undefined,
    bars: [
      { label: 'critical', chance: 1 - noCritical, tone: 'bad' },
      { label: 'hits', chance: noCritical - misses, tone: 'warn' },
      { label: 'misses', chance: misses, tone: 'plain' },
    ],
    notes: [
      ...forecast.notes(),
      ...new Set(unapplied),
      ...wardNotes(start, attacker.id, target, [planned.swings[0]?.attack.kind ?? 'melee']),
      ...planned.notes,
      ...new Set(
        aimed.flatMap(({ attack: { adds } }) =>
          adds?.sneak?.stopped ? `No sneak attack: ${adds.sneak.stopped}` : [],
        ),
      ),
      ...(concealment > 0 ? [`A ${concealment}% miss chance is counted.`] : []),
    ],
  }
}

export const attackCommand = command('attack', attackArgs.shape, attack, summarise)
