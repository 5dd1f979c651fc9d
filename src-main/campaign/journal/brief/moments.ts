/** What one entry adds to the short account, as sentences that can be read aloud. */
import { playersWorld } from '../../../rules/core/engine/players-world'
import { isAccount, type Account, type GameEvent } from '../../../rules/core/world/events'
import { entryText } from '../../../rules/core/journal/lines'
import type { RuleSet } from '../../../rules/core/engine/rule-set'
import type { Creature, World } from '../../../rules/core/world/world'
import type { Entry } from '../../../store/entries'
import { publicEvents } from '../../views/public-events'
import { afflictions } from './afflictions'

/** An entry, with the world on either side of it. */
export interface Step {
  entry: Entry
  pinned: boolean
  before: World
  after: World
  rules: RuleSet
}

/** One sentence for each reader. The players' is null if they may not hear it. */
export interface Moment {
  gm: string
  players: string | null
  /** It is left out when the game session is told in a few lines. */
  minor?: boolean
}

type Told = Account & GameEvent
type Tallied = Extract<Told, { type: 'tallied' }>

function sentence(text: string): string {
  return /[.!?…]["”’)]?$/.test(text.trim()) ? text.trim() : `${text.trim()}.`
}

/** A character who is only disabled is still standing. */
export function hasFallen(rules: RuleSet, world: World, one: Creature): boolean {
  if (one.status === 'dead') return true
  if ((rules.hitPoints(world, one)?.current ?? 1) > 0 || rules.fightsOn?.(world, one)) return false
  return one.kind === 'npc' || !rules.conditionsOf(world, one).includes('disabled')
}

function tallyText({ who, name = 'Somebody', what, text }: Tallied, all: readonly Told[]): string | null {
  if (what === 'surge') return `${name} set off a wild surge. ${sentence(text)}`
  if (what === 'lasting-harm') return `${name} came to lasting harm: ${sentence(text)}`
  const theirs = (wanted: Tallied['what']): Tallied | undefined =>
    all.find((one): one is Tallied => one.type === 'tallied' && one.what === wanted && one.who === who)
  if (what === 'overcast') return theirs('price') ? null : `${name} overcast ${text}, and paid no price.`
  if (what !== 'price') return null
  const overcast = theirs('overcast')
  return `${name} ${overcast ? `overcast ${overcast.text}` : 'paid for magic'}. ${sentence(text)}`
}

/** An NPC's tallies stay with the GM, but the row that it came to is told to the table. */
function magic(told: readonly Told[], heard: readonly Told[]): Moment[] {
  return told.flatMap((event) => {
    const gm = event.type === 'tallied' && tallyText(event, told)
    if (!gm) return []
    const seen =
      event.audience === 'all'
        ? heard.length > 0
        : event.what === 'surge' && heard.some(({ type, who }) => type === 'row-hit' && who === event.who)
    return [
      { gm, players: seen ? tallyText({ ...event, text: event.forPlayers ?? event.text }, heard) : null },
    ]
  })
}

function noteText(events: readonly Told[]): string | null {
  const said = events.find((event) => event.type === 'said')
  return said ? (said.name && !said.text.includes(said.name) ? `${said.name}: ` : '') + said.text : null
}

/** Its heading, its outcome and the rows that came up, less those that a surge or a price tells anyway. */
function highlightText(events: readonly Told[], withRows: boolean): string | null {
  const { title, verdict } = entryText(events)
  const rows = events.flatMap((event) => (withRows && event.type === 'row-hit' ? [event.text] : []))
  return title && [title, ...(verdict ? [verdict.text] : []), ...rows].map(sentence).join(' ')
}

function fate({ entry, before, after, rules }: Step, was: Creature, now: Creature): string | null {
  const round = entry.round ? ` in round ${entry.round}` : ''
  if (now.status === 'dead') return was.status === 'dead' ? null : `died${round}`
  if (was.status === 'dead') return 'came back to life'
  if (now.kind === 'pc' && now.status !== was.status)
    return now.status === 'retired' ? 'left the party' : 'rejoined the party'
  const fallen = hasFallen(rules, after, now)
  if (fallen === hasFallen(rules, before, was)) return null
  return `${fallen ? 'fell' : 'got up again'}${round}`
}

function gains({ before, after, rules }: Step, was: Creature, now: Creature): string[] {
  if (now.kind !== 'pc') return []
  const xp = rules.fields.find(({ key }) => key === 'xp')
  const [from, to] = [xp?.get(before, was), xp?.get(after, now)]
  const gained = typeof from === 'number' && typeof to === 'number' ? to - from : 0
  return [
    ...(gained > 0 ? [`gained ${gained.toLocaleString('en')} XP`] : []),
    ...(was.level !== null && (now.level ?? 0) > was.level ? [`reached level ${now.level}`] : []),
  ]
}

/** Read from the worlds, so that it holds whatever command or timer did it. A fight tells of its own NPCs. */
function deeds(step: Step, lastingOnly = false): string[] {
  const { before, after } = step
  const earlier = new Map(before.creatures.map((one) => [one.id, one]))
  const fighting = new Set(before.fights.flatMap(({ slots }) => slots.map(({ creature }) => creature)))
  return after.creatures.flatMap((now) => {
    const was = earlier.get(now.id)
    if (!was || (now.kind === 'npc' && (now.extra || fighting.has(now.id)))) return []
    if (lastingOnly && was.status === now.status && was.level === now.level) return []
    return [fate(step, was, now) ?? [], gains(step, was, now)].flat().map((deed) => `${now.name} ${deed}.`)
  })
}

/** The players learn of a secret change when it is revealed, which is no news to the GM. */
function changes(step: Step): Moment[] {
  const { before, after } = step
  if (before.creatures === after.creatures && before.effects === after.effects) return []
  const real = deeds(step)
  const known = { ...step, before: playersWorld(before), after: playersWorld(after) }
  const lasting = [...deeds(step, true), ...deeds(known, true)]
  const seen = deeds(known)
  return [...new Set([...real, ...seen])].map((text) => ({
    gm: text,
    minor: !lasting.includes(text),
    players: seen.includes(text) ? text : null,
  }))
}

export function momentsOf(step: Step): Moment[] {
  const { entry, pinned } = step
  const told = entry.events.filter(isAccount)
  const heard = publicEvents(entry.events)
  if (entry.kind === 'note') return [{ gm: noteText(told) ?? '', players: noteText(heard) }]
  const worked = magic(told, heard)
  const afflicted = afflictions(step)
  const withRows = worked.length + afflicted.length === 0
  const highlight = (pinned || entry.kind === 'counterspell') && highlightText(told, withRows)
  return [
    ...(highlight ? [{ gm: highlight, players: highlightText(heard, withRows) }] : []),
    ...worked,
    ...afflicted,
    ...changes(step),
  ]
}
