import { computed, type ComputedRef } from 'vue'
import { useActionForm, type ActionFormState } from '../state/action-form'
import { useTargets } from '../state/targets'
import type { Caster, CommandOf } from './view'

export const MANEUVERS: Partial<Record<CommandOf<'maneuver'>['kind'], string>> = {
  grapple: 'Grapple',
  trip: 'Trip',
  disarm: 'Disarm',
  'bull-rush': 'Bull rush',
  overrun: 'Overrun',
  sunder: 'Sunder',
  drag: 'Drag',
  reposition: 'Reposition',
  steal: 'Steal',
  'dirty-trick': 'Dirty trick',
}

interface Choice {
  label: string
  /** Those of a grapple know their target. */
  command: CommandOf<'maneuver' | 'attack'>
}

interface ManeuverFields {
  /** Its label. */
  picked: string
  targets: string[]
  bonus: number | undefined
}

interface ManeuverForm {
  form: ActionFormState<ManeuverFields>
  choices: ComputedRef<Choice[]>
  chosen: ComputedRef<Choice | undefined>
}

export function useManeuverForm(creature: () => Caster, preset?: CommandOf<'maneuver'>): ManeuverForm {
  const aims = useTargets()
  const who = creature().id
  const anywhere = Object.entries(MANEUVERS).map(([kind, label]): Choice => ({
    label,
    command: { type: 'maneuver', who, kind: kind as keyof typeof MANEUVERS },
  }))
  const choices = computed((): Choice[] => [...creature().detail.grapple, ...anywhere])
  // What was picked may be gone, as Pin is once it has worked.
  const choiceOf = (picked: string): Choice | undefined =>
    choices.value.find(({ label }) => label === picked) ?? choices.value[0]
  const given = choices.value.find(
    ({ command }) =>
      command.type === preset?.type &&
      ('kind' in command ? command.kind : undefined) === preset.kind &&
      [undefined, preset.target ?? command.target].includes(command.target),
  )
  const form = useActionForm<ManeuverFields>({
    fields: {
      picked: given?.label ?? '',
      targets: preset?.target ? [preset.target] : aims.likelyTarget(creature()),
      bonus: preset?.bonus || undefined,
    },
    command({ picked, targets, bonus }) {
      const command = choiceOf(picked)?.command
      const target = command?.target ?? targets[0]
      return command && target ? { ...command, target, bonus } : null
    },
    done(fields) {
      aims.remember(who, { targets: [...fields.targets] })
      fields.picked = ''
      fields.bonus = undefined
    },
  })
  return { form, choices, chosen: computed(() => choiceOf(form.fields.picked)) }
}
