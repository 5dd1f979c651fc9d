import type { GameCommand } from '@api/commands'
import type { CreatureView } from '@api/views'
import { computed, watch } from 'vue'
import { useActionForm, type ActionFormState } from '../state/action-form'
import { useCampaign } from '../state/campaign'
import type { CommandOf } from '../state/commands'
import { readCheck } from './check-call'

interface CheckFields {
  call: string
  targets: string[]
  opponent: string
  opposing: string
  bonus: number | undefined
  advantage: number | undefined
  proficient: boolean
}

/** Those present, and then those who lie in wait in a prepared fight. */
export function possibleOpponents(): CreatureView[] {
  const { present, view } = useCampaign()
  return [...new Set([...present, ...view.creatures])].filter(
    ({ status, down }) => status === 'active' && !down,
  )
}

function callOf(preset: CommandOf<'check'>): string {
  return [preset.skill, preset.dc, 'take' in preset && preset.take && `take ${preset.take}`]
    .filter((one) => one || one === 0)
    .join(' ')
}

export function useCheckForm(preset?: CommandOf<'check'>): ActionFormState<CheckFields> {
  const campaign = useCampaign()
  const form = useActionForm<CheckFields>({
    fields: {
      call: preset ? callOf(preset) : '',
      targets: preset?.targets ?? campaign.party.map(({ id }) => id),
      opponent: preset?.against?.who ?? '',
      opposing: preset?.against?.skill ?? '',
      bonus: preset?.bonus,
      advantage: (preset && 'advantage' in preset && preset.advantage) || undefined,
      proficient: !!preset && 'proficient' in preset && !!preset.proficient,
    },
    command({ call, targets, opponent, opposing, bonus, advantage, proficient }) {
      const { skill, dc, take, opponent: named } = readCheck(call)
      const makers = targets.filter((id) => campaign.byId.has(id) && id !== opponent)
      if (!skill || makers.length === 0 || (named && !opponent)) return null
      return {
        type: 'check',
        targets: makers,
        skill,
        dc,
        against: opponent ? { who: opponent, skill: opposing.trim() || undefined } : undefined,
        bonus,
        ...(take && { take }),
        ...(advantage && { advantage }),
        ...(proficient && { proficient }),
      } as GameCommand
    },
    done(fields) {
      fields.bonus = undefined
    },
  })
  watch(
    computed(() => readCheck(form.fields.call).opponent?.toLowerCase()),
    (start) => {
      const fits = ({ name }: CreatureView): boolean =>
        !!start && ` ${name.toLowerCase()}`.includes(` ${start}`)
      const found = possibleOpponents().filter(fits)
      form.fields.opponent = (found.find(({ id }) => !form.fields.targets.includes(id)) ?? found[0])?.id ?? ''
    },
    { flush: 'sync' },
  )
  return form
}
