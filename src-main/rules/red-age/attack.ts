/** A d20 and the attack's bonus against Defense. A 20 hits and a 1 misses, and there are no criticals. */
import { z } from 'zod'
import { aimedAttack, makeAttack, nameRiders, planSwings, type Planned, type Strike } from '../attacks/attack'
import { enchanted, enchantedTags } from '../attacks/enchanted'
import { chanceToBegin, summariseSwings, type SwingOdds } from '../attacks/odds'
import { attacksOf, routinesOf, type PlannedSwing } from '../attacks/routines'
import { termsOf, termsText } from '../core/basics/amount'
import type { DamageType, Piece } from '../core/basics/damage-types'
import { d, type Dice } from '../core/basics/dice'
import type { Tags } from '../core/basics/tags'
import { sum, type Part } from '../core/basics/values'
import { capitalised, listed } from '../core/basics/words'
import type { Combat } from '../core/engine/card'
import { command } from '../core/engine/command'
import { say } from '../core/engine/narrate'
import type { OddsSummary } from '../core/engine/odds-summary'
import { forbid, mark, now } from '../core/engine/rule'
import type { Context } from '../core/engine/rule-set'
import type { Rule } from '../core/engine/steps'
import type { World } from '../core/world/world'
import { need } from '../creatures/fields'
import { throwTerm } from '../dice/roll'
import type { Attack } from '../notation/attacks'
import { dryRun } from '../odds/dry-run'
import { chanceOf, enumerate } from '../odds/enumerate'
import { deliver } from '../resolver/deliver'
import type { Delivery } from '../resolver/delivery'
import { deliveryOdds } from '../resolver/odds'
import { damageOutcomes, type Outcome } from '../resolver/outcome'
import { attacking, failsByChance, grazeImage, hitsImage, wardNotes } from '../resolver/wards'
import { advantage, check } from './character/checks'
import { bearsOnAttacks, conditionsOf, labelOf, whyNoAttack } from './character/conditions'
import { character, type Character, type Sheet } from './character/sheet'
import { total } from './character/totals'

const attackArgs = aimedAttack.extend({ advantage, damageBonus: z.int().min(-1000).max(1000).default(0) })
type AttackArgs = z.infer<typeof attackArgs>
type PlannedAttack = Planned<Character, AttackArgs>

const USUAL_DEFENSE = 11

function tagsOf(world: World, { attacker, args }: PlannedAttack, attack: Attack): Tags {
  return enchantedTags(world, attacker.id, attack, ['attack', attack.kind, ...args.overcomes])
}

/** Conditions have no figures in the rules, so the GM is reminded of them on the roll. */
function unapplied(world: World, { attacker, target }: PlannedAttack): string[] {
  const held = [attacker, target].flatMap((one) => {
    const labels = conditionsOf(world, one)
      .filter(bearsOnAttacks)
      .map((id) => labelOf(id).toLowerCase())
    return labels.length > 0 ? `${one.name} is ${listed(labels)}` : []
  })
  return held.length > 0 ? [`Not applied: ${held.join('; ')}. Any +A or +D for that is yours to give`] : []
}

function* mayAttack(planned: PlannedAttack): Rule {
  const { attacker } = planned
  const world = yield* now()
  const reason = whyNoAttack(world, attacker)
  if (reason) yield* forbid('cannot-act', `${attacker.name} is ${reason}, and cannot attack.`)
  for (const words of unapplied(world, planned))
    yield* say(words, { tone: 'warn', audience: 'gm', ruling: 'attacks' })
}

/** The players never read a roll against an NPC's Defense. */
function* rollToHit(planned: PlannedAttack, { attack, bonus }: PlannedSwing): Rule<Strike> {
  if (attack.automatic) return 'hit'
  const { attacker, args } = planned
  yield* need(planned.target.id, 'defense', USUAL_DEFENSE)
  const target = yield* character(planned.target.id)
  const world = yield* now()
  const tags = tagsOf(world, planned, attack)
  const audience = target.kind === 'npc' || target.hidden ? 'gm' : undefined
  const { natural, passed, margin } = yield* attacking(
    attacker.id,
    target.id,
    tags,
    check({
      who: attacker.id,
      purpose: 'attack',
      label: capitalised(attack.name),
      of: 'attack',
      advantage: args.advantage - sum(total(world, target, 'defense-advantage', tags) ?? []),
      parts: [
        { label: 'attack', amount: bonus },
        ...(args.bonus ? [{ label: 'GM’s bonus', amount: args.bonus }] : []),
        ...(total(world, attacker, 'attack', tags) ?? []),
      ],
      dc: total(world, target, 'defense', tags) ?? [],
      against: 'Defense',
      bands: [2, 20],
      audience,
    }),
  )
  const overruled = natural === (passed ? 1 : 20)
  if (overruled)
    yield* say(`A natural ${natural} always ${passed ? 'misses' : 'hits'}`, {
      who: attacker.id,
      ruling: 'attacks',
      audience,
    })
  const misses = passed === overruled
  if (misses) yield* grazeImage(attacker.id, target.id, margin)
  const strike =
    misses || (yield* failsByChance(attacker.id, 'attack')) || (yield* hitsImage(attacker.id, target.id))
      ? 'miss'
      : 'hit'
  yield* mark(strike)
  return strike
}

