import { useReview } from '../corrections/review'
import { revisit } from '../corrections/revisit'
import DiceDialog from '../play/DiceDialog.vue'
import NoteDialog from '../play/NoteDialog.vue'
import { spellsInHand, zonesOf } from '../play/ongoing'
import PassTimeDialog from '../play/PassTimeDialog.vue'
import { addToFight } from '../tracker/add-to-fight'
import { useCampaign } from '../state/campaign'
import { openForm } from '../state/forms'
import { kits, panelsOf } from '../state/kit'
import { useLayout } from '../state/layout'
import { NewFightDialog } from '../tracker/dialogs'
import ReadyDialog from '../tracker/ReadyDialog.vue'
import { useShownFight } from '../tracker/shown-fight'
import type { AppAction } from './actions'
import { downtimeActions } from '../downtime/actions'

function correctionActions(): AppAction[] {
  const { entries, question, setAside } = useCampaign().view
  const last = entries.find(({ kind }) => kind !== 'correction')
  const group = 'Play'
  const idle = !last || !!question
  return [
    {
      id: 'correct',
      group,
      label: 'Correct the last action',
      keys: ['U'],
      idle,
      run: () => last && revisit('correct', last.id),
    },
    {
      id: 'bring-back',
      group,
      label: 'Bring back undone play',
      idle: !setAside || !!question,
      run: () => setAside && useReview().propose({ type: 'bring-back', entry: setAside.id }),
    },
  ]
}

function fightActions(): AppAction[] {
  const { act, running } = useCampaign()
  const { openDialog } = useLayout()
  const { fight } = useShownFight()
  const waiter = running?.order.find(({ waiting }) => waiting)?.creature
  const group = 'Fight'
  const idle = !running || running !== fight
  return [
    {
      id: 'next-turn',
      group,
      label: 'Next turn, or start the fight',
      keys: ['N'],
      idle: !fight,
      run: () => act(running ? { type: 'next-turn' } : { type: 'start-fight', fight: fight?.id }),
    },
    {
      id: 'surprise',
      group,
      label: 'Start the fight with a surprise round',
      keys: ['Shift+N'],
      idle: fight?.status !== 'prepared',
      run: () => openForm({ type: 'start-fight', fight: fight?.id }),
    },
    { id: 'delay', group, label: 'Delay', keys: ['L'], idle, run: () => act({ type: 'delay' }) },
    {
      id: 'ready',
      group,
      label: 'Ready an action',
      keys: ['Y'],
      idle,
      run: () => openDialog(ReadyDialog),
    },
    {
      id: 'act-now',
      group,
      label: 'Whoever waits acts now',
      keys: ['Shift+L'],
      idle: !waiter,
      run: () => waiter && act({ type: 'act-now', who: waiter }),
    },
    {
      id: 'new-fight',
      group,
      label: 'New fight',
      keys: ['I'],
      run: () => openDialog(NewFightDialog),
    },
    {
      id: 'join-fight',
      group,
      label: 'Add to the fight',
      keys: ['A'],
      run: () => addToFight(),
    },
    { id: 'pause-fight', group, label: 'Pause the fight', idle, run: () => act({ type: 'pause-fight' }) },
    { id: 'end-fight', group, label: 'End the fight', idle, run: () => act({ type: 'end-fight' }) },
    {
      id: 'end-fight-clear',
      group,
      label: 'End the fight and clear away all its NPCs',
      idle,
      run: () => act({ type: 'end-fight', keepNpcs: false }),
    },
    {
      id: 'end-fight-keep',
      group,
      label: 'End the fight and keep its fallen NPCs too',
      idle,
      run: () => act({ type: 'end-fight', keepNpcs: true }),
    },
  ]
}

function ongoingActions(): AppAction[] {
  const { view } = useCampaign()
  const { openDialog, selected } = useLayout()
  return [
    { id: 'zone', label: 'Tick who is in a zone', key: 'Shift+Z', effect: zonesOf(view)[0] },
    { id: 'use-spell', label: 'Use a spell again', key: 'Shift+Q', effect: spellsInHand(view, selected)[0] },
  ].map(({ id, label, key, effect }) => ({
    id,
    group: 'Play',
    label,
    keys: [key],
    idle: !effect,
    run: () => effect && openDialog(() => import('../play/OngoingDialog.vue'), { effect }),
  }))
}

function selectionActions(): AppAction[] {
  const { party, present } = useCampaign()
  const layout = useLayout()
  const { fight } = useShownFight()
  const ring = fight?.order.map(({ creature }) => creature) ?? present.map(({ id }) => id)
  const step = (by: number) => (): void =>
    layout.select(ring.at((ring.indexOf(layout.selected ?? '') + by) % ring.length) ?? null)
  const group = 'Who acts'
  return [
    { id: 'select-next', group, label: 'Select the next in the order', keys: ['J', ']'], run: step(1) },
    { id: 'select-previous', group, label: 'Select the one before', keys: ['K', '['], run: step(-1) },
    {
      id: 'whole-cards',
      group,
      label: layout.wholeCards ? 'Show less on the cards' : 'Show all on the cards',
      keys: ['.'],
      run: () => (layout.wholeCards = !layout.wholeCards),
    },
    ...party.slice(0, 9).map(({ id, name }, index) => ({
      id: `select-${id}`,
      group,
      label: `Select ${name}`,
      keys: [`${index + 1}`],
      run: () => layout.select(id),
    })),
  ]
}

export function playActions(): AppAction[] {
  const { view, act, travel } = useCampaign()
  const { openDialog, showDialog, openPanel, selected } = useLayout()
  const kit = kits[view.rules]
  const group = 'Play'
  return [
    ...panelsOf(view.rules).map(({ id, label, key }) => ({
      id: `panel-${id}`,
      group,
      label,
      keys: key ? [key] : [],
      run: () => openPanel(id),
    })),
    {
      id: 'heal',
      group,
      label: 'Heal',
      keys: ['H'],
      idle: !selected,
      run: () => openForm({ type: 'heal', targets: [selected], amount: '' }),
    },
    ...ongoingActions(),
    {
      id: 'follow-up',
      group,
      label: 'Resolve what is waiting',
      keys: ['G'],
      idle: view.followUps.length === 0,
      run: () => act({ type: 'resolve-follow-up' }),
    },
    {
      id: 'pass-time',
      group,
      label: 'Pass time',
      keys: ['T'],
      run: () => openDialog(PassTimeDialog),
    },
    { id: 'rest', group, label: 'Rest', keys: ['R'], run: () => showDialog(kit.rest) },
    {
      id: 'dice-tray',
      group,
      label: 'Dice tray',
      keys: ['X'],
      run: () => openDialog(DiceDialog),
    },
    {
      id: 'note',
      group,
      label: 'Write a note',
      keys: ['W'],
      run: () => openDialog(NoteDialog),
    },
    {
      id: 'reveal',
      group,
      label: 'Reveal a secret to the players',
      keys: ['Shift+V'],
      run: () => openDialog(() => import('../play/RevealDialog.vue'), { first: selected }),
    },
    {
      id: 'undo',
      group,
      label: 'Undo',
      keys: ['Mod+Z'],
      idle: !view.undo,
      run: () => travel('undo'),
    },
    {
      id: 'redo',
      group,
      label: 'Redo',
      keys: ['Mod+Shift+Z', 'Mod+Y'],
      idle: !view.redo,
      run: () => travel('redo'),
    },
    ...downtimeActions(),
    ...correctionActions(),
    ...(kit.actions?.(openForm) ?? []),
    ...fightActions(),
    ...selectionActions(),
  ]
}
