import type { SpellOffer } from '@api/spells'
import type { CreatureView } from '@api/views'
import { until } from '@vueuse/core'
import { computed, proxyRefs, ref, watch } from 'vue'
import { useCampaign } from '../state/campaign'
import type { CommandOf } from '../state/commands'
import { useQuery } from '../state/query'
import { useTargets } from '../state/targets'

type Arguments = Pick<CommandOf<'cast'>, 'spell' | 'resolve' | 'definition' | 'targets' | 'choice'>

/** Which spell a Cast panel is about, and on whom. */
export interface SpellChoice {
  words: string
  readonly offers: SpellOffer[]
  /** Undefined until the first offers have come. */
  offer: SpellOffer | undefined
  targets: string[]
  /** The GM has not picked the targets yet. */
  readonly guessed: boolean
  choice: string
  /** It is still the spell that the form was filled from. */
  readonly isPreset: boolean
  readonly arguments: Arguments
  /** Waits until the offers are those of the words as they stand. */
  settled(): Promise<unknown>
  /** After a cast: the same spell, aimed as it just was. */
  reset(): void
}

const LONGEST_WAIT = 5_000

export function useSpellChoice(caster: () => CreatureView, preset?: Arguments): SpellChoice {
  const campaign = useCampaign()
  const aims = useTargets()
  const words = ref(preset ? (preset.spell ?? '') : (caster().spells[0]?.name ?? ''))
  const reply = useQuery('spell-offers', () => ({ words: words.value, who: caster().id }))
  const offers = computed(() => reply.value?.offers ?? [])
  // A cast that only paid for its spell stays so when it is corrected.
  const picked = ref<{ name?: string; free: boolean } | null>(
    campaign.view.revisit && preset?.resolve === false ? { free: true } : null,
  )
  watch(words, () => (picked.value = null), { flush: 'sync' })
  const offer = computed({
    get: () =>
      offers.value.findLast(
        ({ name, entry }) => name === (picked.value?.name ?? name) && !entry === picked.value?.free,
      ) ?? offers.value[0],
    set: (one) => (picked.value = { name: one?.name, free: !one?.entry }),
  })

  /** As last time. Or else a spell for allies goes to all if it can, and one for foes to the caster's last or only one. */
  function likelyTargets({ aimedAt, mostTargets, last, entry }: SpellOffer): string[] {
    if (!aimedAt || entry?.trigger) return []
    const again = last?.targets.filter((id) => aims.living.some((one) => one.id === id)) ?? []
    if (again.length > 0) return again
    const self = caster()
    if (aimedAt === 'foes')
      return mostTargets !== null || aims.opponentsOf(self).length === 1 ? aims.likelyTarget(self) : []
    const side = aims.alliesOf(self)
    return mostTargets === null || mostTargets >= side.length ? side : [self.id]
  }

  const chosenTargets = ref(preset?.targets && [...preset.targets])
  const targets = computed({
    get: () => chosenTargets.value ?? (offer.value ? likelyTargets(offer.value) : []),
    set: (ids) => (chosenTargets.value = ids),
  })
  const chosen = ref(preset?.choice)
  const choice = computed({
    get: () =>
      [chosen.value, offer.value?.last?.choice].find((one) => one && offer.value?.choices.includes(one)) ??
      offer.value?.choices[0] ??
      '',
    set: (one) => (chosen.value = one),
  })
  const isPreset = computed(() => preset !== undefined && words.value === (preset.spell ?? ''))

  return proxyRefs({
    words,
    offers,
    offer,
    targets,
    guessed: computed(() => !chosenTargets.value),
    choice,
    isPreset,
    arguments: computed((): Arguments => {
      const { name, entry } = offer.value ?? {}
      return {
        spell: name || undefined,
        targets: entry?.targets === 'self' ? [] : targets.value.filter((id) => campaign.byId.has(id)),
        resolve: !!entry,
        definition: entry && preset?.definition?.name === name ? preset?.definition : undefined,
        choice: choice.value || undefined,
      }
    }),
    settled: () => until(() => reply.value?.words === words.value).toBe(true, { timeout: LONGEST_WAIT }),
    reset(): void {
      const cast = offer.value
      if (cast) words.value = cast.name
      offer.value = cast
      chosenTargets.value = undefined
    },
  })
}
