import type { GameCommand } from '@api/commands'
import type { CreatureView, DamageType } from '@api/views'
import { useActionForm, type ActionFormState } from '../state/action-form'
import { useCampaign } from '../state/campaign'
import type { CommandOf } from '../state/commands'
import { useTargets } from '../state/targets'
import { timeWords, typedTime } from '../ui/time-words'
import { readSaveLine } from './save-call'

interface SaveFields {
  call: string
  targets: string[]
  amount: string
  damageType: DamageType | ''
  onSave: 'half' | 'none'
  condition: string
  lasts: string
  repeats: boolean
  advantage: number | undefined
}

export function useSaveForm(creature: CreatureView, preset?: CommandOf<'save'>): ActionFormState<SaveFields> {
  const campaign = useCampaign()
  const aims = useTargets()

  /** On a creature's own turn it is others who save: whom it has just attacked, or else its only opponent. */
  function likelyTargets(): string[] {
    if (campaign.running?.turn !== creature.id) return [creature.id]
    const { targets } = aims.habitOf(creature.id)
    return targets.length > 0 ? targets : aims.likelyTarget(creature)
  }

  return useActionForm<SaveFields>({
    fields: {
      call: preset ? [preset.stat, preset.dc, ...(preset.tags ?? [])].join(' ') : '',
      targets: preset ? [...(preset.who ? [preset.who] : []), ...(preset.targets ?? [])] : likelyTargets(),
      amount: String(preset?.amount ?? ''),
      damageType: preset?.damageType ?? '',
      onSave: preset?.onSave ?? 'half',
      condition: preset?.condition ?? '',
      lasts: timeWords(preset?.lasts),
      repeats: preset?.repeats ?? false,
      advantage: preset && 'advantage' in preset ? preset.advantage : undefined,
    },
    command({ targets, onSave, condition, lasts, repeats, advantage, ...typed }) {
      const { save, dc, tags, damage } = readSaveLine(typed.call, campaign.rulebook)
      const { amount, damageType } = damage ? { amount: damage, damageType: '' } : typed
      const present = targets.filter((id) => campaign.byId.has(id))
      if (!save || dc === undefined || present.length === 0) return null
      return {
        type: 'save',
        targets: present,
        stat: save.value,
        dc,
        ...(tags.length > 0 && { tags }),
        ...(amount.trim() && { amount: amount.trim(), damageType: damageType || undefined, onSave }),
        ...(condition.trim() && { condition, lasts: typedTime(lasts), repeats }),
        ...(advantage && { advantage }),
      } as GameCommand
    },
  })
}
