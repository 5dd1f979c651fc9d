/**
 * An action is played twice with the same dice: in the world, and in the one that the players believe. The
 * second run gives their lines and their numbers, so no rule has to think of secrets.
 */
import { applyEvent } from '../world/apply'
import { isAccount, type Account, type GameEvent } from '../world/events'
import { alike, asKnown, canBeBelieved, knownOf, sameKnown } from '../world/known'
import type { World } from '../world/world'
import { underHeading } from './audience'
import { dispatch } from './dispatch'
import { drive, type Driver, type Run } from './drive'
import { revealFalls } from './falls'
import { believedWorld } from './players-world'
import { misfit, naturalOf, type Answer, type Command, type Request } from './requests'
import { secretly, type Context } from './rule'

type Told = Account & GameEvent

interface Played {
  world: World
  events: GameEvent[]
}

const isHeard = (event: GameEvent): event is Told => isAccount(event) && event.audience === 'all'
const isHeading = (event: GameEvent): event is Told & { type: 'titled' } => event.type === 'titled'

function replayed(start: World, events: GameEvent[]): Played {
  return { events, world: events.reduce(applyEvent, start) }
}

/** Notes a run's answers, its ids and what it took, and hands them to a second run. That one stops where a die means something else. */
function recording(driver: Driver): { first: Driver; second: Driver; taken: Record<string, unknown> } {
  const taken: Record<string, unknown> = {}
  const answers = new Map<string, { request: Request; answer: Answer }[]>()
  const ids = new Map<string, string[]>()
  // Not by occurrence, which a secret's own rolls would shift.
  const stemOf = ({ secret }: Request, key: string): string => `${key.replace(/\d+$/, '')}${secret}`
  function note<Item>(all: Map<string, Item[]>, key: string, item: Item): void {
    if (!all.get(key)?.push(item)) all.set(key, [item])
  }
  function bandOf(request: Request, answer: Answer): string {
    if (request.kind === 'choice' || !('faces' in answer)) return misfit(request, answer) ?? ''
    const natural = naturalOf(request, answer.faces)
    return request.bands.map((band) => natural >= band).join()
  }
  return {
    taken,
    first: {
      ...driver,
      taken(key, value) {
        taken[key] = value
        driver.taken?.(key, value)
      },
      answer(request, key, world) {
        const answer = driver.answer(request, key, world)
        if (answer) note(answers, stemOf(request, key), { request, answer })
        return answer
      },
      id(prefix, next) {
        const id = driver.id?.(prefix, next) ?? `${prefix}${next}`
        note(ids, prefix, id)
        return id
      },
    },
    second: {
      answer(request, key) {
        const given = answers.get(stemOf(request, key))?.shift()
        return given && bandOf(request, given.answer) === bandOf(given.request, given.answer)
          ? given.answer
          : null
      },
      id: (prefix, next) => ids.get(prefix)?.shift() ?? `${prefix}${next}`,
    },
  }
}

/** What the table cannot miss, whatever numbers lie behind it. */
function outcomeOf({ rules }: Context, { world, events }: Played, other: World): unknown {
  const wounds = new Map(other.creatures.map((one) => [one.id, one.wounds]))
  return {
    clock: world.clock,
    fights: world.fights.map(({ status, round, turn, slots }) => [
      status,
      round,
      turn,
      slots.map(({ id }) => id),
    ]),
    creatures: world.creatures.map((one) => [
      one.status,
      one.wounds !== wounds.get(one.id) && (rules.hitPoints(world, one)?.current ?? 1) <= 0,
    ]),
    events: events.flatMap((event) => {
      if (event.type === 'effect-begun' && event.effect.audience === 'all')
        return `${event.effect.label} ${event.effect.targets.join()}`
      if (!isHeard(event)) return []
      return event.type === 'row-hit'
        ? event.text
        : event.type === 'judged' && event.tone === 'bad'
          ? 'bad'
          : []
    }),
  }
}

/** The changes that bring what the players believe into line with the end of their own run. */
function beliefs(before: World, truth: World, believed: World): GameEvent[] {
  const theirs = new Map(believed.creatures.map((one) => [one.id, one]))
  const events = truth.creatures.flatMap((one): GameEvent[] => {
    const known = knownOf(one, asKnown(theirs.get(one.id) ?? one))
    return one.hidden || sameKnown(known, one.known)
      ? []
      : [{ type: 'creature-changed', id: one.id, set: { known }, audience: 'gm' }]
  })
  const [real, held] = [truth, believedWorld(believed)].map(
    ({ effects }) => new Map(effects.map((one) => [one.id, one])),
  )
  const effects = Object.fromEntries(
    before.effects.flatMap((was) => {
      const [now, known = null] = [real?.get(was.id), held?.get(was.id)]
      return alike(now, known) || !canBeBelieved(truth, now ?? was) ? [] : [[was.id, known]]
    }),
  )
  return JSON.stringify(effects) === JSON.stringify(truth.knownEffects ?? {})
    ? events
    : [...events, { type: 'effects-known', effects, audience: 'gm' }]
}

