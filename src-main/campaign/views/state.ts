import type { CreatureView } from '../../api/views'
import { sum } from '../../rules/core/basics/values'
import type { Campaign } from '../campaign'
import { sheetValues } from './creatures'
import { campaignView } from './play'
import { offeredXp } from '../../rules/party/xp'

/** What `show --json` prints. Its keys are a contract, so they are picked here and not left to the window's view. */
export function stateJson(campaign: Campaign): Record<string, unknown> {
  const { world, rules } = campaign
  const view = campaignView(campaign)
  const nameOf = (id: string | null): string | null =>
    view.creatures.find((creature) => creature.id === id)?.name ?? null
  const effects = (list: CreatureView['effects']): object[] =>
    list.map(({ id, label, kind, left, note, pending }) => ({ id, label, kind, left, note, pending }))
  return {
    name: view.name,
    rules: view.rules,
    clock: view.clock,
    time: view.time,
    date: view.calendar?.today ?? null,
    session: view.session,
    characters: world.creatures.map((creature, index) => {
      const { values, derived } = sheetValues(campaign, creature)
      const card = view.creatures[index]
      return {
        id: creature.id,
        ...Object.fromEntries(
          Object.entries(values).map(([key, value]) => [key, value ?? derived[key] ?? null]),
        ),
        status: creature.status,
        meters: Object.fromEntries(card?.meters.map(({ key, value, max }) => [key, { value, max }]) ?? []),
        totals: Object.fromEntries(
          Object.entries(rules.shownTotals).map(([key, stat]) => {
            const parts = rules.total(world, creature, stat)
            return [key, parts && sum(parts)]
          }),
        ),
        conditions: rules.conditionsOf(world, creature),
        hitPoints: card?.hp,
        nextLevelAt: card?.xp?.next ?? null,
        cannotCast: card?.blocked,
        effects: effects(card?.effects ?? []),
      }
    }),
    scene: effects(view.scene),
    fights: view.fights.map(({ id, name, status, round, turn, order }) => ({
      id,
      name,
      status,
      round,
      turn: nameOf(turn),
      order: order.map(({ creature, initiative, waiting }) => ({
        name: nameOf(creature),
        initiative,
        waiting,
      })),
    })),
    comingUp: view.comingUp.map(({ label, left, date }) => ({ label, left, ...(date && { date }) })),
    reminders: view.reminders.map(({ id, text, when, shared }) => ({ id, text, when, shared })),
    followUps: view.followUps.map(({ id, label, cause }) => ({ id, label, cause })),
    xpOnOffer: offeredXp(campaign).map(({ earner, amount }) => ({ name: earner.name, xp: amount })),
    question: view.question?.summary ?? null,
    rulings: view.rulings,
  }
}

function creatureText({
  name,
  subtitle,
  status,
  hp,
  meters,
  blocked,
  effects,
  chips,
}: CreatureView): string[] {
  const numbers = [
    ...(hp ? [`HP ${hp.current}/${hp.max}`] : []),
    ...meters.map(({ label, value, max }) => `${label} ${value}/${max}`),
  ]
  const tags = [
    ...effects.map(({ label, left }) => (left ? `${label} (${left})` : label)),
    ...chips.map(({ text }) => text),
  ]
  const lines = [
    numbers.join(' · '),
    tags.join(' · '),
    blocked.length > 0 ? `Cannot cast: ${blocked.join(', ')}` : '',
  ]
  return [
    [name, subtitle, status !== 'active' && status].filter(Boolean).join(' · '),
    ...lines.filter(Boolean).map((line) => `  ${line}`),
  ]
}

export function stateText(campaign: Campaign): string {
  const { name, time, session, creatures, fights, comingUp, followUps } = campaignView(campaign)
  const nameOf = (id: string): string | undefined => creatures.find((creature) => creature.id === id)?.name
  return [
    `${name} · ${campaign.rules.name} · Session ${session.number} · ${time}`,
    ...creatures.flatMap(creatureText),
    ...fights.flatMap((fight) => [
      `${fight.name} · ${fight.status} · round ${fight.round}`,
      ...fight.order.map(
        ({ creature, initiative }) =>
          `${creature === fight.turn ? '>' : ' '} ${initiative ?? '–'} ${nameOf(creature)}`,
      ),
    ]),
    ...comingUp.map(({ label, left, date }) => `Coming up: ${label} (${date ? `${date}, in ` : ''}${left})`),
    ...followUps.map(({ label }) => `Waiting: ${label}`),
  ].join('\n')
}
