/** What a creature can do about the grapples that it is in, likeliest first. */
import { listed } from '../../../core/basics/words'
import type { Creature, World } from '../../../core/world/world'
import { effectsOn, isKind } from '../../../effects/effects'
import { abilitiesOf } from '../../abilities/abilities'
import { abilityWith } from '../../abilities/rules'
import type { Character } from '../../sheet/sheet'
import { isTooLarge } from '../../sheet/size'
import { holdOf, type Hold } from './grapple'
import { attackInHold, type ManeuverKind } from './maneuver'

export interface GrappleAct {
  label: string
  command:
    | { type: 'maneuver'; who: string; target: string; kind: ManeuverKind }
    | { type: 'attack'; who: string; target: string; with: 'rake' }
}

function asHolder(world: World, holder: Character, held: Creature, hold: Hold): GrappleAct[] {
  const { grip, attack } = hold.data
  const both = { who: holder.id, target: held.id }
  const act = (kind: ManeuverKind, label: string): GrappleAct => ({
    label,
    command: { type: 'maneuver', ...both, kind },
  })
  const release = act('release', `Release ${held.name}`)
  if (grip === 'swallowed') return [release]
  const used = attackInHold(holder, hold)
  const squeezing = abilitiesOf(world, holder)
    .filter(({ when }) => when === 'hold')
    .map(({ name }) => name.toLowerCase())
  const harms = [...(attack && used?.damage !== '0' ? [attack] : []), ...squeezing]
  const gullet = abilityWith(world, holder, 'swallow whole')
  const rake: GrappleAct = {
    label: `Rake ${held.name}`,
    command: { type: 'attack', ...both, with: 'rake' },
  }
  return [
    act('maintain', `Maintain the hold on ${held.name}${harms.length > 0 ? `: ${listed(harms)}` : ''}`),
    ...(attack ? [] : [act('damage', `Damage ${held.name}: ${used?.name ?? 'unarmed strike'}`)]),
    ...(grip === 'grappled' ? [act('pin', `Pin ${held.name}`)] : []),
    ...(gullet && !isTooLarge(held as Character, gullet.largest)
      ? [act('swallow', `Swallow ${held.name}`)]
      : []),
    ...(abilityWith(world, holder, 'rake') ? [rake] : []),
    release,
  ]
}

function asHeld(world: World, held: Character, holder: Creature, { data }: Hold): GrappleAct[] {
  const gullet = abilityWith(world, holder as Character, 'swallow whole')?.rule
  const wall = gullet ? ` ${gullet.hp} hp at AC ${gullet.ac}` : ''
  const act = (kind: ManeuverKind, label: string, [who, target] = [held.id, holder.id]): GrappleAct => ({
    label,
    command: { type: 'maneuver', who, target, kind },
  })
  const escape = act('escape', `Escape ${holder.name}`)
  if (data.grip === 'attached') return [escape]
  return data.grip === 'swallowed'
    ? [escape, act('release', `Climb out, having cut through${wall}`, [holder.id, held.id])]
    : [escape, act('reverse', `Reverse the grapple on ${holder.name}`)]
}

export function grappleActs(world: World, subject: Character): GrappleAct[] {
  return effectsOn(world, subject.id).flatMap((effect) => {
    const other = effect.data && world.creatures.find(({ id }) => id === effect.source)
    if (!other) return []
    if (isKind(effect, 'held-by')) return asHeld(world, subject, other, effect)
    const hold = isKind(effect, 'holding') && holdOf(world, subject.id, other.id)
    return hold ? asHolder(world, subject, other, hold) : []
  })
}
