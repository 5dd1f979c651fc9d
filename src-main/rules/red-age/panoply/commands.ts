import { z } from 'zod'
import { command } from '../../core/engine/command'
import { LIMITS } from '../../core/basics/limits'
import { forbid, now, refuse, type Rule } from '../../core/engine/rule'
import { say, title } from '../../core/engine/narrate'
import { count, text, who } from '../../core/basics/values'
import { capitalised, sameName } from '../../core/basics/words'
import { need } from '../../creatures/fields'
import { maxMana } from '../character/mana'
import {
  giveUp,
  instrumentOf,
  instrumentText,
  isPlace,
  KEPT_FOR,
  newInstrument,
  suits,
  whyIdle,
} from './instruments'
import {
  changeSheet,
  character,
  instrumentType,
  MOST_LISTED,
  type Character,
  type Instrument,
  type InstrumentType,
} from '../character/sheet'

const TRANSFIGURATION_LEVEL = 7
const instrument = z
  .string()
  .trim()
  .min(1)
  .max(2 * LIMITS.name)

const ownName = z
  .string()
  .trim()
  .max(LIMITS.name)
  .regex(/^[^,;]*$/, 'cannot hold a comma or a semicolon')

function* claimName(owner: Character, named: Instrument, replacing?: Instrument): Rule {
  const text = instrumentText(named)
  const taken = owner.sheet.instruments.some(
    (one) => one !== replacing && sameName(instrumentText(one), text),
  )
  if (taken && named.type !== 'Sacrament')
    yield* refuse('name-taken', `${owner.name} already has ${text}. Give this one a name of its own.`)
}

function* mayTake(owner: Character, type: InstrumentType): Rule {
  const { tradition, instruments } = owner.sheet
  if (!suits(tradition, type))
    yield* forbid(
      'wrong-tradition',
      `${type} is for a ${KEPT_FOR[type]?.join(' or ')}, and ${owner.name} is a ${tradition}.`,
    )
  if (type !== 'Transfiguration') return
  if (instruments.some((one) => one.type === type))
    yield* forbid('transfigured', `${owner.name} can undergo only one Transfiguration.`)
  if ((yield* need(owner.id, 'level', TRANSFIGURATION_LEVEL)) < TRANSFIGURATION_LEVEL)
    yield* forbid('too-low', `Transfiguration needs level ${TRANSFIGURATION_LEVEL}.`)
}

/** Taking one up makes spares of the others of its type. */
function* update(owner: Character, found: Instrument, set: Partial<Instrument>): Rule {
  const instruments = owner.sheet.instruments.map((one) => {
    if (one === found) return { ...one, ...set }
    return set.inUse && one.type === found.type ? { ...one, inUse: false } : one
  })
  yield* changeSheet(owner.id, { instruments })
}

const addInstrument = command(
  'add-instrument',
  {
    who,
    kind: instrumentType,
    name: ownName.default(''),
    attuned: z.boolean().default(false),
    benefit: text.default(''),
  },
  function* (args): Rule {
    const owner = yield* character(args.who)
    const { instruments } = owner.sheet
    const added = { ...newInstrument(args.kind, args.name, args.attuned, instruments), benefit: args.benefit }
    if (instruments.length >= MOST_LISTED)
      yield* refuse('too-many', `${owner.name} can have at most ${MOST_LISTED} Instruments.`)
    yield* title(`${owner.name} gains ${instrumentText(added)}`, owner.id)
    yield* mayTake(owner, args.kind)
    yield* claimName(owner, added)
    yield* changeSheet(owner.id, { instruments: [...instruments, added] })
    yield* say(capitalised(whyIdle(added) ?? 'in use'), {
      who: owner.id,
      ruling: 'instruments',
    })
  },
)

const setInstrument = command(
  'set-instrument',
  {
    who,
    instrument,
    name: ownName.optional(),
    inUse: z.boolean().optional(),
    present: z.boolean().optional(),
    attuned: z.boolean().optional(),
    benefit: text.optional(),
  },
  function* (args): Rule {
    const owner = yield* character(args.who)
    const found = yield* instrumentOf(owner, args.instrument)
    const {
      name = found.name,
      inUse = found.inUse,
      present = found.present,
      attuned = found.attuned,
      benefit = found.benefit,
    } = args
    const set = { name, inUse, present, attuned, benefit }
    if (args.present !== undefined && !isPlace(found.type))
      yield* refuse('bad-input', 'Only a Sanctum, a Shrine or a Font can be present or absent.')
    yield* title(
      `${owner.name}’s ${instrumentText(found)}: ${whyIdle({ ...found, ...set }) ?? 'in use'}`,
      owner.id,
    )
    if (attuned && !found.attuned)
      yield* forbid('not-attuned', 'Attuning to an Instrument takes a Long Rest.')
    if (name !== found.name) {
      yield* claimName(owner, { ...found, name }, found)
      yield* say(`It is now ${instrumentText({ ...found, name })}`, { who: owner.id })
    }
    if (benefit !== found.benefit) yield* say(`Benefit: ${benefit || 'none'}`, { who: owner.id })
    yield* update(owner, found, set)
  },
)

const removeInstrument = command('remove-instrument', { who, instrument }, function* (args): Rule {
  const owner = yield* character(args.who)
  const found = yield* instrumentOf(owner, args.instrument)
  yield* title(
    `${owner.name} ${found.invested > 0 ? 'destroys' : 'gives up'} ${instrumentText(found)}`,
    owner.id,
  )
  if (found.type === 'Transfiguration')
    yield* forbid('irrevocable', 'Only a legendary event undoes a Transfiguration.')
  yield* giveUp(owner.id, found)
})

const invest = command('invest', { who, instrument, mana: count }, function* (args): Rule {
  const owner = yield* character(args.who)
  const found = yield* instrumentOf(owner, args.instrument)
  const free = maxMana(yield* now(), owner)
  if (args.mana === found.invested)
    yield* refuse('no-change', `${instrumentText(found)} already holds ${args.mana} Mana.`)
  yield* title(`${owner.name} invests Mana in ${instrumentText(found)}`, owner.id)
  if (found.type !== 'Talisman') yield* forbid('not-a-talisman', 'Only a Talisman takes invested Mana.')
  if (args.mana < found.invested)
    yield* forbid('invested', 'Invested Mana comes back only when the Talisman is destroyed.')
  if (args.mana - found.invested > free)
    yield* forbid('too-much', `${owner.name} has only ${free} Mana to invest.`)
  yield* update(owner, found, { invested: args.mana })
  yield* say(`It holds ${args.mana} Mana, which comes off both maxima`, { who: owner.id, ruling: 'talisman' })
})

export const panoplyCommands = [addInstrument, setInstrument, removeInstrument, invest] as const
