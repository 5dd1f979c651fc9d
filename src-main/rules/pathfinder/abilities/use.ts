/** Using a special ability or a printed spell. */
import { z } from 'zod'
import { name, targets, who } from '../../core/basics/values'
import { listed, nameKey } from '../../core/basics/words'
import { isKnown } from '../../core/engine/audience'
import { say, title, verdict } from '../../core/engine/narrate'
import { context, forbid, now, outsideOdds, refuse } from '../../core/engine/rule'
import { settled } from '../../core/engine/settle'
import type { Rule } from '../../core/engine/steps'
import { take } from '../../core/engine/taken'
import { among, inFull, orElse, phrase } from '../../core/journal/phrase'
import type { World } from '../../core/world/world'
import { creature, creatures, isDown } from '../../creatures/creatures'
import { namesOf } from '../../creatures/names'
import { concerning, endEffect } from '../../effects/effects'
import { endOn } from '../../effects/endings'
import { participants } from '../../encounter/fights'
import type { Result } from '../../resolver/deliver'
import { withResults } from '../../resolver/results'
import { applySpell } from '../../spells/apply-spell'
import { choiceFor, targetsFor } from '../../spells/cast-args'
import { challenge, knownSpell } from '../../spells/known'
import { spellKey } from '../../spells/names'
import type { SpellCast } from '../../spells/spell-cast'
import type { SpellEntry } from '../../spells/spell-entry'
import { takeEntry } from '../../spells/take-entry'
import { runningFight } from '../../time/moment'
import type { Stops } from '../sheet/condition-table'
import { character, type Character } from '../sheet/sheet'
import { cannotAct, stoppedBy } from '../stats/actions'
import { abilitiesOf } from './abilities'
import { isPlayed, type SpecialAbility } from './ability'
import { switchOn } from './constants'
import { inflict } from './inflict'
import { printedCast } from './printed-cast'
import { smite } from './smite'
import { isSpared, spare } from './spared'
import { maySustain, sustain, sustainedBy } from './sustained'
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

/** Its own side, itself included: in a fight, those who are in it. */
function* alliesOf(owner: Character): Rule<string[]> {
  const present = yield* context()
  const { world } = present
  const fight = runningFight(world)
  const near = fight ? participants(world, fight) : world.creatures.filter(({ kind }) => kind === 'pc')
  const side = near.filter(
    (one) => one.kind === owner.kind && one.status === 'active' && !isDown(present, one),
  )
  return yield* take(`allies ${owner.id}`, z.array(z.string()), [
    ...new Set([owner.id, ...side.map(({ id }) => id)]),
  ])
}

function* aim(owner: Character, ability: SpecialAbility, named: string[]): Rule<string[]> {
  const ids = (yield* creatures(named)).map(({ id }) => id)
  if (ids.length === 0 && ability.usually)
    return ability.usually === 'self' ? [owner.id] : yield* alliesOf(owner)
  if (ability.rule?.kind === 'smite' && (ids.length !== 1 || ids[0] === owner.id))
    yield* refuse('bad-input', `${ability.name} needs one target other than ${owner.name}.`)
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
export function hindrances(world: World, owner: Character, { when, spell, rule }: SpecialAbility): string[] {
  if ((when !== 'action' && when !== 'gaze') || rule?.kind === 'end') return []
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
  const { name, rule, sustained } = ability
  if (sustained) return yield* sustain(owner, ability, targets)
  if (rule?.kind === 'smite') return yield* smite(owner, name, rule, targets[0] ?? owner.id)
  if (rule?.kind === 'end') {
    const kept = sustainedBy(yield* now(), owner.id).find(({ data }) => data.of === rule.ability)
    return kept && (yield* concerning(kept, endEffect(kept)))
  }
  if (ability.spell && ability.when !== 'constant') yield* endOn('cast', owner.id)
  const landing = cast && (ability.when === 'constant' ? switchOn(owner, ability, cast) : applySpell(cast))
  const results = landing ? (yield* landing).results : yield* affect(owner, asChosen(planned), targets)
  if (cast && ability.byHand)
    yield* say(`Left to the GM: ${ability.byHand}`, { who: owner.id, tone: 'warn', audience: 'gm' })
  const foes = results.filter(({ target }) => target.kind !== owner.kind)
  if (foes.length === 0) return
  const struck = foes.some(({ fate, taken }) => fate === 'fails' || taken > 0)
  yield* verdict(
    withResults(results.some(({ saving }) => saving) ? '' : ability.name, { results }),
    !struck ? 'plain' : owner.kind === 'npc' ? 'bad' : 'good',
  )
  yield* endOn('attack', owner.id)
}

/** A character's feature that heals or goes by alignment needs the GM's word once, as such a spell would. */
function prohibitionOf({ rule, delivery }: SpecialAbility): SpellEntry['under'] {
  if (rule?.kind === 'smite') return 'alignment'
  const heals = delivery?.outcomes.some(
    (one) => one.kind === 'healing' || (one.kind === 'damage' && one.type === 'positive'),
  )
  return heals ? 'healing' : undefined
}

export function* use(args: UseArgs): Rule {
  const planned = yield* planUse(args)
  const { owner, ability, targets } = planned
  const world = yield* now()
  const others = yield* creatures(targets.filter((id) => id !== owner.id))
  const { name, spell, rule, pool = name } = ability
  const deed =
    rule?.kind === 'end'
      ? `ends ${rule.ability.toLowerCase()}`
      : `${spell ? 'casts' : 'uses'} ${name.toLowerCase()}`
  const few = among(others, (seen) => (seen.length > 3 ? `${seen.length} creatures` : inFull(namesOf(seen))))
  const at = others.length > 0 ? orElse(phrase` on ${few}`, '') : ''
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
  if (ability.sustained) yield* maySustain(owner, ability)
  yield* requireReady(owner, ability, ability.cost)
  const under = owner.kind === 'pc' && prohibitionOf(ability)
  if (under) yield* challenge({ name: ability.cost ? name : pool, verdict: 'ask', under }, false)
  yield* spendUses(owner, ability, ability.cost)
  yield* outsideOdds('', settled(resolve(planned)))
  yield* outsideOdds('', beginRecharge(owner, ability))
}
