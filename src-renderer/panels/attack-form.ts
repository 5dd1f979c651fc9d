import type { CreatureView, SwitchView } from '@api/views'
import { watch } from 'vue'
import { wordList } from './word-list'
import { useActionForm, type ActionFormState } from '../state/action-form'
import { useCampaign } from '../state/campaign'
import { kits } from '../state/kit'
import { useTargets } from '../state/targets'
import type { CommandOf } from '../state/commands'

interface AttackFields {
  /** Its label. */
  routine: string
  targets: string[]
  bonus: number | undefined
  advantage: number | undefined
  overcomes: string
  /** The switches that are on, those that the routine has no use for included. */
  using: string[]
  damageBonus: number | undefined
}

export function switchesFor({ combat }: CreatureView, routine: string): SwitchView[] {
  const names = combat?.routines.find(({ label }) => label === routine)?.switches
  return combat?.switches?.filter(({ name }) => names?.includes(name)) ?? []
}

export function useAttackForm(
  creature: () => CreatureView,
  preset?: CommandOf<'attack'>,
): ActionFormState<AttackFields> {
  const { view } = useCampaign()
  const aims = useTargets()
  const { id: who, combat } = creature()
  const routines = combat?.routines ?? []
  const { with: given = 1, full = false } = preset ?? {}
  const named = routines.find(
    (one) =>
      one.full === full &&
      (typeof given === 'number'
        ? one.with === given
        : one.label.toLowerCase().includes(given.toLowerCase())),
  )
  const usual = routines.find(({ label }) => label === aims.habitOf(who).routine)
  const targets = preset?.target ? [preset.target] : aims.likelyTarget(creature())
  const keptOn = (how: SwitchView['kept'], names: string[]): string[] =>
    names.filter((name) => combat?.switches?.some((one) => one.name === name && one.kept === how))
  const habit = aims.habitOf(who)
  const played = view.revisit ? preset : undefined
  /** Flanking and cover, as they were against the same target. */
  let inherited = !played && habit.targets[0] === targets[0] ? (habit.using ?? []) : []
  const form = useActionForm<AttackFields>({
    fields: {
      routine: ((preset ? named : usual) ?? routines[0])?.label ?? '',
      targets,
      using: played
        ? (('using' in played && played.using) || []).map((name) => name.toLowerCase())
        : [...(combat?.switches ?? []).filter(({ on }) => on).map(({ name }) => name), ...inherited],
      damageBonus: (preset && 'damageBonus' in preset && preset.damageBonus) || undefined,
      bonus: preset?.bonus || undefined,
      advantage: (preset && 'advantage' in preset && preset.advantage) || undefined,
      overcomes: preset?.overcomes?.join(', ') ?? '',
    },
    command({ routine, targets: [target], bonus, advantage, overcomes, using, damageBonus }) {
      const chosen = creature().combat?.routines.find(({ label }) => label === routine)
      if (!chosen || !target) return null
      return {
        type: 'attack',
        who,
        target,
        with: chosen.with,
        full: chosen.full,
        bonus,
        ...(kits[view.rules].advantage && { advantage }),
        overcomes: wordList(overcomes),
        ...(combat?.switches && {
          using: using.filter((name) => chosen.switches?.includes(name)),
          damageBonus,
        }),
      }
    },
    done(fields) {
      inherited = keptOn('for the target', fields.using)
      aims.remember(who, {
        routine: fields.routine,
        targets: [...fields.targets],
        using: inherited,
        damageType: undefined,
        overcomes: undefined,
      })
      fields.using = [...keptOn('always', fields.using), ...inherited]
      fields.bonus = fields.advantage = fields.damageBonus = undefined
    },
  })
  watch(
    () => form.fields.targets[0],
    () => {
      form.fields.using = form.fields.using.filter((name) => !inherited.includes(name))
      inherited = []
    },
  )
  return form
}
