import type { RocksfallCommand } from '@api/commands'
import { useCampaign } from '../state/campaign'
import { dialog } from '../state/dialog'
import type { FormDialogs } from '../state/forms'
import type { Kit } from '../state/kit'
import { useLayout } from '../state/layout'
import { abilityActions } from './ability-actions'
import { findableActs, prepareActs } from './acts'
import { MANEUVERS } from './maneuver-form'
import { campActions } from './camp-actions'
import { INJURIES } from './injuries'
import type { Caster } from './view'
import SavePanel from '../panels/SavePanel.vue'
import AttackPanel from '../panels/AttackPanel.vue'
import ActsPanel from './ActsPanel.vue'
import BodyPanel from './BodyPanel.vue'
import BurnStrainPanel from './BurnStrainPanel.vue'
import CasterSheet from './CasterSheet.vue'
import CastPanel from './CastPanel.vue'
import ConcentrationPanel from './ConcentrationPanel.vue'
import FosPanel from './FosPanel.vue'
import ManeuverPanel from './ManeuverPanel.vue'
import RestDialog from './RestDialog.vue'
import TableOne from './TableOne.vue'
import BrewDialog from './BrewDialog.vue'
import BrokenNight from './BrokenNight.vue'
import DrinkDialog from './DrinkDialog.vue'

const dialogs: FormDialogs<RocksfallCommand> = {
  rest: (preset) => dialog(RestDialog, { preset }),
  'resume-rest': (preset) => dialog(RestDialog, { preset }),
  afflict: (preset) => dialog(() => import('./AfflictDialog.vue'), { preset }),
  brew: (preset) => dialog(BrewDialog, { preset }),
  drink: (preset) => dialog(DrinkDialog, { preset }),
  'give-potion': (preset) => dialog(() => import('./GivePotionDialog.vue'), { preset }),
  'process-fos': (preset) => dialog(() => import('./ProcessFosDialog.vue'), { preset }),
  'mend-ability': (preset, creature) =>
    creature && dialog(() => import('./MendDialog.vue'), { creature, preset }),
  'give-feature': (preset) => dialog(() => import('./FeatureDialog.vue'), { preset }),
  'give-fos': (preset) => dialog(() => import('./GiveFosDialog.vue'), { preset }),
  'define-metamagic': (preset) => dialog(() => import('./MetamagicDialog.vue'), { preset }),
}

export const kit: Kit = {
  panels: [
    { id: 'cast', label: 'Cast', key: 'C', component: CastPanel, commands: ['cast'] },
    { id: 'acts', label: 'Acts', key: 'Q', component: ActsPanel, commands: ['use'] },
    { id: 'attack', label: 'Attack', key: 'Z', component: AttackPanel, commands: ['attack'] },
    { id: 'maneuver', label: 'Maneuver', key: 'M', component: ManeuverPanel, commands: ['maneuver'] },
    { id: 'save', label: 'Save', key: 'S', component: SavePanel, commands: ['save'] },
    { id: 'fos', label: 'Take fos', key: 'F', component: FosPanel, commands: ['take-fos'], magic: true },
    {
      id: 'concentration',
      label: 'Concentration',
      key: 'O',
      component: ConcentrationPanel,
      commands: ['concentrate'],
      magic: true,
    },
    {
      id: 'burn',
      label: 'Burn strain',
      key: 'B',
      component: BurnStrainPanel,
      commands: ['burn-strain'],
      magic: true,
    },
    {
      id: 'body',
      label: 'Injury',
      key: 'V',
      component: BodyPanel,
      commands: INJURIES.map(({ value }) => value),
    },
  ],
  opening(creature) {
    const { kind, casts, combat } = creature
    if ((creature as Caster).detail.grapple.length > 0) return 'maneuver'
    if (kind === 'npc' && (creature as Caster).detail.special) return 'acts'
    if (kind === 'npc') return casts && !combat?.routines.length ? 'cast' : 'attack'
    return casts ? 'cast' : 'damage'
  },
  async prepare(creature) {
    if (kit.opening(creature) === 'acts') await prepareActs(creature)
  },
  defence: 'AC',
  nonlethal: true,
  usualCheck: 'perc',
  rest: dialog(RestDialog),
  dialogs,
  sheet: CasterSheet,
  charts: [{ id: '1', name: 'Table 1: which backlash', component: TableOne }],
  banner: BrokenNight,
  findables: findableActs,
  panelKeys: [
    { label: 'Attack: Power Attack, Deadly Aim, Combat Expertise', keys: ['P', 'A', 'X'] },
    { label: 'Attack: Vital Strike, Rapid Shot, Point-Blank Shot', keys: ['V', 'R', 'B'] },
    { label: 'Attack: flanking, charge, defensively', keys: ['F', 'G', 'Y'] },
    { label: 'Attack: cover, beyond 30 ft', keys: ['O', 'T'] },
    { label: 'Acts: pick one, find one', keys: ['1–9', '/'] },
    { label: 'Maneuver: pick by first letter', keys: ['A–Z'] },
  ],
  actions: (openForm) => [
    ...campActions(),
    ...INJURIES.map(({ value: type, label }) => ({
      id: type,
      group: 'Play',
      label,
      idle: !useLayout().selected,
      run: () => openForm({ type, who: useLayout().selected }),
    })),
    {
      id: 'afflict',
      group: 'Play',
      label: 'Expose to a poison, disease or curse',
      keys: ['Shift+A'],
      run: () => useLayout().openDialog(() => import('./AfflictDialog.vue')),
    },
    {
      id: 'total-defence',
      group: 'Play',
      label: 'Total defence',
      keys: ['Shift+D'],
      idle: !useLayout().selected,
      run: () => useCampaign().act({ type: 'total-defence', who: useLayout().selected ?? '' }),
    },
    ...Object.entries(MANEUVERS).map(([kind, label]) => ({
      id: `maneuver-${kind}`,
      group: 'Maneuver',
      label,
      idle: !useLayout().selected,
      run: () => openForm({ type: 'maneuver', who: useLayout().selected, kind }),
    })),
    ...abilityActions(),
    {
      id: 'give-feature',
      group: 'Play',
      label: 'Give a feature of your own',
      keys: ['Shift+F'],
      run: () => useLayout().openDialog(() => import('./FeatureDialog.vue')),
    },
    {
      id: 'give-fos',
      group: 'Play',
      label: 'Find, buy or hand over fos',
      run: () => useLayout().openDialog(() => import('./GiveFosDialog.vue')),
    },
    {
      id: 'metamagic',
      group: 'Campaign',
      label: 'Add a metamagic feat',
      run: () => useLayout().openDialog(() => import('./MetamagicDialog.vue')),
    },
  ],
}
