/** Using a special ability or a printed spell. */
import { z } from 'zod'
import { name, targets, who } from '../../core/basics/values'
import { listed, nameKey } from '../../core/basics/words'
import { isKnown } from '../../core/engine/audience'
import { say, title, verdict } from '../../core/engine/narrate'
import { forbid, now, outsideOdds, refuse } from '../../core/engine/rule'
import { settled } from '../../core/engine/settle'
import type { Rule } from '../../core/engine/steps'
import { inFull, orElse, phrase } from '../../core/journal/phrase'
import type { World } from '../../core/world/world'
import { creature, creatures } from '../../creatures/creatures'
import { namesOf } from '../../creatures/names'
import { endOn } from '../../effects/endings'
import type { Result } from '../../resolver/deliver'
import { withEscapes } from '../../resolver/escapes'
import { applySpell } from '../../spells/apply-spell'
import { choiceFor, targetsFor } from '../../spells/cast-args'
import { knownSpell } from '../../spells/known'
import { spellKey } from '../../spells/names'
import type { SpellCast } from '../../spells/spell-cast'
import { takeEntry } from '../../spells/take-entry'
import type { Stops } from '../sheet/condition-table'
import { character, type Character } from '../sheet/sheet'
import { cannotAct, stoppedBy } from '../stats/actions'
import { abilitiesOf } from './abilities'
import { isPlayed, type SpecialAbility } from './ability'
import { switchOn } from './constants'
import { inflict } from './inflict'
import { printedCast } from './printed-cast'
import { isSpared, spare } from './spared'
import { beginRecharge, requireReady, spendUses, usesLeft } from './uses'

export const useArgs = z.object({
  who,
  /** A special ability or a printed spell, by name. */
  what: name,
  targets: targets.default([]),
  choice: name.optional(),
})
export type UseArgs = z.infer<typeof useArgs>

export interface PlannedUse {
  owner: Character
  ability: SpecialAbility
  /** In the order named. */
  targets: string[]
  choice?: string
  /** For a spell that the catalogue or the campaign knows. */
  cast?: SpellCast
}

/** Of a spell that is printed twice, the one that has a use left. */
export function* abilityNamed(owner: Character, what: string): Rule<SpecialAbility> {
  const world = yield* now()
  const all = abilitiesOf(world, owner)
  const key = nameKey(what)
  const exact = all.filter(
    ({ name, spell }) => nameKey(name) === key || (spell && spellKey(spell.name) === spellKey(what)),
  )
  const found = exact.length > 0 ? exact : all.filter(({ name }) => nameKey(name).includes(key))
  const names = (some: readonly SpecialAbility[]): string => listed(some.map(({ name }) => name))
  const ranked = found.toSorted((a, b) => Number(nameKey(b.name) === key) - Number(nameKey(a.name) === key))
  const [first] = ranked
  if (!first) {
    const others = all.length > 0 ? `, only ${names(all)}` : ''
    return yield* refuse('no-ability', `${owner.name} has no ability “${what}”${others}.`)
  }
  if (exact.length === 0 && found.length > 1) yield* refuse('ambiguous', `“${what}” fits ${names(found)}.`)
  const alike = ranked.filter(({ spell }) => String(spell?.metamagic) === String(first.spell?.metamagic))
  return alike.find((one) => usesLeft(world, owner.id, one) !== 0) ?? first
}

function* aim(owner: Character, ability: SpecialAbility, named: string[]): Rule<string[]> {
  const ids = (yield* creatures(named)).map(({ id }) => id)
  if (ability.targets === 'one' && ids.length > 1)
    yield* forbid('too-many', `${ability.name} reaches 1 creature, not ${ids.length}.`)
  if (ability.targets !== 'self') return ids
  if (ids.some((id) => id !== owner.id))
    yield* forbid('fixed-target', `${ability.name} works only on ${owner.name}.`)
  return ids.length > 0 ? ids : [owner.id]
}

export function* planUse(args: UseArgs): Rule<PlannedUse> {
  const owner = yield* character(args.who)
  const ability = yield* abilityNamed(owner, args.what)
  const { name, spell, delivery } = ability
  const entry = spell && (yield* takeEntry({ spell: spell.name }))
  if (!entry) {
    const choice = yield* choiceFor({ name, outcomes: delivery?.outcomes ?? [] }, owner.id, args.choice)
    return { owner, ability, choice, targets: yield* aim(owner, ability, args.targets) }
  }
  const unaimed = yield* printedCast(owner, spell, entry)
  const named = ability.targets ? yield* aim(owner, ability, args.targets) : args.targets
  const targets = yield* targetsFor(entry, owner.id, unaimed.scale, named)
  const choice = yield* choiceFor(entry, owner.id, args.choice)
  return { owner, ability, targets, choice, cast: { ...unaimed, targets, ...(choice && { choice }) } }
}

