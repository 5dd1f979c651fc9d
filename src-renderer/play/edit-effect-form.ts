import type { EffectView } from '@api/views'
import { finishedModifiers, modifierDrafts, type ModifierDraft } from '../panels/effect-form'
import { useActionForm, type ActionFormState } from '../state/action-form'
import type { CommandOf } from '../state/commands'
import { timeWords, typedTime } from '../ui/time-words'

interface EditFields {
  label: string
  lasts: string
  note: string
  targets: string[]
  modifiers: ModifierDraft[]
  private: boolean
}

/** The command names only what differs from the effect as it is. */
export function useEditEffectForm(
  effect: EffectView,
  preset?: CommandOf<'edit-effect'>,
): ActionFormState<EditFields> {
  const given = { ...effect, ...preset }
  const was = { ...effect, modifiers: finishedModifiers(modifierDrafts(effect.modifiers)) }
  return useActionForm<EditFields>({
    simple: true,
    fields: {
      label: given.label,
      lasts: timeWords(preset?.lasts),
      note: given.note,
      targets: [...given.targets],
      modifiers: modifierDrafts(given.modifiers),
      private: given.private,
    },
    command({ lasts, modifiers, ...rest }) {
      const now = { ...rest, modifiers: finishedModifiers(modifiers) }
      const changed = Object.entries(now).filter(
        ([key, value]) => JSON.stringify(value) !== JSON.stringify(was[key as keyof typeof now]),
      )
      const time = typedTime(lasts) ?? (preset?.lasts === null ? null : undefined)
      if (changed.length === 0 && time === undefined) return null
      return { type: 'edit-effect', effect: effect.id, lasts: time, ...Object.fromEntries(changed) }
    },
  })
}
