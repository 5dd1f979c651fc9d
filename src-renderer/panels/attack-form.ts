import type { CreatureView } from '@api/views'
import { wordList } from './word-list'
import { useActionForm, type ActionFormState } from '../state/action-form'
import { useCampaign } from '../state/campaign'
import { kits } from '../state/kit'
import { useTargets } from '../state/targets'
import type { CommandOf } from '../state/commands'

interface AttackFields {
  /** Its label. */
  routine: string
  targets: string[]
  bonus: number | undefined
  advantage: number | undefined
  overcomes: string
}

export function useAttackForm(
  creature: () => CreatureView,
  preset?: CommandOf<'attack'>,
): ActionFormState<AttackFields> {
  const { view } = useCampaign()
  const aims = useTargets()
  const { id: who, combat } = creature()
  const routines = combat?.routines ?? []
  const { with: given = 1, full = false } = preset ?? {}
  const named = routines.find(
    (one) =>
      one.full === full &&
      (typeof given === 'number'
        ? one.with === given
        : one.label.toLowerCase().includes(given.toLowerCase())),
  )
  const usual = routines.find(({ label }) => label === aims.habitOf(who).routine)
  return useActionForm<AttackFields>({
    fields: {
      routine: ((preset ? named : usual) ?? routines[0])?.label ?? '',
      targets: preset ? [preset.target] : aims.likelyTarget(creature()),
      bonus: preset?.bonus || undefined,
      advantage: (preset && 'advantage' in preset && preset.advantage) || undefined,
      overcomes: preset?.overcomes?.join(', ') ?? '',
    },
    command({ routine, targets: [target], bonus, advantage, overcomes }) {
      const chosen = creature().combat?.routines.find(({ label }) => label === routine)
      if (!chosen || !target) return null
      return {
        type: 'attack',
        who,
        target,
        with: chosen.with,
        full: chosen.full,
        bonus,
        ...(kits[view.rules].advantage && { advantage }),
        overcomes: wordList(overcomes),
      }
    },
    done(fields) {
      aims.remember(who, { routine: fields.routine, targets: [...fields.targets] })
      fields.bonus = fields.advantage = undefined
    },
  })
}
