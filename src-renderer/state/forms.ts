import type { AnyCommand, GameCommand } from '@api/commands'
import type { CreatureView } from '@api/views'
import NoteDialog from '../play/NoteDialog.vue'
import { spellsInHand } from '../play/ongoing'
import PassTimeDialog from '../play/PassTimeDialog.vue'
import { JoinDialog, NewFightDialog } from '../tracker/dialogs'
import ReadyDialog from '../tracker/ReadyDialog.vue'
import { useCampaign } from './campaign'
import type { CommandOf } from './commands'
import { dialog, type Dialog } from './dialog'
import { kits, panelsOf } from './kit'
import { useLayout } from './layout'
import RemindersDialog from '../downtime/RemindersDialog.vue'
import AwardXpDialog from '../downtime/AwardXpDialog.vue'
import RecoveryDialog from '../downtime/RecoveryDialog.vue'

/** For each type of command, the dialog that makes it, filled in. Nothing if what it was about has gone. */
export type FormDialogs<Command extends AnyCommand> = {
  [Type in Command['type']]?: (
    preset: Extract<Command, { type: Type }>,
    creature: CreatureView | undefined,
  ) => Dialog | undefined
}

function joinDialog(preset: CommandOf<'add-npcs' | 'add-groups' | 'join-fight'>): Dialog | undefined {
  const { view, running } = useCampaign()
  const fight = view.fights.find(({ id }) => id === preset.fight) ?? running ?? view.fights.at(-1)
  return fight && dialog(JoinDialog, { fight, preset })
}

/** Add has one set of options for all its groups, where a script or the library can give each its own. */
function areAlike({ groups }: CommandOf<'add-groups'>): boolean {
  const options = groups.map((group) => JSON.stringify({ ...group, name: 0, amount: 0, values: 0 }))
  return groups.every(({ amount, values }) => amount && values) && new Set(options).size === 1
}

const shared: FormDialogs<GameCommand> = {
  'add-character': (preset) => dialog(() => import('../party/AddCharacterDialog.vue'), { preset }),
  'add-groups': (preset) => (areAlike(preset) ? joinDialog(preset) : undefined),
  'add-npcs': joinDialog,
  'join-fight': joinDialog,
  'level-up': (preset, creature) =>
    creature && dialog(() => import('../party/LevelUpDialog.vue'), { creature, preset }),
  'award-xp': (preset) => dialog(AwardXpDialog, { preset }),
  'edit-effect'(preset) {
    const { scene, creatures } = useCampaign().view
    const effect = [...scene, ...creatures.flatMap(({ effects }) => effects)].find(
      ({ id, label }) => preset.effect === id || preset.effect === label,
    )
    return effect && dialog(() => import('../play/EffectDialog.vue'), { effect, preset })
  },
  'use-spell'({ effect: ref, targets }) {
    const effect = spellsInHand(useCampaign().view).find(({ id, label }) => ref === id || ref === label)
    return effect && dialog(() => import('../play/OngoingDialog.vue'), { effect, targets })
  },
  note: (preset) => dialog(NoteDialog, { preset }),
  'pass-time': (preset) => dialog(PassTimeDialog, { preset }),
  'prepare-fight': (preset) => dialog(NewFightDialog, { preset }),
  ready: (preset) => dialog(ReadyDialog, { preset }),
  remind: (preset) => dialog(RemindersDialog, { preset }),
  'rest-until-fit': (preset) => dialog(RecoveryDialog, { preset }),
  'set-calendar': (preset) => dialog(() => import('../downtime/CalendarDialog.vue'), { preset }),
  'rename-campaign': (preset) => dialog(() => import('../play/RenameDialog.vue'), { preset }),
  'start-fight'(preset) {
    const prepared = useCampaign().view.fights.filter(({ status }) => status === 'prepared')
    const fight = prepared.findLast(({ id, name }) => [id, name].includes(preset.fight ?? id))
    return fight && dialog(() => import('../tracker/SurpriseDialog.vue'), { fight, preset })
  },
  'start-session': (preset) => dialog(() => import('../play/SessionDialog.vue'), { preset }),
  'title-session': (preset) => dialog(() => import('../play/SessionDialog.vue'), { preset }),
}

/** Opens the panel or the dialog that makes such a command, filled from it. False if none does. */
export function openForm(command: AnyCommand): boolean {
  const { view, byId } = useCampaign()
  const layout = useLayout()
  const who = byId.get(String(command.who)) ?? view.creatures.find(({ name }) => name === command.who)
  const panel = panelsOf(view.rules).find(({ commands }) => commands.includes(command.type))
  if (panel) {
    if (who) layout.select(who.id)
    layout.openPanel(panel.id, command)
    return true
  }
  const dialogs = { ...shared, ...kits[view.rules].dialogs } as FormDialogs<AnyCommand>
  const found = dialogs[command.type]?.(command, who)
  if (found) void layout.showDialog(found)
  return found !== undefined
}
