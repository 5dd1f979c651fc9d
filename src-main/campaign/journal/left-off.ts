/** Where we left off: one page to open a game session with. */
import { scenesText, type Brief, type Scene } from '../../export/brief'
import { markdown } from '../../export/markdown'
import { sessionName } from '../../export/report'
import { numeral } from '../../rules/core/basics/words'
import { playersWorld } from '../../rules/core/engine/players-world'
import type { Context } from '../../rules/core/engine/rule-set'
import type { Creature, Effect, World } from '../../rules/core/world/world'
import { party } from '../../rules/creatures/creatures'
import { allEffectsOn } from '../../rules/effects/effects'
import { progressOf } from '../../rules/party/xp'
import { clockText, whenText } from '../../rules/time/dates'
import { HOUR } from '../../rules/time/duration'
import { sessionsIn } from '../../store/journal-sessions'
import { Campaign } from '../campaign'
import { leftText } from '../views/creatures'
import { comingUp, reminders } from '../views/dates'
import { xpOfferView } from '../views/xp-offer'
import { JournalReader } from './journal-reader'

const MOST_NOTES = 12

/** The one under way, if anything has happened in it yet. */
async function lastEvening(campaign: Campaign, players: boolean): Promise<{ scene: Scene; notes: string[] }> {
  const { session } = campaign.world
  const reader = new JournalReader(campaign.store, players, () => {})
  const notes: string[] = []
  for (const one of sessionsIn(campaign.store, session.number - 1, session.number + 1)) {
    const { digest, brief } = await reader.account(await reader.plan(one), campaign)
    notes.unshift(...digest.notes)
    if (
      one.number > session.number ||
      (digest.lines.length === 0 && one.number === session.number && session.open && one.number > 1)
    )
      continue
    const lines = digest.lines.length > 0 ? digest.lines : ['It passed quietly.']
    return { scene: { heading: sessionName(one), lead: brief.span, lines }, notes }
  }
  return { scene: { heading: 'So far', lead: null, lines: [] }, notes }
}

function untilText(world: World, effect: Effect): string {
  const { begins, ends } = effect
  const left = leftText(world, effect)
  const when =
    !begins && ends && ends.seconds - world.clock >= HOUR && `until ${whenText(world, ends.seconds)}`
  const words = [when && !effect.count && !effect.until ? when : left, effect.audience === 'gm' && 'GM only']
  return words.some(Boolean) ? ` (${words.filter(Boolean).join('; ')})` : ''
}

function standing({ world, rules }: Pick<Context, 'world' | 'rules'>, member: Creature): string {
  const { casts, meters, chips } = rules.card(world, member)
  const hp = rules.hitPoints(world, member)
  const pools = casts ? meters.filter(({ value, style }) => value > 0 || style === 'bar') : []
  const progress = progressOf({ world, rules }, member)
  const items = [
    ...(hp ? [`${numeral(hp.current)}/${hp.max} hp`] : []),
    ...pools.map(({ label, value, max }) => `${label} ${value}/${max}`),
    ...allEffectsOn(world, member.id).map((effect) => effect.label + untilText(world, effect)),
    ...chips.filter(({ tone, carried }) => carried ?? tone !== 'plain').map(({ text }) => text),
    ...(progress && progress.xp >= progress.next ? [`ready for level ${progress.level}`] : []),
  ]
  return `${member.name}: ${items.join(' · ') || 'nothing to note'}`
}

function dueSoon(table: Pick<Context, 'world' | 'rules'>): string[] {
  const { world } = table
  const members = new Set(party(world).map(({ id }) => id))
  // What merely runs out on a character is on their own line.
  const runsOut = ({ targets, begins, tick, onEnd }: Effect): boolean =>
    targets.length > 0 && !begins && !tick && !onEnd && targets.every((id) => members.has(id))
  const rest = { ...world, effects: world.effects.filter((effect) => !runsOut(effect)) }
  const others = new Set(world.creatures.filter(({ id }) => !members.has(id)).map(({ id }) => id))
  return [
    ...world.fights
      .filter(({ status }) => status !== 'prepared')
      .map(({ name, round }) => `${name} stands at round ${round}`),
    ...world.followUps.map(({ label }) => `Waiting: ${label}`),
    ...comingUp({ ...table, world: rest }, others).map(
      ({ label, left, date }) =>
        `${label}: ${date ? `${date}, ` : ''}${left === 'this round' ? left : `in ${left}`}`,
    ),
  ]
}

/** The players' version is made from their world and their account of the journal, by the same code. */
export async function leftOff(campaign: Campaign, players: boolean): Promise<Brief> {
  const table = { world: players ? playersWorld(campaign.world) : campaign.world, rules: campaign.rules }
  const { world } = table
  const { scene, notes } = await lastEvening(campaign, players)
  const offer = !players && xpOfferView(table)
  const open = [
    ...reminders(world).flatMap(({ text, when }) => (when ? [] : text)),
    ...notes.slice(-MOST_NOTES),
    ...party(world).flatMap(({ name, notes }) => (notes ? `${name}: ${notes}` : [])),
    ...(offer ? [`Not yet awarded: ${offer.text}`] : []),
  ]
  const scenes = [
    scene,
    { heading: 'The party', lead: null, lines: party(world).map((member) => standing(table, member)) },
    { heading: 'Coming up', lead: null, lines: dueSoon(table) },
    { heading: 'Open notes', lead: null, lines: open },
  ]
  return {
    span: clockText(world, world.clock).slice(0, -3),
    scenes: scenes.filter(({ lines }) => lines.length > 0),
  }
}

/** In Markdown, which chats take. */
export async function leftOffText(campaign: Campaign, players: boolean): Promise<string> {
  const { span, scenes } = await leftOff(campaign, players)
  const version = players ? '' : ' The GM’s version, with its secrets.'
  return [
    markdown.heading(2, `${campaign.world.name}: where we left off`),
    markdown.aside(`It is ${span}.${version}`),
    scenesText(markdown, scenes),
  ].join('')
}
