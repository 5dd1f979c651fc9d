import { refuse, type Rule } from '../../core/engine/rule'
import { say } from '../../core/engine/narrate'
import { sameName } from '../../core/basics/words'
import { pairUp } from '../character/pair-up'
import {
  changeSheet,
  character,
  instrumentType,
  MOST_LISTED,
  type Character,
  type Instrument,
  type InstrumentType,
  type Tradition,
} from '../character/sheet'

const ARCANE: readonly Tradition[] = ['Sorcerer', 'Malison']
const DIVINE: readonly Tradition[] = ['Theurge']

/** The types that are not open to every tradition. */
export const KEPT_FOR: Partial<Record<InstrumentType, readonly Tradition[]>> = {
  Implement: ARCANE,
  Raiment: ARCANE,
  Talisman: ARCANE,
  Sanctum: ARCANE,
  Symbol: DIVINE,
  Vestments: DIVINE,
  Relic: DIVINE,
  Shrine: DIVINE,
}

export function suits(tradition: Tradition | '', type: InstrumentType): boolean {
  return !tradition || (KEPT_FOR[type]?.includes(tradition) ?? true)
}

/** These need no attunement, so anyone can bring one to a single spell. */
export const occasional = instrumentType.extract(['Ritual', 'Assistance', 'Sacrament', 'Font'])

export function isPlace(type: InstrumentType): boolean {
  return type === 'Sanctum' || type === 'Shrine' || type === 'Font'
}

export function instrumentText({ type, name }: Pick<Instrument, 'type' | 'name'>): string {
  return name ? `${type}: ${name}` : type
}

export function newInstrument(
  type: InstrumentType,
  name: string,
  attuned: boolean,
  others: readonly Instrument[],
): Instrument {
  return {
    type,
    name,
    attuned: attuned || occasional.safeParse(type).success,
    inUse: !others.some((other) => other.type === type && other.inUse),
    present: false,
    invested: 0,
    benefit: '',
  }
}

/** Why an Instrument does not count towards a plain spell, or null when it does. */
export function whyIdle({ type, attuned, inUse, present }: Instrument): string | null {
  if (!attuned) return 'attunes at the next Long Rest'
  if (type === 'Sacrament') return 'counts when offered'
  if (!inUse) return 'spare'
  return isPlace(type) && !present ? 'not present' : null
}

export function typesInUse({ sheet }: Character): Set<InstrumentType> {
  return new Set(sheet.instruments.filter((one) => !whyIdle(one)).map(({ type }) => type))
}

/** One of each type counts. */
export function countInstruments(
  caster: Character,
  added: readonly InstrumentType[] = [],
  without: readonly InstrumentType[] = [],
): number {
  const own = typesInUse(caster)
  const mustered = [...new Set([...own, ...added])].filter((type) => !without.includes(type))
  return Math.max(0, (caster.sheet.instrumentsInUse ?? own.size) + mustered.length - own.size)
}

/** By `Type: name`, by name, or by type, where the one in use comes first. */
export function* instrumentOf({ name, sheet: { instruments } }: Character, ref: string): Rule<Instrument> {
  const ofType = instruments.filter(({ type }) => sameName(type, ref))
  return (
    instruments.find((one) => sameName(instrumentText(one), ref) || sameName(one.name, ref)) ??
    ofType.find(({ inUse }) => inUse) ??
    ofType[0] ??
    (yield* refuse('no-instrument', `${name} has no Instrument "${ref}".`))
  )
}

/** A spare of the same type takes its place, and Mana invested in it is freed. */
export function* giveUp(who: string, instrument: Instrument): Rule {
  const left = (yield* character(who)).sheet.instruments.filter((one) => one !== instrument)
  const spare = instrument.inUse && left.find(({ type }) => type === instrument.type)
  yield* changeSheet(who, { instruments: left.map((one) => (one === spare ? { ...one, inUse: true } : one)) })
  if (instrument.invested > 0)
    yield* say(`${instrument.invested} invested Mana is freed`, { who, ruling: 'talisman' })
}

export function* attuneAll(who: string): Rule {
  const {
    name,
    sheet: { instruments },
  } = yield* character(who)
  const waiting = instruments.filter(({ attuned }) => !attuned)
  if (waiting.length === 0) return
  yield* changeSheet(who, { instruments: instruments.map((one) => ({ ...one, attuned: true })) })
  yield* say(`${name} attunes to ${waiting.map(instrumentText).join(', ')}`, { who, tone: 'good' })
}

type Named = Pick<Instrument, 'type' | 'name'>

function* readEntry(owner: Character, entry: string): Rule<Named> {
  const [typed = '', ...rest] = entry.split(':')
  const type =
    instrumentType.options.find((one) => sameName(one, typed)) ??
    (yield* refuse(
      'bad-input',
      `${owner.name}: "${typed.slice(0, 40)}" is not a type of Instrument. The types are ${instrumentType.options.join(', ')}.`,
    ))
  return { type, name: rest.join(':').trim() }
}

/** How an entry is known for an Instrument that they have: unchanged, given another type, or renamed. */
const LIKENESSES: ((had: Named, entry: Named) => boolean)[] = [
  (had, entry) => had.type === entry.type && sameName(had.name, entry.name),
  (had, entry) => had.name !== '' && sameName(had.name, entry.name),
  (had, entry) => had.type === entry.type,
]

/** From "Implement, Talisman: dragon bone". Those that stay keep their state; new ones arrive attuned. */
export function* readInstruments(owner: Character, entries: string[]): Rule<Instrument[]> {
  if (entries.length > MOST_LISTED)
    yield* refuse('too-many', `${owner.name} can have at most ${MOST_LISTED} Instruments.`)
  const listed: Named[] = []
  for (const entry of entries) listed.push(yield* readEntry(owner, entry))
  const kept = pairUp(owner.sheet.instruments, listed, LIKENESSES)
  const instruments = listed.map((entry, index) => {
    const had = kept[index]
    const state = had ?? newInstrument(entry.type, entry.name, true, [])
    return { ...state, ...entry, inUse: had?.type === entry.type && had.inUse }
  })
  return instruments.map((one, index) => {
    const ofType = instruments.filter(({ type }) => type === one.type)
    const isNew = kept[index]?.type !== one.type
    return isNew && ofType[0] === one && !ofType.some(({ inUse }) => inUse) ? { ...one, inUse: true } : one
  })
}
