/** A creature's special ability as data. One that has nothing to play is words only. */
import { z } from 'zod'
import { amount, quantityOf } from '../../core/basics/amount'
import { energyType } from '../../core/basics/damage-types'
import { tagged } from '../../core/basics/values'
import type { Modifier } from '../../core/world/world'
import { delivery } from '../../resolver/delivery'
import type { Outcome } from '../../resolver/outcome'
import { affliction } from '../notation/affliction'
import { SIZES } from '../sheet/sheet'
import type { Stat } from '../sheet/stat-names'
import { sustainedAs } from '../sheet/stored'

/** What the resolver is given, but for who uses it and on whom. */
export const abilityDelivery = delivery.omit({ kind: true, name: true, who: true, targets: true })
export type AbilityDelivery = z.infer<typeof abilityDelivery>

/** The rules that monsters share, where a delivery does not say it all. */
const monsterRule = z.discriminatedUnion('kind', [
  tagged('kind', 'grab', {}),
  tagged('kind', 'attach', {}),
  tagged('kind', 'trip', {}),
  tagged('kind', 'pull', { feet: z.int() }),
  tagged('kind', 'push', { feet: z.int() }),
  tagged('kind', 'energy drain', { levels: z.int().min(1).max(20), dc: z.int() }),
  /** Its delivery follows that many hits with the attacks in `with`. */
  tagged('kind', 'rend', { hits: z.int().min(1) }),
  /** As in a Melee line. */
  tagged('kind', 'rake', { attack: z.string() }),
  tagged('kind', 'pounce', {}),
  /** In place of the damage of the attack in `with`. */
  tagged('kind', 'powerful charge', { damage: amount }),
  /** Its delivery is what the swallowed take each round. */
  tagged('kind', 'swallow whole', { ac: z.int(), hp: z.int() }),
  /** `whole` is a paladin's, which also guards its owner and gets past DR. Left out, `toHit` is the Cha bonus. */
  tagged('kind', 'smite', {
    alignment: z.enum(['evil', 'good']),
    whole: z.boolean(),
    toHit: z.int().optional(),
    toDamage: z.int(),
  }),
  /** It ends what its owner has been keeping up. */
  tagged('kind', 'end', { ability: z.string() }),
  /** A paragraph that is played as part of another ability. */
  tagged('kind', 'part of', { ability: z.string() }),
])

const printedSpell = z.object({
  name: z.string(),
  /** The heading that it stands under: "Spell-like", "3rd". */
  group: z.string(),
  /** Its level in a spell list. A spell-like ability has none. */
  level: z.int().optional(),
  casterLevel: z.int().optional(),
  dc: z.int().optional(),
  /** For a DC that is not printed: what the others beside it add to their level, or else the ability that it rests on. */
  baseDc: z.union([z.int(), z.enum(['int', 'wis', 'cha'])]),
  metamagic: z.array(z.string()),
  /** In place of the spell's own. */
  energy: energyType.optional(),
})
export type PrintedSpell = z.infer<typeof printedSpell>

export const specialAbility = z.object({
  name: z.string(),
  /** As the stat block prints it. */
  text: z.string(),
  /**
   * `hit` goes with the attacks that name it, and `hold` with each grapple check that its owner wins. `passive` is
   * no act of its own: the rule that it bears on looks for it.
   */
  when: z.enum(['hit', 'hold', 'action', 'aura', 'gaze', 'death', 'constant', 'passive']),
  /** For `hit`: the attacks that bring it though their line does not say so, such as "bite". */
  with: z.array(z.string()).optional(),
  /** A day. */
  uses: z.int().min(1).optional(),
  /** The time until it can be used again: "1d4 rounds". */
  recharge: z.string().optional(),
  /** The time over which `uses` are counted, if not a day: "1 week". */
  per: z.string().optional(),
  /** What its uses and recharge are kept under, when it shares them with others. */
  pool: z.string().optional(),
  /** How many uses it takes, if not one. */
  cost: z.int().min(1).optional(),
  /** Its uses are rounds, and it goes on until it is ended or they run out. */
  sustained: sustainedAs.optional(),
  /** Whom it reaches when nobody is named. */
  usually: z.enum(['self', 'allies']).optional(),
  /** Left out, it takes any number. */
  targets: z.enum(['self', 'one']).optional(),
  /** "30-ft. cone" */
  area: z.string().optional(),
  /** Whom it cannot affect again for 24 hours. */
  safeAfter: z.enum(['saved', 'all']).optional(),
  /** It is a spell of the catalogue, cast as printed. */
  spell: printedSpell.optional(),
  /** What was understood, as the line that the GM can mend. */
  line: z.string().optional(),
  delivery: abilityDelivery.optional(),
  /** It follows `delivery` with a save of its own, whatever came of the first. */
  secondDelivery: abilityDelivery.optional(),
  affliction: affliction.optional(),
  rule: monsterRule.optional(),
  /** It works on nothing larger. */
  largest: z.enum(SIZES).optional(),
  /** A race or subtype that it passes by: "elf". */
  spares: z.string().optional(),
  /** For `hit`: it does nothing if the blow's damage is all turned aside. */
  needsWound: z.boolean().optional(),
  /** The part that is not played. It is named whenever the rest is. */
  byHand: z.string().optional(),
})
export type SpecialAbility = z.infer<typeof specialAbility>

/** False for one that is words only. */
export function isPlayed({ delivery, affliction, rule }: SpecialAbility): boolean {
  return (delivery ?? affliction ?? rule) !== undefined
}

/** The fixed bonuses among these outcomes. */
export function modifiersOf(outcomes: readonly Outcome[] = []): Modifier[] {
  return outcomes.flatMap((one) => {
    if (one.kind !== 'modifier') return []
    const { type, against, penalty } = one
    const amount = quantityOf(one.amount) * (penalty ? -1 : 1)
    return one.stats.map((stat) => ({
      stat: stat as Stat,
      amount,
      ...(type && { type }),
      ...(against && { against }),
    }))
  })
}
