import type { Scope, TextFormat } from '../../api/journal'
import { Problem } from '../../api/problem'
import { briefOpening, briefText } from '../../export/brief'
import type { Markup } from '../../export/prose'
import type { Cover, ReportEntry } from '../../export/report'
import { saveWhole } from '../../store/save-whole'
import { markups, writers } from '../../export/writers'
import { entryText } from '../../rules/core/journal/lines'
import { clockText, type Dated } from '../../rules/time/dates'
import type { Stretch, ToldEntry } from '../../store/journal-path'
import { sessionsIn, type StoredSession } from '../../store/journal-sessions'
import { Store } from '../../store/store'
import type { Campaign } from '../campaign'
import { JournalReader } from './journal-reader'

export interface Watch {
  signal?: AbortSignal
  /** From 0 to 1. */
  progress?(share: number): void
  /** For a destination that must hold the whole log in memory. */
  limit?: { entries: number; what: string }
}

/** The round's own heading says this already. */
const ROUND_BEGINS = /^Round \d+ begins$/

function reportEntry(entry: ToldEntry, number: number, players: boolean, dated: Dated): ReportEntry {
  const { kind, clock, writtenAt, fight, round, events } = entry
  const turn = kind === 'next-turn'
  const { title, verdict, lines } = entryText(
    turn ? events.filter((event) => event.type !== 'said' || !ROUND_BEGINS.test(event.text)) : events,
  )
  return {
    number,
    title: title ?? entry.title,
    verdict,
    lines,
    kind: players ? null : kind,
    bareTurn: turn && !verdict && lines.length === 0,
    opensFight: kind === 'start-fight',
    clock,
    time: clockText(dated, clock),
    writtenAt,
    fight,
    round,
    secret: events.find(({ type }) => type === 'titled')?.audience === 'gm',
    events,
  }
}

function chosenSessions(store: Store, range: Scope['sessions']): StoredSession[] {
  if (range && range.from > range.to)
    throw new Problem('bad-input', `The range runs backwards: session ${range.from} comes after ${range.to}.`)
  const sessions = sessionsIn(store, range?.from, range?.to)
  if (!range || sessions.length > 0) return sessions.reverse()
  const [latest] = sessionsIn(store)
  if (!latest && range.from === 1) return []
  const which = range.from === range.to ? `session ${range.from}` : `sessions ${range.from} to ${range.to}`
  throw new Problem(
    'no-session',
    `The journal has nothing in ${which}; it ends with session ${latest?.number ?? 1}.`,
  )
}

/** Part of the journal as it stood when this was made, whatever the GM does meanwhile. */
export class Log {
  private readonly cover: Cover
  private readonly dated: Dated
  private readonly sessions: StoredSession[]
  private readonly reader: Store
  private readonly journal: JournalReader
  private readonly plans: { session: StoredSession; stretches: Stretch[] }[] = []

  private constructor(
    private readonly campaign: Campaign,
    private readonly scope: Scope,
    private readonly watch: Watch,
  ) {
    const { store, world, rules } = campaign
    const { sessions, players } = scope
    this.cover = { campaign: world.name, rules: world.rules, rulesName: rules.name, players }
    this.dated = { calendar: world.calendar }
    this.sessions = chosenSessions(store, sessions)
    // A connection of its own, so that the GM can close the campaign meanwhile.
    this.reader = Store.open(store.path)
    this.journal = new JournalReader(this.reader, players, () => this.checkIn())
  }

  /** A log that is past its limit is refused before `work` starts. */
  static async use<Value>(
    campaign: Campaign,
    scope: Scope,
    watch: Watch,
    work: (log: Log) => Promise<Value>,
  ): Promise<Value> {
    const log = new Log(campaign, scope, watch)
    try {
      for (const session of log.sessions)
        log.plans.push({ session, stretches: await log.journal.plan(session) })
      return await work(log)
    } finally {
      log.reader.close()
    }
  }

  text(format: TextFormat): AsyncGenerator<string> {
    if (!this.scope.brief) return this.inFull(format)
    const markup = markups[format]
    if (markup) return this.inBrief(markup)
    throw new Problem('bad-input', `The short account is prose: choose md, html or wiki, not ${format}.`)
  }

  private async *inBrief(markup: Markup): AsyncGenerator<string> {
    yield briefOpening(markup, this.cover)
    for (const { session, stretches } of this.plans)
      yield briefText(markup, session, (await this.journal.account(stretches, this.campaign)).brief)
    yield markup.end ?? ''
  }

  private async *inFull(format: TextFormat): AsyncGenerator<string> {
    const write = writers[format]()
    const { cover, journal } = this
    yield write({ type: 'cover', cover })
    for (const { session, stretches } of this.plans) {
      yield write({
        type: 'session',
        session: { ...session, recap: await journal.recap(stretches, this.dated) },
      })
      let number = 0
      for await (const entries of journal.entries(stretches))
        yield entries
          .map((entry) =>
            write({ type: 'entry', entry: reportEntry(entry, ++number, cover.players, this.dated) }),
          )
          .join('')
    }
    yield write({ type: 'end' })
  }

  save(format: TextFormat, path: string): Promise<void> {
    const text = this.text(format)
    async function* marked(): AsyncGenerator<string> {
      // Without a byte order mark, Excel misreads the accents in a CSV file.
      if (format === 'csv') yield '\uFEFF'
      yield* text
    }
    return saveWhole(path, marked(), this.watch.signal)
  }

  private checkIn(): void {
    const { signal, limit } = this.watch
    const { planned, read } = this.journal
    signal?.throwIfAborted()
    if (limit && planned > limit.entries) {
      const most = `${limit.what} holds at most ${limit.entries.toLocaleString('en')} entries.`
      throw new Problem('too-many', `${most} Choose fewer game sessions, or save a file in another format.`)
    }
    // The full log reads each entry twice: for its game session's recap, then to tell it.
    this.watch.progress?.(read / ((this.scope.brief ? 1 : 2) * planned))
  }
}
