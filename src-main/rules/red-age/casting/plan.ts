import { z } from 'zod'
import { forbid, now, refuse, type Rule } from '../../core/engine/rule'
import { setting } from '../../core/world/rulings'
import { count, name, type Part } from '../../core/basics/values'
import { effectsOfKind } from '../../effects/effects'
import { need } from '../../creatures/fields'
import { helper, planAid, type Aid } from './channel'
import { advantage } from '../character/checks'
import { mustBeAbleToCast } from '../character/conditions'
import { hasFocusPool, manaCost, pool } from '../character/mana'
import { additionalInstruments, type Participant, type Limits } from './overcasting'
import { countInstruments, instrumentOf, instrumentText, occasional } from '../panoply/instruments'
import { EXCESS_PANOPLY, SHORT_OF_MANA } from '../settings'
import {
  character,
  instrumentType,
  type Character,
  type Instrument,
  type InstrumentType,
} from '../character/sheet'
import type { CastableSpell } from './spellbook'

const MOST_HELPERS = 20

/** What a caster brings to one spell, whatever it is used for. */
export const castOptions = z.object({
  shortOfMana: z.enum(['overdraw', 'overcast']).optional(),
  focusShort: count.optional(),
  /** Instruments for this spell only. */
  using: z.array(occasional).max(4).default([]),
  /** Types that are not to hand. */
  without: z.array(instrumentType).max(16).default([]),
  /** A Talisman to consume as a Sacrament. */
  sacrifice: name.optional(),
  helpers: z.array(helper).max(MOST_HELPERS).default([]),
  brunt: z.enum(['shared', 'pushed', 'shouldered']).default('shared'),
  /** On the Overcasting roll. */
  advantage,
})
type CastOptions = z.infer<typeof castOptions>

/** One use of magic, costed and ready to roll. */
export interface Casting {
  caster: Character
  /** The spell, then any woven into it. */
  spells: [CastableSpell, ...CastableSpell[]]
  options: CastOptions
  cost: number
  cantrips: number
  refreshes: boolean
  /** The caster's own share: from the pool, and overdrawn. */
  pays: number
  overdrawn: number
  overdrawBonus: Part[]
  focus: number
  aids: Aid[]
  consumed: Instrument[]
  limits: Limits
  leader: Participant
  followers: Participant[]
}

function sumBy<Item>(items: readonly Item[], amount: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + amount(item), 0)
}

function* muster(
  caster: Character,
  { using, without, sacrifice, helpers }: CastOptions,
): Rule<{ instruments: number; consumed: Instrument[] }> {
  const talisman = sacrifice ? yield* instrumentOf(caster, sacrifice) : undefined
  if (talisman && talisman.type !== 'Talisman')
    yield* refuse('not-a-talisman', `${instrumentText(talisman)} is not a Talisman.`)
  const offered =
    !talisman &&
    using.includes('Sacrament') &&
    caster.sheet.instruments.find(({ type }) => type === 'Sacrament')
  const added: InstrumentType[] = [...using]
  if (helpers.length > 0) added.push('Assistance')
  if (talisman) added.push('Talisman', 'Sacrament')
  return {
    instruments: countInstruments(caster, added, without),
    consumed: [talisman, offered].flatMap((one) => one || []),
  }
}

function shareBrunt(
  caster: Character,
  aids: Aid[],
  { brunt, advantage }: CastOptions,
): Pick<Casting, 'leader' | 'followers'> {
  const shift = ({ shielded }: Aid): number =>
    ({ shared: 0, pushed: -1, shouldered: Number(shielded) })[brunt]
  const own = brunt === 'pushed' ? Math.min(1, aids.length) : -sumBy(aids, shift)
  return {
    leader: { who: caster.id, prior: caster.sheet.overcasts, advantage: advantage + own },
    followers: aids.map((aid) => ({
      who: aid.helper.id,
      prior: aid.helper.sheet.overcasts,
      advantage: shift(aid),
    })),
  }
}

