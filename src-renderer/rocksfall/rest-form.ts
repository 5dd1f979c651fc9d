import { useActionForm, type ActionFormState } from '../state/action-form'
import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import { timeWords, typedTime } from '../ui/time-words'
import { useOverview, type CommandOf } from './view'

type Rest = CommandOf<'rest' | 'resume-rest'>

interface RestFields {
  /** It goes on with a rest that was broken into. */
  resumes: boolean
  duration: string
  sitOut: string[]
  joinedBy: string[]
  watched: boolean
  /** Each one's watch, from 1. With none they sleep through. */
  watchOf: Record<string, number>
  carer: string
  /** A watch, or 0 for a quiet night. */
  encounterIn: number
  encounterAfter: string
}

/** Gaps in the numbers are closed up. */
export function watchesIn({ watched, watchOf, sitOut }: RestFields): string[][] {
  const keepers = Object.keys(watchOf).filter((id) => watched && watchOf[id] && !sitOut.includes(id))
  return Object.values(Object.groupBy(keepers, (id) => watchOf[id] ?? 0)).flatMap((turn) =>
    turn ? [turn] : [],
  )
}

export function useRestForm(preset?: Rest): ActionFormState<RestFields> {
  const { party } = useCampaign()
  const layout = useLayout()
  const { camp } = useOverview().value
  const given: Partial<CommandOf<'rest'>> = preset?.type === 'rest' ? preset : {}
  const known = given.watches?.length ? given.watches : camp.watches
  const turns = known.length > 0 ? known : party.filter(({ down }) => !down).map(({ id }) => [id])
  return useActionForm<RestFields>({
    fields: {
      resumes: preset ? preset.type === 'resume-rest' : camp.broken !== null,
      duration: timeWords(given.duration ?? '8 hours'),
      sitOut: [...(given.sitOut ?? [])],
      joinedBy: [...(given.joinedBy ?? [])],
      watched: given.watches ? given.watches.length > 0 : camp.kept && known.length > 0,
      watchOf: Object.fromEntries(turns.flatMap((turn, place) => turn.map((id) => [id, place + 1]))),
      carer: given.carer ?? '',
      encounterIn: preset?.encounterIn ?? 0,
      encounterAfter: timeWords(preset?.encounterAfter),
    },
    command(fields) {
      const { resumes, duration, sitOut, joinedBy, carer } = fields
      const watches = isNight(duration) ? watchesIn(fields) : []
      const encounter = (resumes ? camp.broken?.watches : watches.length)
        ? { encounterIn: fields.encounterIn || undefined, encounterAfter: undefined }
        : { encounterIn: undefined, encounterAfter: typedTime(fields.encounterAfter, 'hours') }
      if (resumes) return { type: 'resume-rest', ...encounter }
      if (!duration.trim()) return null
      const length = typedTime(duration, 'hours')
      return {
        type: 'rest',
        duration: length,
        sitOut,
        joinedBy,
        watches,
        carer: carer || undefined,
        ...encounter,
      }
    },
    done: () => layout.show('play'),
  })
}

/** Watches are offered for a night's sleep, and not for a nap or for days in bed. */
export function isNight(duration: string): boolean {
  return /^\s*([6-9]|1[0-2])\s*(h|hrs?|hours?)?\s*$/i.test(duration)
}
