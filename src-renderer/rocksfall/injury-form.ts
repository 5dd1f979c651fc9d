import { useActionForm, type ActionFormState } from '../state/action-form'
import { useHealers } from './healers'
import type { Injury } from './injuries'
import type { Caster, CommandOf } from './view'

type Harm = CommandOf<'harm-ability'>

interface InjuryFields {
  type: Injury['type']
  ability: Harm['ability']
  how: NonNullable<Harm['how']>
  of: NonNullable<CommandOf<'start-bleed'>['of']>
  amount: string
  healer: string
  bonus: number | undefined
}

function mostUrgent({ detail }: Caster): Injury['type'] {
  return detail.bleeding || detail.dying ? 'first-aid' : 'harm-ability'
}

export function useInjuryForm(creature: () => Caster, preset?: Injury): ActionFormState<InjuryFields> {
  const { id: who } = creature()
  const given: Partial<
    Omit<InjuryFields, 'amount' | 'healer'> & Pick<Harm, 'amount'> & { healer: string | null }
  > = preset ?? {}
  const [helper] = useHealers().value
  return useActionForm<InjuryFields>({
    fields: {
      type: given.type ?? mostUrgent(creature()),
      ability: given.ability ?? 'con',
      how: given.how ?? 'damage',
      of: given.of ?? 'hp',
      amount: String(given.amount ?? ''),
      healer: given.healer === null ? '' : (given.healer ?? helper?.value ?? who),
      bonus: given.bonus,
    },
    command({ type, ability, how, of, amount, healer, bonus }) {
      if (type === 'stabilise') return { type, who }
      if (type === 'first-aid') return { type, who, healer, bonus }
      if (type === 'treat-wounds') return { type, who, healer, bonus }
      if (type === 'tend') return { type, who, healer: healer || null }
      if (!amount.trim()) return null
      if (type === 'start-bleed') return { type, who, of, amount: amount.trim() }
      return { type, who, ability, how, amount: amount.trim() }
    },
    done(fields) {
      fields.amount = ''
      fields.type = mostUrgent(creature())
    },
  })
}
