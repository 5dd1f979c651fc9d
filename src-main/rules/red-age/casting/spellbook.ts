import { z } from 'zod'
import { now, refuse, type Rule } from '../../core/engine/rule'
import { setting } from '../../core/world/rulings'
import { take } from '../../core/engine/taken'
import { count } from '../../core/basics/values'
import { capitalised, sameName } from '../../core/basics/words'
import { spellKey } from '../../spells/names'
import { duration, durationText, rollDuration } from '../../time/duration'
import { power } from '../character/mana'
import { TURN } from '../settings'
import { changeSheet, character, MOST_LISTED, type Character, type Spell } from '../character/sheet'
import { hold } from './landing-record'

/** What a caster remembers about a spell. Whatever a command leaves out is as it was last time. */
export const spellShape = {
  power: power.optional(),
  subtle: z.boolean().optional(),
  castingTime: z
    .union(
      [z.enum(['action', 'reaction']), duration],
      'needs "action", "reaction" or a time such as "10 minutes"',
    )
    .optional(),
  focus: count.optional(),
  hold: hold.optional(),
  lasts: duration.nullable().optional(),
}
export type Given = z.infer<z.ZodObject<typeof spellShape>> & { accessible?: boolean }

export type CastableSpell = Spell & { power: number }

export function knownSpell({ sheet }: Character, spellName: string): Spell | undefined {
  return sheet.spells.find((spell) => sameName(spell.name, spellName))
}

export function describeSpell(caster: Character, spellName: string, given: Given = {}): Spell {
  const known = knownSpell(caster, spellName)
  return {
    name: known?.name ?? spellName,
    power: given.power ?? known?.power ?? null,
    subtle: given.subtle ?? known?.subtle ?? false,
    castingTime: given.castingTime ?? known?.castingTime ?? 'action',
    focus: given.focus ?? known?.focus ?? 0,
    hold: given.hold ?? known?.hold ?? 'none',
    lasts: given.lasts === undefined ? (known?.lasts ?? null) : given.lasts,
    accessible: given.accessible ?? known?.accessible ?? true,
    recency: known?.recency ?? 0,
    ...(known?.aim && { aim: known.aim }),
  }
}

const details = z.object(spellShape)
type Details = z.infer<typeof details>

/** What the command says of a spell, over what its caster remembered of it when the action was first played. */
export function* takeDetails(caster: Character, spellName: string, given: Details): Rule<Details> {
  const { power, subtle, castingTime, focus, hold, lasts } = describeSpell(caster, spellName)
  const present = { ...(power !== null && { power }), subtle, castingTime, focus, hold, lasts }
  const remembered = yield* take(`last cast ${caster.id} ${spellKey(spellName)}`, details, present)
  const said = Object.entries(given).filter(([key, value]) => key in spellShape && value !== undefined)
  return { ...remembered, ...Object.fromEntries(said) }
}

/** A spell with no name is called by its Power. */
export function* spellToCast(
  caster: Character,
  spellName: string | undefined,
  given: Given,
): Rule<CastableSpell> {
  const spell = describeSpell(caster, spellName ?? `a Power ${given.power} spell`, given)
  if (spell.power === null) return yield* refuse('no-power', `Give the Power of ${spellName ?? 'the spell'}.`)
  return { ...spell, power: spell.power }
}

export function* learn(ref: string, spell: Spell): Rule {
  const caster = yield* character(ref)
  const { spells } = caster.sheet
  const known = knownSpell(caster, spell.name)
  if (!known && spells.length >= MOST_LISTED)
    yield* refuse('too-many', `${caster.name} can list at most ${MOST_LISTED} spells. Forget one first.`)
  yield* changeSheet(ref, {
    spells: known ? spells.map((one) => (one === known ? spell : one)) : [...spells, spell],
  })
}

export function* remember(caster: Character, spell: Spell): Rule {
  yield* learn(caster.id, {
    ...spell,
    recency: 1 + Math.max(0, ...caster.sheet.spells.map(({ recency }) => recency)),
  })
}

/** An action takes a turn, and a reaction no time at all. */
export function* castingSeconds(caster: Character, { castingTime }: Spell): Rule<number> {
  if (castingTime === 'reaction') return 0
  return castingTime === 'action' ? setting(yield* now(), TURN) : yield* rollDuration(castingTime, caster.id)
}

function spanText(span: string | number): string {
  return typeof span === 'number' ? durationText(span) : span
}

export function spellSummary(spell: Spell): string {
  return [
    spell.power === null ? 'Power not set' : `Power ${spell.power}`,
    spell.castingTime !== 'action' &&
      (spell.castingTime === 'reaction' ? 'reaction' : `takes ${spanText(spell.castingTime)}`),
    spell.focus > 0 && `${spell.focus} Focus`,
    spell.subtle && 'Subtle',
    spell.hold !== 'none' && capitalised(spell.hold),
    spell.lasts !== null && spanText(spell.lasts),
    !spell.accessible && 'not accessible',
  ]
    .filter(Boolean)
    .join(' · ')
}
