import { z } from 'zod'
import { command } from '../../core/engine/command'
import { orElse, phrase } from '../../core/journal/phrase'
import { forbid, now, refuse, type Rule } from '../../core/engine/rule'
import { counted, say, tally, title } from '../../core/engine/narrate'
import { who } from '../../core/basics/values'
import { listed, plural } from '../../core/basics/words'
import type { World } from '../../core/world/world'
import { need } from '../../creatures/fields'
import { durationText } from '../../time/duration'
import { runningFight } from '../../time/moment'
import { AVERAGE_SCORE } from '../../pathfinder/stats/abilities'
import { capacityOf, dosesPerMove, holdingTime } from '../caster'
import { concentrationOdds, holdSource } from './concentration'
import { cannotAct, leftWith, shortOfActions, stoppedBy } from '../../pathfinder/stats/actions'
import { character, changeSheet, type Character } from '../sheet'
import { gainSource, sourceOf } from './pool'
import { overCapacity } from './distractions'

const doses = z.int().min(1).max(1_000)
const raw = z.boolean().default(false)

function portion(amount: number, isRaw: boolean): string {
  return isRaw ? plural(amount, 'raw root') : `${plural(amount, 'dose')} of fos`
}

/** A blank stock is not being counted, until something is added to it. */
export function* changeStock(who: string, isRaw: boolean, change: number): Rule {
  const { name, sheet } = yield* character(who)
  const key = isRaw ? 'roots' : 'fos'
  if (sheet[key] === null && change < 0) return
  const stock = sheet[key] ?? 0
  if (stock + change < 0) yield* forbid('not-enough-fos', `${name} carries ${portion(stock, isRaw)}.`)
  const left = Math.max(0, stock + change)
  yield* changeSheet(who, { [key]: left })
  yield* counted(who, key, isRaw ? 'Roots carried' : 'Fos carried', stock, left)
}

/** Uses the smallest of this round's actions that will do, and names it. */
function* spendActions(subject: Character, amount: number, isRaw: boolean): Rule<string> {
  const world = yield* now()
  const { id, name, sheet } = subject
  const fresh = { at: world.clock, move: false, standard: false, root: false }
  const used = runningFight(world) && sheet.intake?.at === world.clock ? sheet.intake : fresh
  const perMove = dosesPerMove(world, subject)
  const room = (used.move ? 0 : perMove) + (used.standard ? 0 : 2 * perMove)
  if (isRaw && (amount > 1 || used.root))
    yield* forbid('too-much-at-once', 'Only one raw root can be eaten in a round.')
  else if (amount > room)
    yield* forbid(
      'too-much-at-once',
      `${name} can take ${plural(room, used === fresh ? 'dose' : 'more dose')} this round: ${perMove} as a move action and ${2 * perMove} as a standard action.`,
    )
  const standard = amount > perMove || used.move
  const move = !standard || amount > 2 * perMove
  const needsBoth = (used.move || move) && (used.standard || standard)
  const hindrances = needsBoth ? shortOfActions(world, subject) : standard ? leftWith(world, id, 'move') : []
  if (hindrances.length > 0)
    yield* forbid(
      'too-much-at-once',
      `${name} has too few actions for that: ${listed(hindrances).toLowerCase()}.`,
    )
  yield* changeSheet(id, {
    intake: {
      at: world.clock,
      move: used.move || move,
      standard: used.standard || standard,
      root: used.root || isRaw,
    },
  })
  return move && standard ? 'Both of the round’s actions' : move ? 'A move action' : 'A standard action'
}

/** Between fights nobody counts rounds. Going over capacity is still done one intake at a time, each with its check. */
function* takeTime(subject: Character, amount: number, isRaw: boolean): Rule<string> {
  const world = yield* now()
  const { id, name } = subject
  const room = Math.max(0, capacityOf(world, subject) - sourceOf(subject))
  if (runningFight(world)) yield* forbid('too-much-at-once', 'In a fight, fos is taken round by round.')
  if (amount > room)
    yield* forbid(
      'too-much-at-once',
      `${name} has room for ${plural(room, 'more dose')}. Go over capacity one round at a time.`,
    )
  yield* changeSheet(id, { intake: { at: world.clock, move: true, standard: true, root: isRaw } })
  return `Over ${plural(Math.ceil(amount / (isRaw ? 1 : 3 * dosesPerMove(world, subject))), 'round')}`
}

/** Whether that much fits in a round, for someone with all their actions. */
function fitsRound(world: World, subject: Character, amount: number, isRaw: boolean): boolean {
  return amount <= (isRaw ? 1 : 3 * dosesPerMove(world, subject))
}

export interface Intake {
  label: string
  doses: number
}

export function intakes(world: World, subject: Character): Intake[] {
  const perMove = dosesPerMove(world, subject)
  const room = capacityOf(world, subject) - sourceOf(subject)
  const fills = room > 0 && (!runningFight(world) || fitsRound(world, subject, room, false))
  return [
    { label: 'Move action', doses: perMove },
    { label: 'Standard action', doses: 2 * perMove },
    { label: 'Both', doses: 3 * perMove },
    ...(fills ? [{ label: 'To capacity', doses: room }] : []),
  ]
}

/** With "if-needed", more than a round's worth takes its time, unless a fight is running. */
const unhurried = z.union([z.boolean(), z.literal('if-needed')]).default(false)

const takeFos = command(
  'take-fos',
  { who, doses: doses.default(1), raw, unhurried },
  function* (args): Rule {
    const { id, name } = yield* character(args.who)
    yield* title(`${name} takes ${portion(args.doses, args.raw)}`, id)
    yield* need(id, 'level', 1)
    yield* need(id, 'con', AVERAGE_SCORE)
    const subject = yield* character(id)
    const world = yield* now()
    const reasons = [...cannotAct(world, subject), ...stoppedBy(world, id, 'somatic')]
    if (reasons.length > 0)
      yield* forbid('cannot-act', `${name} cannot take fos: ${listed(reasons).toLowerCase()}.`)
    const slowly =
      args.unhurried === 'if-needed'
        ? !runningFight(world) && !fitsRound(world, subject, args.doses, args.raw)
        : args.unhurried
    const actions = yield* (slowly ? takeTime : spendActions)(subject, args.doses, args.raw)
    yield* say(`${actions}; it keeps for ${durationText(holdingTime(world, subject))}`, { who: id })
    yield* changeStock(id, args.raw, -args.doses)
    yield* gainSource(id, args.doses, args.raw)
    yield* tally(id, 'fos', portion(args.doses, args.raw), args.doses)
    const held = sourceOf(subject) + args.doses
    if (held > capacityOf(world, subject)) yield* holdSource(id, overCapacity(held))
  },
  (_, odds) => ({ ...concentrationOdds(odds, 'holds'), showCertain: true }),
)

const giveFos = command('give-fos', { who, from: who.optional(), doses, raw }, function* (args): Rule {
  const { id, name } = yield* character(args.who)
  const giver = args.from ? yield* character(args.from) : null
  const what = portion(args.doses, args.raw)
  const gains = `${name} gains ${what}`
  if (giver?.id === id) yield* refuse('no-change', `${name} already has it.`)
  yield* title(giver ? orElse(phrase`${giver} gives ${name} ${what}`, gains) : gains, id)
  if (giver) yield* changeStock(giver.id, args.raw, -args.doses)
  yield* changeStock(id, args.raw, args.doses)
})

export const fosCommands = [takeFos, giveFos] as const
