import type { AnyCommand, GameCommand } from '@api/commands'
import type { ForecastView, Roller } from '@api/views'
import { computed, inject, proxyRefs, reactive, ref } from 'vue'
import { useCampaign } from './campaign'
import { FORM_HOST } from './form-host'
import { useLayout } from './layout'
import { useQuery } from './query'

interface FormPlan<Fields> {
  /** What the controls start with. Fill them from the form's `preset`, where it has one. */
  fields: Fields
  /** Null while the form lacks something. */
  command(fields: Fields): GameCommand | null
  /** What the command must wait for, when Enter follows the last letter at once. */
  settled?(): Promise<unknown>
  /** After the action: clear what should not carry over to the next. */
  done?(fields: Fields): void
  /** It rolls nothing and hides nothing, so it has no forecast and no switches. */
  simple?: boolean
  /** It has the switches, but no forecast. */
  blind?: boolean
}

interface SubmitManner {
  override?: boolean
  otherDice?: boolean
  called?: boolean
}

export interface ActionFormState<Fields = object> {
  readonly fields: Fields
  readonly simple: boolean
  readonly command: GameCommand | null
  readonly forecast: ForecastView | null
  /** Set while it is part of a correction. */
  readonly revisiting: 'correct' | 'insert' | undefined
  /** Who rolls, unless `otherDice` is set. */
  readonly roller: Roller
  otherDice: boolean
  /** Players call their totals, this once. */
  called: boolean
  secret: boolean
  submit(manner?: SubmitManner): Promise<void>
}

/** The arguments of the corrected command that its form, as it opens, says nothing about. */
function unshownArguments(corrected: AnyCommand, opening: GameCommand | null): object {
  const { draft, dialog } = useLayout()
  const filled = [draft, ...Object.values(dialog?.props ?? {})].includes(corrected)
  if (!filled || opening?.type !== corrected.type) return {}
  return Object.fromEntries(Object.entries(corrected).filter(([key]) => !(key in opening)))
}

/**
 * The whole state of a form that sends one command. `ActionForm` lays it out.
 *
 *     const form = useActionForm({
 *       fields: { note: preset?.note ?? '' },
 *       command: ({ note }) => ({ type: 'ready', note }),
 *     })
 */
export function useActionForm<Fields extends object>(plan: FormPlan<Fields>): ActionFormState<Fields> {
  const campaign = useCampaign()
  const host = inject(FORM_HOST, null)
  const fields = reactive(plan.fields) as Fields
  const corrected = campaign.view.revisit?.mode === 'correct' ? campaign.view.revisit.action : null
  const unshown = corrected && unshownArguments(corrected.command, plan.command(fields))
  const command = computed(() => {
    const made = plan.command(fields)
    return made && made.type === corrected?.command.type ? { ...unshown, ...made } : made
  })
  const forecast = useQuery('forecast', () =>
    command.value && !plan.simple && !plan.blind ? { command: command.value } : null,
  )
  const roller = computed(() => corrected?.roller ?? host?.roller() ?? campaign.view.roller)
  const otherDice = ref(false)
  const called = ref(false)
  const secret = ref(corrected?.secret === true)
  let sending = false

  async function submit(manner: SubmitManner = {}): Promise<void> {
    if (plan.settled) await plan.settled()
    if (!command.value || sending) return
    const other = roller.value === 'app' ? 'typed' : 'app'
    sending = true
    const done = await campaign.act(command.value, {
      override: manner.override || undefined,
      secret: secret.value,
      roller:
        manner.called || called.value ? 'called' : manner.otherDice || otherDice.value ? other : undefined,
    })
    sending = false
    if (!done) return
    secret.value = otherDice.value = called.value = false
    plan.done?.(fields)
    host?.done()
  }

  const simple = plan.simple ?? false
  return proxyRefs({
    fields,
    simple,
    command,
    forecast,
    revisiting: computed(() => campaign.view.revisit?.mode),
    roller,
    otherDice,
    called,
    secret,
    submit,
  }) as ActionFormState<Fields>
}
