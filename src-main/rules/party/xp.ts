import { z } from 'zod'
import { LIMITS } from '../core/basics/limits'
import { name, targets } from '../core/basics/values'
import { command } from '../core/engine/command'
import { counted, say, tally, title } from '../core/engine/narrate'
import { context, emit, now, refuse, secretly, type Context, type Rule } from '../core/engine/rule'
import { phrase, type Words } from '../core/journal/phrase'
import type { Creature, World } from '../core/world/world'
import { changeSheet, creature, creatures, party } from '../creatures/creatures'
import { namesOf } from '../creatures/names'

type Table = Pick<Context, 'world' | 'rules'>

/** Every rule set's sheet keeps it under this key. */
interface Experienced {
  xp: number | null
}

const MOST_XP = 100 * LIMITS.number

export function xpText(xp: number): string {
  return `${xp.toLocaleString('en')} XP`
}

export function usesXp({ world, rules }: Table): boolean {
  return rules.levels.xpAt(world, 1) !== null
}

export interface Progress {
  xp: number
  /** What the present level began at, and what the next one needs. */
  from: number
  next: number
  /** The next level. */
  level: number
}

/** Null for someone whose XP nobody counts, and at the end of the track. */
export function progressOf({ world, rules }: Table, { kind, level, sheet }: Creature): Progress | null {
  const { xp } = sheet as Experienced
  if (kind !== 'pc' || xp === null || level === null) return null
  const [from, next] = [rules.levels.xpAt(world, level), rules.levels.xpAt(world, level + 1)]
  return from === null || next === null ? null : { xp, from, next, level: level + 1 }
}

function* gainXp(who: string, amount: number): Rule {
  const before = yield* context()
  const subject = yield* creature<Experienced>(who)
  const from = subject.sheet.xp ?? before.rules.levels.xpAt(before.world, subject.level ?? 1) ?? 0
  if (subject.sheet.xp === null && from > 0)
    yield* say(`${subject.name} had no XP written down, so starts from this level’s ${xpText(from)}`, {
      who,
      ruling: 'xp',
    })
  const xp = Math.min(Math.max(from, MOST_XP), from + amount)
  yield* changeSheet<Experienced>(who, { xp })
  yield* counted(who, 'xp', 'XP', from, xp)
  const progress = progressOf(before, yield* creature(who))
  if (progress && xp >= progress.next)
    yield* say(`${subject.name} has the XP for level ${progress.level}`, { who, tone: 'good' })
}

function* setOffer(xpOffer: World['xpOffer']): Rule {
  yield* emit({ type: 'xp-offered', offer: xpOffer ?? null })
}

/** A fight's XP is given at once, or joins what is on offer. Nothing waits for an offer to be settled. */
export function* earnXp(earners: readonly Creature[], share: number, fight: string, award: boolean): Rule {
  if (award) {
    for (const { id } of earners) yield* gainXp(id, share)
    return
  }
  const { fights = 0, shares = {} } = (yield* now()).xpOffer ?? {}
  const added = Object.fromEntries(earners.map(({ id }) => [id, (shares[id] ?? 0) + share]))
  yield* setOffer({ fights: fights + 1, latest: fight, shares: { ...shares, ...added } })
}

/** What is on offer to those who are still in the campaign. */
export function offeredXp(table: Table): { earner: Creature; amount: number }[] {
  const { creatures, xpOffer } = table.world
  if (!xpOffer || !usesXp(table)) return []
  return creatures.flatMap((earner) => {
    const amount = xpOffer.shares[earner.id]
    return amount ? [{ earner, amount }] : []
  })
}

function* takeOffer(): Rule<ReturnType<typeof offeredXp>> {
  const offered = offeredXp(yield* context())
  if (offered.length === 0) yield* refuse('no-change', 'No fight’s XP is on offer.')
  yield* setOffer(null)
  return offered
}

function* awardOffered(): Rule {
  yield* title('XP is awarded')
  for (const { earner, amount } of yield* takeOffer()) yield* gainXp(earner.id, amount)
}

const awardXp = command(
  'award-xp',
  {
    amount: z.int().min(1).max(MOST_XP).optional(),
    targets: targets.optional(),
    /** The amount is shared out, and not given to each. */
    split: z.boolean().default(false),
    reason: name.optional(),
    /** It takes the place of what is on offer. */
    instead: z.boolean().default(false),
  },
  function* (args): Rule {
    if (!usesXp(yield* context()))
      yield* refuse('no-setting', 'This campaign does without XP. Choose a track under Rulings.')
    if (args.amount === undefined)
      return yield* args.targets ? refuse('bad-input', 'Say how much XP they gain.') : awardOffered()
    const earners = args.targets ? yield* creatures(args.targets) : party(yield* now())
    if (earners.length === 0) yield* refuse('nobody', 'Nobody is there to gain XP.')
    const share = args.split ? Math.floor(args.amount / earners.length) : args.amount
    const why: Words = args.reason ? `: ${args.reason}` : ''
    yield* title(phrase`${xpText(share)}${earners.length > 1 ? ' each' : ''} for ${namesOf(earners)}${why}`)
    if (args.instead) yield* takeOffer()
    for (const { id } of earners) {
      yield* gainXp(id, share)
      // The recap has counted a fight's own XP already.
      if (!args.instead) yield* tally(id, 'xp', args.reason ?? 'Awarded', share)
    }
  },
)

const waiveXp = command('waive-xp', {}, function* (): Rule {
  yield* secretly(title('The XP on offer is waived'))
  yield* takeOffer()
})

export const xpCommands = [awardXp, waiveXp] as const
