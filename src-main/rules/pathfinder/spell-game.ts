/** What Pathfinder answers when a spell asks. */
import { now, type Rule } from '../core/engine/rule'
import { sum } from '../core/basics/values'
import { parseHitDice } from '../dice/hit-dice'
import { damageType } from '../core/world/damage-types'
import { need } from '../creatures/fields'
import type { BaseGame } from '../spells/base-game'
import type { Outcome } from '../spells/outcome'
import type { SpellCast } from '../spells/spell-cast'
import { BODY } from './stats/abilities'
import { loseAbility } from './health/ability-loss'
import { touchAttack } from './attacks/attack-roll'
import { check } from './stats/checks'
import { conditionId, CONDITIONS } from './sheet/condition-table'
import { afterDefences } from './health/damage'
import { offerDeath } from './health/dying'
import { immunityTo } from './stats/immunities'
import { passesSave } from './stats/saves'
import { character, type Character } from './sheet/sheet'
import { total } from './stats/totals'

/** An energy's descriptor is left out: immunity to fire stops a spell's fire damage, not all of the spell. */
function marksOf({ spell }: SpellCast): string[] {
  const descriptors = spell.descriptors
    .filter((word) => !damageType.options.some((type) => type === word))
    .flatMap((word) => [word, `${word} effects`])
  const kinds = [spell.school, spell.subschool ?? [], spell.countsAs ?? []].flat()
  return [...descriptors, ...kinds, ...(spell.resistance ? ['magic'] : [])]
}

function marksOfOutcome(one: Outcome): readonly string[] {
  if (one.kind === 'damage') return one.type ? [one.type] : []
  if (one.kind === 'ability-damage')
    return ['ability damage', ...(BODY.some((id) => id === one.ability) ? ['physical ability damage'] : [])]
  const id = one.kind === 'condition' && conditionId.safeParse(one.condition).data
  return (id && CONDITIONS[id].immunities) || []
}

function* hitDice(who: string): Rule<number> {
  const written = parseHitDice((yield* character(who)).sheet.hitDice)
  return written ? written.dice.reduce((all, { count }) => all + count, 0) : yield* need(who, 'level', 1)
}

function* resisted({ who, scale }: SpellCast, at: string): Rule<boolean> {
  const target = yield* character(at)
  const dc = total(yield* now(), target, 'sr') ?? []
  if (sum(dc) <= 0) return false
  const { passed } = yield* check(who, {
    purpose: 'spell resistance',
    label: `Caster level check for ${target.name}`,
    parts: [{ label: 'caster level', amount: scale.level }],
    dc,
    against: 'SR',
    audience: target.kind === 'npc' || target.hidden ? 'gm' : undefined,
  })
  return !passed
}

export const spellGame: BaseGame<Character> = {
  save: (who, save, dc, damaging) => passesSave(who, save, dc, { damaging }),
  hitDice,
  creatureType: ({ sheet }) => sheet.creatureType.toLowerCase(),
  immunity: (subject, cast, outcome) =>
    immunityTo(subject, outcome ? marksOfOutcome(outcome) : marksOf(cast)),
  touch: ({ who, spell }, at) => touchAttack(who, at, spell.attack === 'ray' ? 'ranged' : 'melee'),
  resisted,
  damageTaken: (world, subject, blow) => afterDefences(world, subject, blow).amount,
  damageAbility: (who, { ability }, points) => loseAbility(who, [ability], 'damage', points),
  *kill(who, cause): Rule {
    yield* offerDeath(yield* character(who), cause)
  },
  bonusesOf: (id) => (id === 'hasted' || id === 'concealed' ? CONDITIONS[id].modifiers : undefined),
}
