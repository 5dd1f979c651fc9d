import type { CallName, InputOf, OutputOf } from '@api/contract'
import { shallowRef, watch, type ShallowRef } from 'vue'
import { useApp } from './app'
import { call, type Sent } from './bridge'
import { useCampaign } from './campaign'
import { useNotices } from './notices'

/** The reply to a request, asked again whenever its input or the campaign changes. A null input asks nothing. */
export function useQuery<Name extends CallName>(
  name: Name,
  input: () => InputOf<Name> | null,
): ShallowRef<OutputOf<Name> | null> {
  const app = useApp()
  const campaign = useCampaign()
  const reply = shallowRef<OutputOf<Name> | null>(null) as ShallowRef<OutputOf<Name> | null>
  watch(
    [
      (): string | undefined => JSON.stringify(input()),
      (): string =>
        [campaign.view.revision, campaign.view.revisit?.mode, campaign.view.revisit?.entry.id].join(),
    ],
    async (_now, _before, onCleanup) => {
      let wanted = true
      onCleanup(() => (wanted = false))
      // What an action did comes first, and forecasts of the next one after it.
      await app.drawn()
      if (!wanted) return
      const sent = input()
      const result = sent === null ? null : await call(name, ...([sent] as Sent<Name>))
      if (!wanted) return
      reply.value = result?.ok ? result.value : null
      if (result && !result.ok) useNotices().show({ text: result.message, tone: 'bad' })
    },
    { immediate: true, flush: 'post' },
  )
  return reply
}
