import type { AppAction } from '../keyboard/actions'
import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import type { Caster } from './view'

export function openMending(creature: Caster): void {
  void useLayout().openDialog(() => import('./MendDialog.vue'), { creature })
}

export function abilityActions(): AppAction[] {
  const { act, byId } = useCampaign()
  const creature = byId.get(useLayout().selected ?? '') as Caster | undefined
  const group = 'Play'
  return [
    {
      id: 'mend-ability',
      group,
      label: 'Read or mend special abilities',
      keys: ['Shift+M'],
      idle: !creature,
      run: () => creature && openMending(creature),
    },
    {
      id: 'make-caster',
      group,
      label: 'Make a Rocksfall caster, keeping the spell list',
      idle: !creature?.detail.spellList,
      run: () => creature && act({ type: 'make-caster', who: creature.id }),
    },
  ]
}
