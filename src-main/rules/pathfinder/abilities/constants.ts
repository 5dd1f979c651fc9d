/** Constant spell-like abilities are on from the moment that a sheet has them. */
import { nameKey } from '../../core/basics/words'
import { emit, now } from '../../core/engine/rule'
import type { Rule } from '../../core/engine/steps'
import type { World } from '../../core/world/world'
import { effectsOfKind } from '../../effects/effects'
import { sameSheets } from '../../party/changes'
import { deliver, type Delivered } from '../../resolver/deliver'
import { isLasting, type Outcome } from '../../resolver/outcome'
import { knownSpell } from '../../spells/known'
import { deliveryOf, type SpellCast } from '../../spells/spell-cast'
import { levelOf, type Character, type Sheet } from '../sheet/sheet'
import type { SpecialAbility } from './ability'
import { printedCast } from './printed-cast'
import { printedSpells } from './spell-lists'

/** A stat block's numbers hold their bonuses already, so only what no number shows is applied. */
function isUnprinted(one: Outcome): boolean {
  if (one.choice ?? one.on === 'foes') return false
  if (one.kind === 'modifier') return one.stats.includes('miss-chance')
  return one.kind === 'defence' || (one.kind === 'condition' && one.condition !== 'hasted')
}

function constantCast(cast: SpellCast): SpellCast {
  const outcomes = cast.spell.outcomes
    .filter(isUnprinted)
    .map((one) => (isLasting(one) ? { ...one, lasts: undefined } : one))
  return { ...cast, spell: { ...cast.spell, outcomes }, targets: [cast.who], willing: true, seconds: null }
}

/** It takes the place of an earlier effect of the same ability. */
export function* switchOn(owner: Character, { name }: SpecialAbility, cast: SpellCast): Rule<Delivered> {
  const data = { kind: 'constant', of: nameKey(name) } as const
  for (const { id, data: old } of effectsOfKind(yield* now(), owner.id, 'constant'))
    if (old.of === data.of) yield* emit({ type: 'effect-ended', id })
  return yield* deliver(deliveryOf(constantCast(cast)), { data, quiet: true, until: 'constant' })
}

export function* keepConstants(before: World<Sheet>): Rule {
  const world = yield* now<Sheet>()
  if (sameSheets(before, world)) return
  const having = ({ creatures }: World<Sheet>): Character[] =>
    creatures.filter(
      ({ sheet }) => sheet.spellLikeAbilities !== '' && /^constant/im.test(sheet.spellLikeAbilities),
    )
  const printed = new Map(having(before).map(({ id, sheet }) => [id, sheet.spellLikeAbilities]))
  const changed = new Set([...world.creatures.filter(({ id }) => printed.has(id)), ...having(world)])
  for (const owner of changed) {
    if (printed.get(owner.id) === owner.sheet.spellLikeAbilities) continue
    for (const { id } of effectsOfKind(world, owner.id, 'constant')) yield* emit({ type: 'effect-ended', id })
    for (const ability of printedSpells(owner.sheet)) {
      const { when, spell } = ability
      const entry = spell && when === 'constant' && knownSpell(world, spell.name)
      if (!entry || !entry.outcomes.some(isUnprinted)) continue
      const level = spell.casterLevel ?? levelOf(owner)
      yield* switchOn(owner, ability, yield* printedCast(owner, { ...spell, casterLevel: level }, entry))
    }
  }
}
