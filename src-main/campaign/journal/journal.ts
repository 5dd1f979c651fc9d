import { setImmediate } from 'node:timers/promises'
import type { Brief, JournalPage, JournalQuery, Recap } from '../../api/journal'
import { memo } from '../../rules/core/basics/memo'
import { findEntries, isPinned, setPinned } from '../../store/journal-pages'
import { SearchIndex } from '../../store/journal-search'
import { sessionsIn } from '../../store/journal-sessions'
import type { Store } from '../../store/store'
import { oldestOfLatest } from '../../store/story'
import type { Campaign } from '../campaign'
import { REACH } from '../corrections/plan'
import { entryView } from '../views/entries'
import { findable, tagsWanted } from './findable'
import { JournalReader } from './journal-reader'
import type { Dated } from '../../rules/time/dates'

/** More than a screenful. Reading and checking its entries is most of what a search costs. */
const PAGE = 30

/** What the Journal screen asks of one open campaign. Closing the campaign ends its slow jobs quietly. */
class Journal {
  private readonly store: Store
  private readonly index: SearchIndex
  private indexing: Promise<void> | null = null
  private recapping = new AbortController()
  private remembered: { last: number; calendar: Dated['calendar']; recap: Recap } | null = null

  constructor(private readonly campaign: Campaign) {
    this.store = campaign.store
    this.index = new SearchIndex(this.store, findable)
  }

  async page(query: JournalQuery): Promise<JournalPage> {
    const { store } = this
    const tags = tagsWanted(query)
    const searching = query.words.trim() !== '' || tags.length > 0
    if (searching) await this.catchUp()
    if (!store.db.open) return { entries: [], next: null }
    const match = searching ? this.index.match(query.words, tags) : null
    if (searching && !match) return { entries: [], next: null }
    return store.read(() => {
      const found = findEntries(store, query, match, PAGE + 1)
      const oldest = oldestOfLatest(store, REACH)
      const entries = found.slice(0, PAGE).map((entry) => ({
        ...entryView(entry, this.campaign.world),
        pinned: isPinned(store, entry.id),
        correctable: entry.id >= oldest,
      }))
      return { entries, next: found.length > PAGE ? (entries.at(-1)?.id ?? null) : null }
    })
  }

  catchUp(): Promise<void> {
    return (this.indexing ??= this.indexAll().finally(() => (this.indexing = null)))
  }

  pin(entry: number, pinned: boolean): void {
    setPinned(this.store, entry, pinned)
  }

  /** Null for a game session with no entries, or if a later request overtook this one. */
  async recap(number: number): Promise<Recap | null> {
    this.recapping.abort()
    const overtaken = (this.recapping = new AbortController()).signal
    const [session] = sessionsIn(this.store, number, number)
    if (!session) return null
    const { calendar } = this.campaign.world
    if (this.remembered?.last === session.last && this.remembered.calendar === calendar)
      return this.remembered.recap
    const reader = new JournalReader(this.store, false, () => overtaken.throwIfAborted())
    try {
      this.remembered = {
        last: session.last,
        calendar,
        recap: await reader.recap(await reader.plan(session), { calendar }),
      }
      return this.remembered.recap
    } catch (error) {
      if (overtaken.aborted || !this.store.db.open) return null
      throw error
    }
  }

  /** Null if the campaign was closed meanwhile. */
  async brief(campaign: Campaign, number: number, players: boolean): Promise<Brief | null> {
    const [session] = sessionsIn(this.store, number, number)
    const reader = new JournalReader(this.store, players, () => {})
    try {
      return (await reader.account(session ? await reader.plan(session) : [], campaign)).brief
    } catch (error) {
      if (!this.store.db.open) return null
      throw error
    }
  }

  private async indexAll(): Promise<void> {
    while (this.store.db.open && this.index.advance()) await setImmediate()
  }
}

export const journalOf = memo((campaign: Campaign): Journal => new Journal(campaign))