/** Whether `one` is among them. Each is matched once. */
function matcher(events: readonly GameEvent[]): (one: GameEvent) => boolean {
  const left = Map.groupBy(events.filter(isHeard), (event) => JSON.stringify(event))
  return (one) => left.get(JSON.stringify(one))?.pop() !== undefined
}

/** The lines that the players are not told become the GM's, and their own account goes with the entry if it differs. */
function retold(events: GameEvent[], heard: Told[]): GameEvent[] {
  const isTold = matcher(heard)
  const own = events.map((event): GameEvent =>
    isHeard(event) && !isHeading(event) && !isTold(event) ? { ...event, audience: 'gm' } : event,
  )
  return alike(own.filter(isHeard), heard)
    ? own
    : [...own, { type: 'retold', events: heard, audience: 'all' }]
}

/** Their own run cannot know what to leave unsaid, so a line that the true one words for them keeps that wording. */
function heardIn(theirs: Played, truth: Played): Told[] {
  const wordings = new Map(
    truth.events
      .filter(isHeard)
      .flatMap((one) => ('text' in one && one.forPlayers ? [[one.text, one.forPlayers]] : [])),
  )
  return theirs.events.filter(isHeard).map((one) => {
    const forPlayers = 'text' in one && wordings.get(one.text)
    return forPlayers ? { ...one, forPlayers } : one
  })
}

/** Where a secret has changed how things go: the true outcome, with no number that the players could not work out. */
function outcomeAlone(start: World, before: World, truth: Played, theirs: Played): Told[] {
  const isTold = matcher(theirs.events)
  const effects = new Set([...before.effects, ...truth.world.effects].map(({ id }) => id))
  const kept = new Set<object>([...before.creatures, ...before.effects])
  const secretive = new Set<string | null>([
    ...start.creatures.filter((one) => !kept.has(one)).map(({ id }) => id),
    ...start.effects.filter((one) => !kept.has(one)).flatMap(({ targets }) => targets),
    ...Object.values(start.knownEffects ?? {}).flatMap((one) => one?.targets ?? []),
  ])
  return truth.events.filter(isHeard).filter((event) => {
    if (isTold(event) || ['titled', 'judged', 'row-hit', 'tallied'].includes(event.type)) return true
    return (
      event.type !== 'rolled' && (!secretive.has(event.who) || event.mentions?.some((id) => effects.has(id)))
    )
  })
}

function isReveal(event: GameEvent): boolean {
  if (event.type === 'effect-changed') return event.set.audience === 'all'
  return event.type === 'effects-known' || (event.type === 'creature-changed' && 'known' in event.set)
}

/** What makes no sense in the players' world, such as curing what they do not know of, is secret unless it makes a show. */
function concernsSecret(truth: Played, theirs: Run): boolean {
  if (theirs.status !== 'refused' || theirs.refusal.code === 'no-creature') return false
  return !truth.events.some(
    (event) => isHeard(event) && ['judged', 'row-hit', 'tallied'].includes(event.type),
  )
}

function withPlayersAccount(start: Context, command: Command, truth: Played, driver: Driver): Played {
  const before = believedWorld(start.world)
  if (before === start.world || !truth.events.some(isHeard) || truth.events.some(isReveal)) return truth
  const theirs = drive({ ...start, world: before, override: true }, dispatch(command), driver)
  if (concernsSecret(truth, theirs)) {
    const events = truth.events.map((event): GameEvent =>
      isHeading(event) ? { ...event, audience: 'gm' } : event,
    )
    return replayed(start.world, underHeading(events, []))
  }
  const agree =
    theirs.status === 'done' &&
    JSON.stringify(outcomeOf(start, truth, theirs.world)) ===
      JSON.stringify(outcomeOf(start, theirs, truth.world))
  if (!agree)
    return { ...truth, events: retold(truth.events, outcomeAlone(start.world, before, truth, theirs)) }
  const labels = new Set(theirs.world.followUps.map(({ label }) => label))
  const events = truth.events.map((event) =>
    event.type === 'follow-up-queued' && !labels.has(event.followUp.label)
      ? { ...event, followUp: { ...event.followUp, audience: 'gm' as const } }
      : event,
  )
  const { world } = alike(events, truth.events) ? truth : replayed(start.world, events)
  const changes = beliefs(before, world, theirs.world)
  return {
    world: changes.reduce(applyEvent, world),
    events: [...retold(events, heardIn(theirs, truth)), ...changes],
  }
}

/** Runs a command as an action of the GM's. Nothing that a secret one does is known to the players. */
export function perform(start: Context, command: Command, driver: Driver, secret = false): Run {
  const { first, second, taken } = recording(driver)
  const rule = secret ? secretly(dispatch(command), { effects: true }) : dispatch(command)
  const run = drive(start, rule, first)
  if (run.status !== 'done') return run
  return { ...run, ...revealFalls(start, withPlayersAccount({ ...start, taken }, command, run, second)) }
}