/** The ability with only the chosen part of its outcomes. */
export function asChosen({ ability, choice }: Pick<PlannedUse, 'ability' | 'choice'>): SpecialAbility {
  const { delivery } = ability
  const outcomes = delivery?.outcomes.filter((one) => (one.choice ?? choice) === choice)
  return delivery && outcomes ? { ...ability, delivery: { ...delivery, outcomes } } : ability
}

/** Why its owner cannot use it now. What a creature only has, or does as it dies, needs no action. */
export function hindrances(world: World, owner: Character, { when, spell }: SpecialAbility): string[] {
  if (when !== 'action' && when !== 'gaze') return []
  const entry = spell?.level === undefined ? undefined : knownSpell(world, spell.name)
  const lacks = (feat: string): boolean => !spell?.metamagic.some((one) => one.startsWith(feat))
  const stops: Stops[] = [
    spell ? 'casting' : 'attacking',
    ...(entry?.verbal && lacks('silent') ? (['verbal'] as const) : []),
    ...(entry?.somatic && lacks('still') ? (['somatic'] as const) : []),
  ]
  return [
    ...new Set([...cannotAct(world, owner), ...stops.flatMap((what) => stoppedBy(world, owner.id, what))]),
  ]
}

/** It lands on those who are not safe from it. */
export function* affect(owner: Character, ability: SpecialAbility, named: string[]): Rule<Result[]> {
  const world = yield* now()
  const targets = named.filter((id) => !isSpared(world, id, owner.id, ability))
  for (const id of named.filter((one) => !targets.includes(one)))
    yield* say(`${(yield* creature(id)).name} is unaffected: safe from it for now`, { who: id })
  if (!isPlayed(ability) || named.length === 0)
    yield* say(`Yours to apply: ${ability.text}`, { who: owner.id, tone: 'warn', audience: 'gm' })
  const results = yield* inflict(ability, owner.id, targets)
  yield* spare(owner, ability, results)
  return results
}

function* resolve(planned: PlannedUse): Rule {
  const { owner, ability, targets, cast } = planned
  const landing = cast && (ability.when === 'constant' ? switchOn(owner, ability, cast) : applySpell(cast))
  const results = landing ? (yield* landing).results : yield* affect(owner, asChosen(planned), targets)
  if (cast && ability.byHand)
    yield* say(`Left to the GM: ${ability.byHand}`, { who: owner.id, tone: 'warn', audience: 'gm' })
  const foes = results.filter(({ target }) => target.kind !== owner.kind)
  if (foes.length === 0) return
  const struck = foes.some(({ fate, taken }) => fate === 'fails' || taken > 0)
  yield* verdict(
    withEscapes(ability.name, { results }),
    !struck ? 'plain' : owner.kind === 'npc' ? 'bad' : 'good',
  )
  yield* endOn('attack', owner.id)
}

export function* use(args: UseArgs): Rule {
  const planned = yield* planUse(args)
  const { owner, ability, targets } = planned
  const world = yield* now()
  const others = yield* creatures(targets.filter((id) => id !== owner.id))
  const deed = `${ability.spell ? 'casts' : 'uses'} ${ability.name.toLowerCase()}`
  const at = others.length > 0 ? orElse(phrase` on ${namesOf(others)}`, '') : ''
  const heading = phrase`${owner} ${deed}${at}`
  // A character's wounds are plain to see, whoever dealt them.
  const struck = others.filter((one) => one.kind === 'pc' && isKnown(world, one))
  const felt = struck.length > 0 && (planned.cast ?? isPlayed(ability)) && !isKnown(world, owner)
  const unseen = `Something strikes ${inFull(namesOf(struck))}`
  yield* title(felt ? orElse(heading, unseen) : heading, felt ? null : owner.id)
  const reasons = hindrances(world, owner, ability)
  if (reasons.length > 0)
    yield* forbid(
      'cannot-act',
      `${owner.name} cannot use ${ability.name.toLowerCase()}: ${listed(reasons).toLowerCase()}.`,
    )
  yield* requireReady(owner, ability)
  yield* spendUses(owner, ability)
  yield* outsideOdds('', settled(resolve(planned)))
  yield* outsideOdds('', beginRecharge(owner, ability))
}
