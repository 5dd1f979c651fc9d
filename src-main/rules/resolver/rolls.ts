/** A target's rolls against a delivery. Play and the odds both go through here. */
import { quantityOf } from '../core/basics/amount'
import { d } from '../core/basics/dice'
import type { Part } from '../core/basics/values'
import { capitalised } from '../core/basics/words'
import type { AttackAim } from '../core/engine/game'
import { context } from '../core/engine/rule'
import type { RuleSet } from '../core/engine/rule-set'
import type { Rule } from '../core/engine/steps'
import { roll } from '../dice/roll'
import { endOn } from '../effects/endings'
import type { Incoming } from './blow'
import { defencesAgainst } from './defences'
import type { Delivery } from './delivery'
import { onSaveOf, type Outcome, type OutcomeOf } from './outcome'
import type { Reach } from './reach'
import { allTags, pieceTags, tagsOf } from './tags'
import { remindOf, staysHand } from './wards'

/** How far it got. `fails-first` is a failed save and then a second one made. */
export const FATES = ['missed', 'resisted', 'saves', 'fails-first', 'fails'] as const
export type Fate = (typeof FATES)[number]

export interface Struck {
  fate: Fate
  critical: boolean
}

/** A bonus that the delivery itself gives the save is taken off its DC, so that later saves keep it. */
export function dcFor({ dc = [] }: Delivery, { bonuses }: Pick<Reach, 'bonuses'>): Part[] {
  return [...dc, ...bonuses.save.map(({ label, amount }) => ({ label, amount: -amount }))]
}

function* saveAgainst(
  rules: RuleSet,
  delivery: Delivery,
  { target, outcomes, unaffected, bonuses }: Reach,
): Rule<Fate> {
  const { save, later, half = false, advantage, shielded } = delivery
  const dc = dcFor(delivery, { bonuses })
  if (shielded?.includes(target.id)) return 'saves'
  const second = outcomes.find(({ secondSave }) => secondSave)?.secondSave
  if (!(save ?? second) || (outcomes.length > 0 && outcomes.every(({ onSave }) => onSave === 'nothing')))
    return 'fails'
  // Failing against what cannot touch one is no more distracting than failing against damage.
  const damaging =
    outcomes.length === 0 ? half || unaffected !== undefined : outcomes.some(({ kind }) => kind === 'damage')
  const about = { tags: allTags(rules, delivery, outcomes), damaging, advantage }
  function* saves(stat: string): Rule<boolean> {
    yield* remindOf(target.id, 'save')
    const passed = yield* rules.game.save(target.id, stat, dc, about)
    yield* endOn('save', target.id)
    return passed
  }
  if (save && !later && (yield* saves(save))) return 'saves'
  return second && (yield* saves(second)) ? 'fails-first' : 'fails'
}

/** As a spell without force does, half the time, to a ghost. */
function* passesThrough(delivery: Delivery, { target, defences }: Reach): Rule<boolean> {
  const met =
    defences.length === 0 || delivery.again ? [] : defencesAgainst(defences, 'chance', tagsOf(delivery))
  for (const { amount = 0, label } of met) {
    const asked = {
      who: target.id,
      purpose: 'no effect',
      label: `${capitalised(label)} (no effect on ${amount} or less)`,
    }
    if ((yield* roll({ ...asked, dice: d(100), bands: [amount + 1] })).total <= amount) return true
  }
  return false
}

/** A touch attack, spell resistance, the save. Resistance is tried once, however many rays hit. */
export function* defend(
  delivery: Delivery,
  reach: Reach,
  { pastResistance = false, natural }: { pastResistance?: boolean } & Pick<AttackAim, 'natural'> = {},
): Rule<Struck> {
  if (reach.willing) return { fate: 'fails', critical: false }
  const { rules } = yield* context()
  const { game } = rules
  const { who, attack, resistance, scale } = delivery
  const { id } = reach.target
  const other = who !== null && who !== id
  const tags = tagsOf(delivery)
  const aimed = tags.includes('targeted') || (delivery.kind === 'ability' && attack !== undefined)
  const direct = other && !delivery.again && aimed
  if (direct && (yield* staysHand(who, id, [...tags, 'targeted']))) return { fate: 'missed', critical: false }
  const { attackBonus, attackAbility: ability } = delivery
  const bonus = attackBonus === undefined ? undefined : quantityOf(attackBonus, scale)
  const touch =
    attack && game.touch && who !== null && (other || delivery.fromZone)
      ? yield* game.touch(who, id, { attack, bonus, ability, more: reach.bonuses.attack, natural }, tags)
      : 'hit'
  if (touch === 'miss') return { fate: 'missed', critical: false }
  if (!pastResistance) {
    const resisted =
      resistance &&
      other &&
      game.resisted &&
      (delivery.resisted?.[id] ?? (yield* game.resisted(who, id, scale?.level ?? 1, tags)))
    if (resisted || (yield* passesThrough(delivery, reach))) return { fate: 'resisted', critical: false }
  }
  return { fate: yield* saveAgainst(rules, delivery, reach), critical: touch === 'critical' }
}

/** How much of an outcome a target gets: none, half or all. */
export function shareOf({ half }: Delivery, one: Outcome, fate: Fate): number {
  if (fate === 'missed' || fate === 'resisted' || (one.secondSave && fate === 'saves')) return 0
  const saved = fate === (one.secondSave ? 'fails-first' : 'saves')
  const onSave = onSaveOf(one, half)
  if (onSave === 'only') return Number(saved)
  return saved ? { negates: 0, half: 0.5, nothing: 1 }[onSave] : 1
}

/** One type of an outcome's damage as it comes at a target, all but its amount. */
export function incoming(
  delivery: Delivery,
  one: OutcomeOf<'damage'>,
  share: number,
  type = one.type,
): Omit<Incoming, 'amount'> {
  const piece = { type, nonlethal: one.nonlethal }
  const save = share < 1 ? 'made' : onSaveOf(one, delivery.half) === 'half' ? 'failed' : undefined
  return { ...piece, save, tags: pieceTags(delivery, one, piece) }
}

/** Each ray is an attack and a blow of its own. Missiles that cannot miss land together. */
export function volleysOf({ attack }: Delivery, { shots }: Reach): { volleys: number; each: number } {
  return attack ? { volleys: shots, each: 1 } : { volleys: 1, each: shots }
}

/** How many times over the dice of its damage are rolled. */
export function timesOf(delivery: Delivery, reach: Reach, critical: boolean): number {
  return volleysOf(delivery, reach).each * (critical ? 2 : 1)
}

/** Its damage is rolled for each target, and not once for all. */
export function isAimed({ attack, missiles, each = false }: Delivery): boolean {
  return each || attack !== undefined || missiles !== undefined
}
