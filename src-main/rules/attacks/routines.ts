import { memo } from '../core/basics/memo'
import { signed } from '../core/basics/words'
import type { Routine } from '../core/engine/card'
import type { Creature } from '../core/world/world'
import { parseAttacks, type Attack, type AttackList } from '../notation/attacks'

/** Whoever has a Melee and a Ranged line, in either rule set. */
export type Armed = Creature<{ melee: string; ranged: string }>

const parsed = memo((sheet: Armed['sheet']) => parseAttacks(sheet))

export function attacksOf({ sheet }: Pick<Armed, 'sheet'>): AttackList {
  return parsed(sheet)
}

export interface PlannedSwing {
  attack: Attack
  bonus: number
}

/** A full attack is every swing between the "or"s on either side of the chosen attack. */
export function swingsOf(attacker: Pick<Armed, 'sheet'>, chosen: Attack, full: boolean): PlannedSwing[] {
  if (!full) return [{ attack: chosen, bonus: chosen.bonuses[0] ?? 0 }]
  return attacksOf(attacker)
    .attacks.filter(({ kind, group }) => kind === chosen.kind && group === chosen.group)
    .flatMap((attack) => {
      const once = (attack.automatic ? [0] : attack.bonuses).map((bonus) => ({ attack, bonus }))
      return Array.from({ length: attack.count }, () => once).flat()
    })
}

function attackText(
  { name, count, bonuses, damage, threat, multiplier, extra, riders }: Attack,
  full: boolean,
): string {
  const critical = `${threat < 20 ? `/${threat}–20` : ''}${multiplier > 2 ? `/×${multiplier}` : ''}`
  const more = [...extra.map((one) => [one.damage, one.damageType].filter(Boolean).join(' ')), ...riders]
  const dealt = [...(damage === '0' ? [] : [damage + critical]), ...more].join(' plus ')
  return [
    full && count > 1 && count,
    name,
    bonuses
      .slice(0, full ? undefined : 1)
      .map(signed)
      .join('/'),
    dealt && `(${dealt})`,
  ]
    .filter(Boolean)
    .join(' ')
}

/** Each full attack of more than one swing, ahead of its single attacks. */
export function routinesOf(
  attacker: Pick<Armed, 'sheet'>,
  gainsSwing?: (first: Attack) => boolean,
): Routine[] {
  const { attacks } = attacksOf(attacker)
  return [...Map.groupBy(attacks, ({ kind, group }) => `${kind} ${group}`).values()].flatMap((group) => {
    const singles = group.map((one) => ({
      label: attackText(one, false),
      with: attacks.indexOf(one) + 1,
      full: false,
    }))
    const [first] = group
    if (!first || (swingsOf(attacker, first, true).length < 2 && !gainsSwing?.(first))) return singles
    const label = `Full attack: ${group.map((one) => attackText(one, true)).join(', ')}`
    return [{ label, with: attacks.indexOf(first) + 1, full: true }, ...singles]
  })
}
