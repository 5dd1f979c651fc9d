import type { CreatureView, DamageType } from '@api/views'
import { defineStore } from 'pinia'
import { computed, watch } from 'vue'
import { useCampaign } from './campaign'

/** How a creature last attacked, which is how its forms start the next time. */
interface Habit {
  targets?: string[]
  routine?: string
  /** The switches that hold for as long as the target is the same. */
  using?: string[]
  damageType?: DamageType | ''
  overcomes?: string
}

/** Who can be aimed at, and who is likely to be. */
export const useTargets = defineStore('targets', () => {
  const campaign = useCampaign()
  const habits = new Map<string, Habit>()
  // Another campaign has the same ids.
  watch(
    () => campaign.view.id,
    () => habits.clear(),
  )

  /** The party, then the NPCs who still stand. During a fight, only those who are in it. */
  const living = computed(() => {
    const fighting = campaign.running && new Set(campaign.running.order.map(({ creature }) => creature))
    return campaign.present.filter(({ id, down }) => !down && (fighting?.has(id) ?? true))
  })

  function opponentsOf({ kind }: CreatureView): string[] {
    return living.value.filter((other) => other.kind !== kind).map(({ id }) => id)
  }

  function alliesOf({ kind }: CreatureView): string[] {
    return living.value.filter((other) => other.kind === kind).map(({ id }) => id)
  }

  /** Without the targets who have fallen since. */
  function habitOf(who: string): Habit & { targets: string[] } {
    const habit = habits.get(who)
    return {
      ...habit,
      targets: habit?.targets?.filter((id) => living.value.some((one) => one.id === id)) ?? [],
    }
  }

  function remember(who: string, habit: Habit): void {
    const before = habits.get(who)
    const moved = habit.targets && String(habit.targets) !== String(before?.targets)
    habits.set(who, { ...before, ...(moved && { using: [] }), ...habit })
  }

  /** Whom it attacked last, or else its only opponent who is up. Among several, any pick would be a guess. */
  function likelyTarget(attacker: CreatureView): string[] {
    const isUp = (id: string): boolean => (campaign.byId.get(id)?.hp?.current ?? 1) > 0
    const last = habits.get(attacker.id)?.targets?.length === 1 ? habitOf(attacker.id).targets : []
    return (
      [last, opponentsOf(attacker)].map((ids) => ids.filter(isUp)).find(({ length }) => length === 1) ?? []
    )
  }

  return { living, opponentsOf, alliesOf, habitOf, remember, likelyTarget }
})
