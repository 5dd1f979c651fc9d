import { command } from '../core/engine/command'
import { refuse, type Rule } from '../core/engine/rule'
import { say, title } from '../core/engine/narrate'
import { takenBefore } from '../core/engine/taken'
import { name, text, who, whole } from '../core/basics/values'
import type { Creature, Fight } from '../core/world/world'
import { creature } from '../creatures/creatures'
import { changeSlot, fight, running, slotOf } from './fights'
import { place, seat } from './order'
import { isToCome, presentTurn, sameTurn, turnKey, turnPassed } from './played-turns'
import { advance, moveOn, passTurn, reach } from './turns'

/** The running fight, at the turn that this action ended when it was played. */
function* atOwnTurn(): Rule<Fight> {
  const within = yield* running()
  const own = (yield* takenBefore(turnKey(within.id), turnPassed))?.ended
  if (!own || sameTurn(presentTurn(within), own)) return within
  const { name } = yield* creature(own.who)
  if (!isToCome(within, own)) yield* refuse('no-turn', `It is not ${name}’s turn.`)
  yield* moveOn(within.id, own)
  return yield* running()
}

function* wait(waiting: 'delay' | 'ready', note: string): Rule {
  const within = yield* atOwnTurn()
  const slot = within.slots.find(({ id }) => id === within.turn)
  if (!slot?.creature) return yield* refuse('no-turn', 'It is nobody’s turn.')
  const { id, name } = yield* creature(slot.creature)
  yield* title(waiting === 'delay' ? `${name} delays` : `${name} readies an action`, id)
  if (note) yield* say(note, { who: id })
  yield* changeSlot(within.id, slot.id, { waiting, note })
  yield* passTurn(within.id)
}

/** Goes just ahead of the present turn, which resumes afterwards. */
function* stepIn(within: Fight, subject: Creature): Rule {
  const old = yield* slotOf(within, subject)
  const present = within.slots.find(({ id }) => id === within.turn)
  if (!old.waiting || !present)
    return yield* refuse('not-waiting', `${subject.name} is neither delaying nor ready.`)
  yield* title(
    `${subject.name} ${old.waiting === 'delay' ? 'stops delaying and acts' : 'takes the readied action'}`,
    subject.id,
  )
  const slot = yield* seat(
    within.id,
    { ...old, initiative: present.initiative, waiting: null, note: '' },
    present.id,
  )
  yield* changeSlot(within.id, present.id, { reached: within.round - 1 })
  yield* reach(within.id, slot)
}

export const turnCommands = [
  command('next-turn', {}, function* (): Rule {
    const next = yield* advance((yield* running()).id)
    yield* title(next ? `${next.name}’s turn` : 'Nobody is left to act', next?.id)
  }),
  command('delay', {}, () => wait('delay', '')),
  command('ready', { note: text.default('') }, ({ note }) => wait('ready', note)),
  command('act-now', { who }, function* (args): Rule {
    yield* stepIn(yield* running(), yield* creature(args.who))
  }),
  command(
    'set-initiative',
    { fight: name.optional(), who, initiative: whole.optional() },
    function* (args): Rule {
      const within = yield* fight(args.fight)
      const subject = yield* creature(args.who)
      yield* slotOf(within, subject)
      yield* title(
        `${subject.name}’s initiative is ${args.initiative === undefined ? 'rolled' : 'set'}`,
        subject.id,
      )
      if (args.initiative !== undefined) yield* say(`Initiative ${args.initiative}`, { who: subject.id })
      yield* place(within.id, subject.id, args.initiative ?? 'roll')
    },
  ),
  command('move-combatant', { fight: name.optional(), who, before: who.nullable() }, function* (args): Rule {
    const within = yield* fight(args.fight)
    const subject = yield* creature(args.who)
    const old = yield* slotOf(within, subject)
    const ahead = args.before ? yield* slotOf(within, yield* creature(args.before)) : null
    if (ahead === old) yield* refuse('no-change', `${subject.name} is there already.`)
    const neighbour = ahead ?? within.slots.findLast((slot) => slot.creature && slot !== old) ?? old
    yield* title(`${subject.name} moves in the order`, subject.id)
    yield* seat(within.id, { ...old, initiative: neighbour.initiative ?? old.initiative }, ahead?.id ?? null)
  }),
] as const
