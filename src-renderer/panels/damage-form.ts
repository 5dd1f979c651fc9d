import type { CreatureView, DamageType } from '@api/views'
import { watch } from 'vue'
import { useActionForm, type ActionFormState } from '../state/action-form'
import { useCampaign } from '../state/campaign'
import type { CommandOf } from '../state/commands'
import { useTargets } from '../state/targets'
import { wordList } from './word-list'

interface Weapon {
  damageType: DamageType | ''
  overcomes: string
}

interface DamageFields extends Weapon {
  amount: string
  targets: string[]
  half: string[]
  heals: boolean
  magical: boolean
  nonlethal: boolean
  by: string
}

export function useDamageForm(
  creature: CreatureView,
  preset?: CommandOf<'damage' | 'heal'>,
): ActionFormState<DamageFields> {
  const campaign = useCampaign()
  const aims = useTargets()
  const given = preset?.type === 'damage' ? preset : undefined

  /** What they dealt last, or else their first weapon. That does not strike a group, and a caster may have none. */
  function weaponOf(by: string, targets: string[]): Weapon {
    const { combat, casts } = campaign.byId.get(by) ?? {}
    const armed = combat && (combat.routines.length > 0 || !casts)
    const { damageType = armed ? 'weapon' : '', overcomes = combat?.overcomes.join(', ') ?? '' } =
      aims.habitOf(by)
    return damageType === 'weapon' && targets.length > 1
      ? { damageType: '', overcomes }
      : { damageType, overcomes }
  }

  const turn = campaign.byId.get(campaign.running?.turn ?? '')

  /** Whoever's turn it is, unless it falls on their own side alone. */
  function dealerTo(targets: string[]): string {
    const foes = targets.length === 0 || targets.some((id) => campaign.byId.get(id)?.kind !== turn?.kind)
    return turn && foes ? turn.id : ''
  }

  // On a creature's own turn it deals the damage. Anyone else was selected in order to take it.
  const likely = turn?.id === creature.id ? aims.likelyTarget(creature) : [creature.id]
  const form = useActionForm<DamageFields>({
    fields: {
      amount: String(preset?.amount ?? ''),
      targets: [...(preset?.targets ?? likely)],
      half: [...(given?.half ?? [])],
      heals: preset?.type === 'heal',
      magical: preset?.type === 'heal' && preset.magical === true,
      nonlethal: given?.nonlethal ?? false,
      by: preset ? (given?.by ?? '') : dealerTo(likely),
      ...(preset
        ? { damageType: given?.damageType ?? '', overcomes: given?.overcomes?.join(', ') ?? '' }
        : weaponOf(dealerTo(likely), likely)),
    },
    command({ amount, targets, half, heals, magical, nonlethal, by, damageType, overcomes }) {
      const common = { targets: targets.filter((id) => campaign.byId.has(id)), amount: amount.trim() }
      if (!common.amount || common.targets.length === 0) return null
      if (heals) return { type: 'heal', ...common, magical }
      return {
        type: 'damage',
        ...common,
        half: half.filter((id) => common.targets.includes(id)),
        damageType: damageType || undefined,
        nonlethal,
        by: campaign.byId.has(by) && !common.targets.includes(by) ? by : undefined,
        overcomes: damageType ? wordList(overcomes) : [],
      }
    },
    done(fields) {
      const { by, heals, targets, damageType, overcomes } = fields
      if (by && !heals && !targets.includes(by))
        aims.remember(by, { targets: [...targets], damageType, overcomes })
      Object.assign(fields, { amount: '', nonlethal: false, half: [] })
    },
  })
  if (preset) return form
  // Each follows what it came from, until the GM sets it.
  const { fields } = form
  watch(
    () => dealerTo(fields.targets),
    (by, before) => fields.by === before && (fields.by = by),
  )
  watch(
    () => weaponOf(fields.by, fields.targets),
    (weapon, before) => {
      if (fields.damageType === before.damageType) fields.damageType = weapon.damageType
      if (fields.overcomes === before.overcomes) fields.overcomes = weapon.overcomes
    },
  )
  return form
}
