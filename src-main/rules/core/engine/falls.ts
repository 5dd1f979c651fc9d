/** Secret harm is known once it fells its victim. */
import { applyEvent } from '../world/apply'
import type { Account, GameEvent } from '../world/events'
import { alike, asKnown, knownOf, sameKnown } from '../world/known'
import type { Creature, World } from '../world/world'
import { believedWorld } from './players-world'
import type { Context } from './rule'

interface Played {
  world: World
  events: GameEvent[]
}
type Told = Account & GameEvent

/** As the players know it, but for the keys that `picked` takes from the truth. */
function learning(truth: Creature, picked: (part: 'own' | 'sheet', key: string) => boolean): Creature {
  const left = (part: 'own' | 'sheet'): Record<string, unknown> =>
    Object.fromEntries(Object.entries(truth.known?.[part] ?? {}).filter(([key]) => !picked(part, key)))
  return asKnown({ ...truth, known: { own: left('own'), sheet: left('sheet') } })
}

function fallOf({ world: start, rules }: Context, world: World, now: Creature): GameEvent[] {
  const was = start.creatures.find(({ id }) => id === now.id)
  if (!was) return []
  const theirs = believedWorld(world)
  const hp = (within: World, one: Creature): number => rules.hitPoints(within, one)?.current ?? 1
  // A condition that nobody cast comes of the creature's own numbers, as Dying and Collapsed do.
  const felling = world.effects.filter(
    ({ id, targets, data, source, conditions }) =>
      targets.includes(now.id) &&
      data &&
      !source &&
      rules.conditions.some(({ value, grave }) => grave && conditions.includes(value)) &&
      !start.effects.some((one) => one.id === id),
  )
  const down = hp(world, now) <= 0
  const believed = hp(theirs, asKnown(now))
  if (down === believed <= 0 && (down || felling.length === 0)) return []
  const valueOf = (one: Creature, part: string, key: string): unknown =>
    ((part === 'own' ? one : one.sheet) as Record<string, unknown>)[key]
  const learnt = learning(now, (part, key) =>
    down === believed <= 0
      ? !alike(valueOf(was, part, key), valueOf(now, part, key))
      : hp(
          theirs,
          learning(now, (...only) => only.join() === [part, key].join()),
        ) !== believed,
  )
  const known = knownOf(now, learnt)
  if (sameKnown(known, now.known)) return []
  const told = { who: now.id, name: now.name, incidental: true, audience: 'all' } as const
  const [from, to] = [hp(believedWorld(start), asKnown(was)), hp(theirs, learnt)]
  const lines: Told[] = []
  if (down || felling.length > 0)
    lines.push({ type: 'said', ...told, text: `${learnt.name} falls`, tone: 'bad' })
  if (to !== believed) lines.push({ type: 'counted', ...told, meter: 'hp', label: 'Hit points', from, to })
  return [
    { type: 'creature-changed', id: now.id, set: { known }, audience: 'gm' },
    ...felling.map(({ id }): GameEvent => ({
      type: 'effect-changed',
      id,
      set: { audience: 'all' },
      audience: 'gm',
    })),
    ...lines,
  ]
}

export function revealFalls(start: Context, { world, events }: Played): Played {
  const falls = world.creatures
    .filter(({ known, hidden, kind }) => known && !hidden && kind === 'pc')
    .flatMap((one) => fallOf(start, world, one))
  const lines = falls.filter((event): event is Told => 'who' in event)
  const heading = events.find(({ type }) => type === 'titled')
  const before = events.map((event): GameEvent => {
    if (event.type === 'retold') return { ...event, events: [...event.events, ...lines] }
    const unheard = event === heading && event.type === 'titled' && event.audience === 'gm'
    return unheard && lines.length > 0 ? { ...event, forPlayers: 'Meanwhile' } : event
  })
  return { world: falls.reduce(applyEvent, world), events: [...before, ...falls] }
}