interface Throw {
  dice: Dice
  parts: Part[]
  type: DamageType | undefined
}

/** The weapon's own first, which takes every bonus. */
function throwsOf(world: World, planned: PlannedAttack, attack: Attack): Throw[] {
  const { attacker, args } = planned
  const parts = [
    ...(args.damageBonus ? [{ label: 'GM’s bonus', amount: args.damageBonus }] : []),
    ...(attack.damage === '0'
      ? []
      : (total(world, attacker, 'damage', tagsOf(world, planned, attack)) ?? [])),
  ]
  return [
    { damage: attack.damage, damageType: attack.damageType ?? 'weapon' },
    ...enchanted(world, attacker.id, attack, tagsOf(world, planned, attack)).extra,
  ].map(({ damage, damageType }, place) => ({
    dice: termsOf(damage)[0] ?? d(0, 0),
    parts: place === 0 ? parts : [],
    type: damageType ?? undefined,
  }))
}

function hitOf(world: World, planned: PlannedAttack, attack: Attack, outcomes: Outcome[]): Delivery {
  const { attacker, target } = planned
  return {
    kind: 'attack',
    name: attack.name,
    who: attacker.id,
    targets: [target.id],
    tags: [...tagsOf(world, planned, attack)],
    outcomes,
  }
}

function* dealDamage(planned: PlannedAttack, attack: Attack): Rule<number> {
  const pieces: Piece[] = []
  for (const { dice, parts, type } of throwsOf(yield* now(), planned, attack)) {
    const [purpose, label] =
      pieces.length > 0 ? ['extra damage', 'Extra damage'] : ['weapon damage', 'Damage']
    const amount = yield* throwTerm(dice, { who: planned.attacker.id, purpose, label, parts })
    pieces.push({ amount: Math.max(0, amount), type })
  }
  const { results } = yield* deliver(hitOf(yield* now(), planned, attack, damageOutcomes(pieces)))
  yield* nameRiders(planned.attacker.id, attack.riders)
  return results[0]?.taken ?? 0
}

function summarise(args: AttackArgs, _: unknown, start: Context): OddsSummary {
  const { result: planned } = dryRun(start, planSwings<Sheet, AttackArgs>(args))
  const { target } = planned
  const swings = planned.swings.map((swing): SwingOdds & { notes: string[] } => {
    const odds = enumerate(start, () => rollToHit(planned, swing))
    const hits = 1 - chanceOf(odds, 'miss')
    const outcomes = throwsOf(start.world, planned, swing.attack).map(({ dice, parts, type }): Outcome => ({
      kind: 'damage',
      amount: termsText([{ ...dice, bonus: dice.bonus + sum(parts) }]),
      type,
    }))
    const { targets, notes } = deliveryOdds(start, hitOf(start.world, planned, swing.attack, outcomes), hits)
    return { swing, request: odds.rolls[0], hits, damage: targets[0]?.damage ?? 0, notes }
  })
  const { summary, details, misses } = summariseSwings(
    swings,
    chanceToBegin(start, planned.attacker.id, target.id),
  )
  return {
    summary,
    details,
    bars: [
      { label: 'hits', chance: 1 - misses, tone: 'warn' },
      { label: 'misses', chance: misses, tone: 'plain' },
    ],
    notes: [
      ...new Set(swings.flatMap(({ notes }) => notes)),
      ...unapplied(start.world, planned),
      ...wardNotes(start, planned.attacker.id, target, [planned.swings[0]?.attack.kind ?? 'melee']),
    ],
  }
}

export const attackCommand = command(
  'attack',
  attackArgs.shape,
  function* (args): Rule {
    yield* makeAttack(yield* planSwings<Sheet, AttackArgs>(args), { mayAttack, rollToHit, dealDamage })
  },
  summarise,
)

export function combat(subject: Character): Combat {
  return {
    routines: routinesOf(subject),
    unread: attacksOf(subject).unread.map(({ text }) => text),
    overcomes: [],
    defences: [],
  }
}
