import type { JournalQuery, Kind } from '../../api/journal'
import { lineText, entryText } from '../../rules/core/journal/lines'
import type { Entry } from '../../store/entries'
import { toTold, type ToldEntry } from '../../store/journal-path'
import type { Findable } from '../../store/journal-search'

const commands = (...types: string[]): string[] => types.map((type) => `command ${type}`)

/** The index keeps bare facts about an entry, so these groups can change without building it again. */
const KINDS: Record<Kind, string[]> = {
  casts: ['tally cast', 'tally overcast', ...commands('cast')],
  backlashes: ['tally backlash'],
  surges: ['tally surge'],
  fos: ['tally fos'],
  overdraws: ['tally overdraw'],
  prices: ['tally overcast', 'tally price'],
  'lasting-harm': ['tally lasting-harm'],
  wounds: ['meter hp', 'meter wounds', ...commands('damage', 'heal', 'first-aid', 'treat-wounds')],
  effects: commands('add-effect', 'edit-effect', 'end-effect'),
  fights: commands(
    'prepare-fight',
    'start-fight',
    'pause-fight',
    'end-fight',
    'add-npcs',
    'join-fight',
    'leave-fight',
  ),
  time: commands('pass-time', 'rest', 'resume-rest', 'rest-until-fit', 'set-calendar'),
  tables: ['event row-hit', ...commands('roll-table', 'roll-dice')],
  notes: commands('note', 'remind', 'tick-off'),
  overrides: ['event overrode'],
  secrets: ['secret'],
}

function tagsOf(event: ToldEntry['events'][number]): string[] {
  return [
    event.who !== null && `who ${event.who}`,
    (event.type === 'row-hit' || event.type === 'overrode') && `event ${event.type}`,
    event.type === 'tallied' && `tally ${event.what}`,
    event.type === 'counted' && `meter ${event.meter}`,
    event.type === 'titled' && event.audience === 'gm' && 'secret',
  ].filter((tag) => tag !== false)
}

export function findable(entry: Entry): Findable {
  const { title, kind, fight, events } = toTold(entry)
  const sessionTitle = kind === 'start-session' ? entry.sessionTitle : ''
  const { verdict, lines } = entryText(events)
  return {
    words: [title, verdict?.text, ...lines.map(lineText), fight, sessionTitle].join('\n'),
    tags: [...new Set([...commands(kind), ...events.flatMap(tagsOf)])],
  }
}

/** An entry must carry one tag from each group. */
export function tagsWanted({ who, kind }: JournalQuery): string[][] {
  return [...(who ? [[`who ${who}`]] : []), ...(kind ? [KINDS[kind]] : [])]
}
