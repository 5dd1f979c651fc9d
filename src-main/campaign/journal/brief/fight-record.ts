import { listed, plural } from '../../../rules/core/basics/words'
import { isKnown } from '../../../rules/core/engine/audience'
import { playersWorld } from '../../../rules/core/engine/players-world'
import type { Creature, Fight, World } from '../../../rules/core/world/world'
import { stemOf } from '../../../rules/creatures/names'
import { participants, UNNAMED_FIGHT } from '../../../rules/encounter/fights'
import { groupText } from '../../../rules/encounter/group-names'
import { hasFallen, type Moment, type Step } from './moments'

interface Foe {
  creature: Creature
  /** As the players last knew it; null if they never did. */
  seen: Creature | null
  fallen: boolean
  seenFallen: boolean
}

/** "Veyra and 6 × Ghoul" */
function counted(some: readonly Creature[]): string {
  return listed(
    [...Map.groupBy(some, stemOf)].map(([stem, alike]) =>
      groupText({ amount: alike.length, stem: (alike.length === 1 && alike[0]?.name) || stem }),
    ),
  )
}

/** One fight as far as a game session takes it: who was in it, who fell, and what it was worth. */
export class FightRecord {
  private readonly foes = new Map<string, Foe>()
  private name = ''
  private knownName: string | null = null
  private rounds = 0
  private ended = false

  constructor(
    /** It began in an earlier game session. */
    private readonly resumed: boolean,
  ) {}

  observe({ rules }: Step, world: World, fight: Fight): void {
    this.name = fight.name
    this.rounds = fight.round
    if (isKnown(world, fight)) this.knownName = fight.name
    const theirs = new Map(participants(playersWorld(world), fight).map((one) => [one.id, one]))
    for (const creature of participants(world, fight)) {
      if (creature.kind !== 'npc') continue
      const fallen = hasFallen(rules, world, creature)
      const { seen = null, seenFallen = false } = this.foes.get(creature.id) ?? {}
      const inSight = theirs.get(creature.id)
      this.foes.set(creature.id, {
        creature,
        fallen,
        ...(inSight ? { seen: inSight, seenFallen: fallen } : { seen, seenFallen }),
      })
    }
  }

  /** Gives its XP. The figure would betray whoever stayed hidden, so then it is the GM's alone. */
  end({ entry }: Step): Moment[] {
    this.ended = true
    const share = entry.events.find((event) => event.type === 'tallied' && event.what === 'xp')
    if (share?.type !== 'tallied') return []
    const text = `The fight is worth ${share.amount.toLocaleString('en')} XP to each character in it.`
    const open = !entry.action.secret && [...this.foes.values()].every(({ seen }) => seen)
    return [{ gm: text, players: open ? text : null }]
  }

  heading(players: boolean): string {
    return players ? (this.knownName ?? 'A fight') : this.name
  }

  /** The lead, under the fight's name if it has one. */
  summary(players: boolean): string {
    const name = players ? this.knownName : this.name
    return `${name && name !== UNNAMED_FIGHT ? `${name}: ` : ''}${this.lead(players)}`
  }

  lead(players: boolean): string {
    const all = [...this.foes.values()]
    const foes = players
      ? all.flatMap(({ seen, seenFallen }) => (seen ? [{ creature: seen, fallen: seenFallen }] : []))
      : all
    const names = (some: { creature: Creature }[]): string => counted(some.map(({ creature }) => creature))
    const company = foes.length > 0 ? ` with ${names(foes)}` : ''
    const fight = `${this.resumed ? 'The' : 'A'} fight${company}`
    const fallen = foes.filter((one) => one.fallen)
    const unseen = players ? [] : all.filter(({ seen }) => !seen)
    return [
      this.ended
        ? `${fight} ended after ${this.rounds === 0 ? 'the surprise round' : plural(this.rounds, 'round')}.`
        : `${fight} stands at round ${this.rounds}.`,
      fallen.length > 0 &&
        `${fallen.length === foes.length && foes.length > 1 ? 'They all' : names(fallen)} fell.`,
      unseen.length > 0 && `The players never saw ${names(unseen)}.`,
    ]
      .filter(Boolean)
      .join(' ')
  }
}