/** Works out costs and shortfalls. It changes nothing but the numbers it has to ask for. */
export function* planCast(who: string, spells: Casting['spells'], given: CastOptions): Rule<Casting> {
  const power = Math.max(...spells.map((spell) => spell.power))
  const focus = sumBy(spells, (spell) => spell.focus)
  yield* need(who, 'casterLevel', Math.max(1, 2 * power - 1))
  const prof = yield* need(who, 'prof', 1)
  yield* need(who, 'instrumentsInUse', prof)
  const pooled = hasFocusPool(yield* now())
  if (pooled && focus > 0) yield* need(who, 'maxFocus', focus)
  const aids: Aid[] = []
  for (const one of given.helpers) aids.push(yield* planAid(one, spells[0].name))
  const caster = yield* character(who)
  const world = yield* now()
  const cost = sumBy(spells, (spell) => manaCost(world, spell.power))
  const cantrips = spells.filter((spell) => spell.power === 0).length
  const refreshes = cantrips > caster.sheet.cantripMana
  const owed = Math.max(0, cost - sumBy(aids, ({ delivers }) => delivers)) + Number(refreshes)
  const pays = Math.min(owed, pool(world, caster, 'mana'))
  const way = given.shortOfMana ?? (setting(world, SHORT_OF_MANA) === 'overcast' ? 'overcast' : 'overdraw')
  // Mana for a cantrip refresh can only be overdrawn.
  const manaShort = way === 'overcast' ? Math.max(0, owed - Number(refreshes) - pays) : 0
  const ownFocus = pooled ? Math.max(0, focus - sumBy(aids, (aid) => aid.focus)) : 0
  const focusShort = given.focusShort ?? Math.max(0, ownFocus - pool(world, caster, 'focus'))
  const { instruments, consumed } = yield* muster(caster, given)
  const limits = { power, prof, instruments, focusShort, manaShort }
  const excess = setting(world, EXCESS_PANOPLY) === 'bonus' ? additionalInstruments(limits) : 0
  return {
    caster,
    spells,
    options: given,
    cost,
    cantrips,
    refreshes,
    pays,
    overdrawn: owed - pays - manaShort,
    overdrawBonus: excess > 0 ? [{ label: 'excess Panoply', amount: excess }] : [],
    focus: ownFocus,
    aids,
    consumed,
    limits,
    ...shareBrunt(caster, aids, given),
  }
}

/** Everything that the rules hold against a casting. */
export function* checkCast({
  caster,
  spells,
  options,
  cost,
  overdrawn,
  refreshes,
  aids,
  consumed,
}: Casting): Rule {
  const everyone = [caster, ...aids.map((aid) => aid.helper)]
  if (new Set(everyone.map(({ id }) => id)).size < everyone.length)
    yield* refuse('bad-input', 'Nobody can take part in one spell twice.')
  yield* mustBeAbleToCast(
    caster,
    spells.every(({ subtle }) => subtle),
  )
  for (const spell of spells)
    if (!spell.accessible)
      yield* forbid('not-accessible', `${spell.name} is not accessible to ${caster.name}.`)
  for (const aid of aids) yield* mustBeAbleToCast(aid.helper)
  for (const { id, name } of everyone) {
    const unfinished = effectsOfKind(yield* now(), id, 'long-casting')[0]
    if (unfinished)
      yield* forbid('busy', `${name} is busy with a long casting. Wait for it, or end “${unfinished.label}”.`)
  }
  if (aids.length > 0 && spells[0].castingTime === 'reaction')
    yield* forbid(
      'too-quick',
      'A reaction is too quick to help with, unless the helper has readied an action.',
    )
  if (sumBy(aids, ({ delivers }) => delivers) > cost)
    yield* forbid('too-much', `The spell takes only ${cost} Mana, and channelled Mana cannot be kept.`)
  for (const one of consumed)
    if (!one.attuned) yield* forbid('not-attuned', `${caster.name} is not attuned to ${instrumentText(one)}.`)
  if (
    options.shortOfMana === 'overdraw' &&
    overdrawn > Number(refreshes) &&
    setting(yield* now(), SHORT_OF_MANA) === 'overcast'
  )
    yield* forbid('always-overcast', 'In this campaign missing Mana is always overcast.')
}
