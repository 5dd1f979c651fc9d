/** The spells that a counterspell can answer. */
import { z } from 'zod'
import { forbid, now, type Rule } from '../../core/engine/rule'
import { keepTaken, takenBefore } from '../../core/engine/taken'
import { id } from '../../core/basics/values'
import { sameName } from '../../core/basics/words'
import type { FollowUp, Moment, World } from '../../core/world/world'
import { ROUND } from '../../time/duration'
import { isDue, momentAfter } from '../../time/moment'
import { changeSheet, type Sheet } from '../character/sheet'
import type { CastArgs } from './cast-args'
import type { LastCast } from './landing-record'

export interface IncomingSpell {
  who: string
  /** Blank for a spell that is known only by its Power. */
  name: string
  power: number
  targets: string[]
  /** False while it is only declared. */
  landed: boolean
}

export type Incoming = { spell: IncomingSpell } & (
  { declared: CastArgs; followUp: FollowUp } | { lastCast: LastCast }
)

/** Those that are declared, then those cast since their caster's turn began, the latest first. */
export function incomingSpells(world: World<Sheet>): Incoming[] {
  const declared = world.followUps.flatMap((followUp): Incoming[] => {
    const { trigger } = followUp
    if (trigger.type !== 'release-spell') return []
    const { who, spell: name = '', power = 0, targets } = trigger
    return [{ spell: { who, name, power, targets, landed: false }, declared: trigger, followUp }]
  })
  const cast = world.creatures
    .flatMap(({ sheet }) => sheet.lastCast ?? [])
    .filter(({ answerBy }) => !isDue(world, answerBy))
    .sort((a, b) => b.order - a.order)
    .map((lastCast): Incoming => {
      const { who, name, power, targets } = lastCast
      return { spell: { who, name, power, targets, landed: true }, lastCast }
    })
  return [...declared, ...cast]
}

interface Description {
  counterer: string
  caster: string | null
  name: string | undefined
  power: number
}

/** By its name, or else by its caster and Power. */
function fits({ who, name, power, landed }: Omit<IncomingSpell, 'targets'>, wanted: Description): boolean {
  if (who !== (wanted.caster ?? who) || who === wanted.counterer) return false
  return wanted.name
    ? sameName(name, wanted.name)
    : power === wanted.power && (wanted.caster !== null || !landed)
}

/** None means a spell that was never entered. */
function findIncoming(world: World<Sheet>, wanted: Description): Incoming | undefined {
  return incomingSpells(world).find(({ spell }) => fits(spell, wanted))
}

export function* noteCancelled(
  { who, name, power, landed }: Omit<IncomingSpell, 'targets'>,
  answerBy?: Moment,
): Rule {
  yield* changeSheet(who, {
    cancelledCast: { name, power, landed, answerBy: answerBy ?? momentAfter(yield* now(), ROUND) },
  })
}

function* challengeCancelled(wanted: Description): Rule {
  const world = yield* now<Sheet>()
  for (const { id: who, name, sheet } of world.creatures) {
    const spell = sheet.cancelledCast
    if (spell && !isDue(world, spell.answerBy) && fits({ ...spell, who }, wanted))
      yield* forbid(
        'already-countered',
        `${name}’s ${spell.name || 'spell'} has been cancelled already, so there is nothing to counter.`,
      )
  }
}

/** `cast` is its follow-up or its place among casts, and `power` what it had when the counterspell was first played. */
const answered = z.object({ who: id, name: z.string(), cast: z.union([id, z.int()]), power: z.int() })

function castOf(incoming: Incoming): string | number {
  return 'followUp' in incoming ? incoming.followUp.id : incoming.lastCast.order
}

/** A correction may have given the cast another caster or another name. */
function findAgain(
  world: World<Sheet>,
  counterer: string,
  was: z.infer<typeof answered>,
): Incoming | undefined {
  const others = incomingSpells(world).filter(({ spell }) => spell.who !== counterer)
  const likeness = (one: Incoming): number =>
    [one.spell.who === was.who, sameName(one.spell.name, was.name), castOf(one) === was.cast].filter(Boolean)
      .length
  return others.find((one) => likeness(one) === 3) ?? others.find((one) => likeness(one) === 2)
}

/**
 * The spell that a counterspell answers, and the Power to beat. It refers to that cast, so a correction of the cast
 * reaches it. A Power that the GM gave stands for as long as the cast keeps its own.
 */
export function* takeIncoming(wanted: Description): Rule<{ incoming: Incoming | undefined; power: number }> {
  const world = yield* now<Sheet>()
  const key = `answers ${wanted.caster} ${wanted.power} ${wanted.name}`
  const before = yield* takenBefore(key, answered)
  const again = before && findAgain(world, wanted.counterer, before)
  const incoming = again ?? findIncoming(world, wanted)
  if (!incoming) {
    yield* challengeCancelled(wanted)
    return { incoming, power: wanted.power }
  }
  const { who, name, power } = incoming.spell
  const first = again ? before.power : power
  yield* keepTaken(key, { who, name, cast: castOf(incoming), power: first })
  return { incoming, power: power === first ? wanted.power : power }
}
