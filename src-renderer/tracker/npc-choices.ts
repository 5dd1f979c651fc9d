import { computed, proxyRefs, ref, watch } from 'vue'
import { useLibraryQuery } from '../library/query'
import { useCampaign } from '../state/campaign'
import type { CommandOf } from '../state/commands'

type Group = CommandOf<'add-groups'>['groups'][number]

/** A row of the list under the name. */
interface Choice {
  name: string
  summary: string
  tag?: string
  group: Group
}

export interface NpcChoices {
  text: string
  at: number
  readonly choices: Choice[]
  /** Undefined while there is no name, or the list has not caught up with the typing. */
  readonly chosen: Group | undefined
  readonly amount: number
  readonly waiting: boolean
  /** The library could not be read. */
  readonly trouble: boolean
}

function counted(amount: number, name: string): string {
  return amount === 1 ? name : `${amount} × ${name}`
}

/** What is typed in Add, and the creatures that it could mean. */
export function useNpcChoices(preset?: Group): NpcChoices {
  const correcting = useCampaign().view.revisit?.mode === 'correct'
  const text = ref(preset?.amount ? `${preset.amount} × ${preset.name}` : (preset?.name ?? ''))
  const at = ref(0)
  const { reply, waiting } = useLibraryQuery('npc-offers', () => ({ text: text.value }))
  watch(text, () => (at.value = 0))

  const choices = computed((): Choice[] => {
    if (!reply.value?.stem) return []
    const { amount, stem, typed, offers, likely } = reply.value
    function row(name: string, summary: string, model: Partial<Group>, tag?: string): Choice {
      return { name: counted(amount, name), summary, tag, group: { name, amount, ...model } }
    }
    const copies = offers.map(({ name, summary, like, from }) =>
      row(name, summary, { like, from }, from ?? 'campaign'),
    )
    const plain = typed
      ? row(stem, typed.summary, { values: typed.values })
      : row(stem, 'Only a name, and the numbers below', {})
    const all = likely ? [...copies, plain] : [plain, ...copies]
    if (typed || !preset?.name.includes(stem)) return all
    // A correction starts from what was copied then, whatever has become of its model.
    const { like, from, values } = preset
    if (correcting) return [row(stem, 'As before', { like, from, values }), ...all]
    return all.toSorted((a, b) => Number(b.group.like === like) - Number(a.group.like === like))
  })

  return proxyRefs({
    text,
    at,
    choices,
    chosen: computed(() => (waiting.value ? undefined : choices.value[at.value]?.group)),
    amount: computed(() => reply.value?.amount ?? 1),
    waiting,
    trouble: computed(() => reply.value?.trouble ?? false),
  })
}
