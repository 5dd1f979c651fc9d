import type { AnyCommand, RedAgeCommand, RocksfallCommand } from '@api/commands'
import type { CreatureView, RulesId } from '@api/views'
import type { Component } from 'vue'
import type { AppAction } from '../keyboard/actions'
import CheckPanel from '../panels/CheckPanel.vue'
import DamagePanel from '../panels/DamagePanel.vue'
import EffectPanel from '../panels/EffectPanel.vue'
import { kit as redAge } from '../red-age'
import { kit as rocksfall } from '../rocksfall'
import type { Dialog } from './dialog'
import type { FormDialogs } from './forms'

export interface Panel {
  id: string
  label: string
  /** The single key that opens it. */
  key?: string
  /** Takes `creature`, and `preset` when it is to be filled from a command. */
  component: Component
  /** The types of command it can be filled from. */
  commands: string[]
  /** Its tab is left out for someone who does not cast. */
  magic?: boolean
  /** Its tab is left out while a fight runs. Its key still opens it. */
  downtime?: boolean
}

/** Handed to a kit, since `forms.ts` imports the kits. */
export type OpenForm = (command: AnyCommand) => boolean

/** A rule set's own parts of the window. */
export interface Kit {
  /** The first has the id "cast". */
  panels: Panel[]
  /** The id of the panel that a creature's turn opens on. */
  opening(creature: CreatureView): string
  /** Fetches what that panel needs, so that it does not open empty. */
  prepare?(creature: CreatureView): Promise<void>
  /** The label, among a card's defences, of what an attack must meet. */
  defence: string
  /** It keeps nonlethal damage apart. */
  nonlethal?: boolean
  /** Its rolls can have +A and +D. */
  advantage?: boolean
  /** As a GM would type it, for the Check panel's example. */
  usualCheck: string
  rest: Dialog
  /** Shown above the action panel. */
  banner?: Component
  /** Its forms that are not panels. */
  dialogs?: FormDialogs<RocksfallCommand> | FormDialogs<RedAgeCommand>
  /** More for the command palette. */
  actions?(openForm: OpenForm): AppAction[]
  /** What the palette must ask the campaign for. */
  findables?(openForm: OpenForm): Promise<AppAction[]>
  /** For the key sheet: the keys that work only inside its panels. */
  panelKeys?: { label: string; keys: string[] }[]
  /** Shown under a character's numbers on the Party screen; takes `creature`. */
  sheet?: Component
  /** Tables that are read, not rolled. */
  charts?: { id: string; name: string; component: Component }[]
}

export const kits: Record<RulesId, Kit> = { rocksfall, 'red-age': redAge }

const shared: Panel[] = [
  { id: 'damage', label: 'Damage', key: 'D', component: DamagePanel, commands: ['damage', 'heal'] },
  { id: 'effect', label: 'Effect', key: 'E', component: EffectPanel, commands: ['add-effect'] },
  { id: 'check', label: 'Check', key: 'Shift+S', component: CheckPanel, commands: ['check'] },
]

export function panelsOf(rules: RulesId): Panel[] {
  return kits[rules].panels.toSpliced(1, 0, ...shared)
}
