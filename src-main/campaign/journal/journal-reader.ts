import { setImmediate } from 'node:timers/promises'
import { RecapBuilder, type Recap } from '../../export/recap'
import type { World } from '../../rules/core/world/world'
import type { Entry } from '../../store/entries'
import { isPinned } from '../../store/journal-pages'
import { entriesOf, stretchesOf, toTold, type Stretch, type ToldEntry } from '../../store/journal-path'
import type { StoredSession } from '../../store/journal-sessions'
import type { Store } from '../../store/store'
import type { Campaign } from '../campaign'
import { applyEntry, sound, worldAt } from '../replay'
import { publicEvents, publicFight } from '../views/public-events'
import { BriefBuilder } from './brief/builder'
import type { Dated } from '../../rules/time/dates'

function forPlayers(entry: Entry): Entry[] {
  const events = publicEvents(entry.events)
  return events.length > 0 ? [{ ...entry, events, fight: publicFight(entry) }] : []
}

/** A long read of the journal. Between stretches it holds no lock and gives way to the window. */
export class JournalReader {
  /** Entries in the game sessions planned so far. */
  planned = 0
  /** Entries read, counted again for each pass. */
  read = 0

  constructor(
    private readonly store: Store,
    private readonly players: boolean,
    private readonly betweenStretches: () => void,
  ) {}

  /** Oldest first. */
  async plan({ number, last }: StoredSession): Promise<Stretch[]> {
    const stretches: Stretch[] = []
    for (const stretch of stretchesOf(this.store, number, last)) {
      stretches.push(stretch)
      this.planned += stretch.length
      await this.giveWay()
    }
    return stretches.reverse()
  }

  async *entries(plan: Stretch[]): AsyncGenerator<ToldEntry[]> {
    for (const stretch of plan) {
      const entries = entriesOf(this.store, stretch)
      yield (this.players ? entries.flatMap(forPlayers) : entries).map(toTold)
      this.read += stretch.length
      await this.giveWay()
    }
  }

  async recap(plan: Stretch[], dated: Dated): Promise<Recap> {
    const builder = new RecapBuilder(dated)
    for await (const entries of this.entries(plan)) for (const entry of entries) builder.add(entry)
    return builder.recap
  }

  /** It replays the game session, since who fell and who was in sight are facts of the world. */
  async account(
    plan: Stretch[],
    { origin, rules, world: dated }: Pick<Campaign, 'origin' | 'rules' | 'world'>,
  ): Promise<BriefBuilder> {
    const { store } = this
    const builder = new BriefBuilder(this.players, dated)
    let world: World | undefined
    for (const stretch of plan) {
      for (const entry of entriesOf(store, stretch)) {
        const before: World = world ?? worldAt(store, origin, entry.parent).world
        world = sound(applyEntry(before, entry), entry.id, before)
        builder.add({ entry, pinned: isPinned(store, entry.id), before, after: world, rules })
      }
      this.read += stretch.length
      await this.giveWay()
    }
    return builder
  }

  private async giveWay(): Promise<void> {
    await setImmediate()
    this.betweenStretches()
  }
}
