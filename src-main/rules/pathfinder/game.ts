/** What Pathfinder answers when the resolver asks. */
import { attacksOf } from '../attacks/routines'
import { d } from '../core/basics/dice'
import type { Tags } from '../core/basics/tags'
import { sum } from '../core/basics/values'
import type { Game } from '../core/engine/game'
import { now, type Rule } from '../core/engine/rule'
import { findCreatures } from '../creatures/creatures'
import { need } from '../creatures/fields'
import { parseHitDice } from '../dice/hit-dice'
import { roll } from '../dice/roll'
import { escapes, spellAttack } from './attacks/spell-attack'
import { weaponTags } from './attacks/weapon-tags'
import { loseAbilities, restoreAbilities } from './health/ability-loss'
import { afflictBySpell } from './health/afflictions'
import { beginBleed } from './health/bleed'
import { heal, hurt } from './health/damage'
import { couldKill, offerDeath } from './health/dying'
import { CONDITIONS } from './sheet/condition-table'
import { featBonuses } from './sheet/features'
import { character, type Sheet } from './sheet/sheet'
import { d20 } from './stats/checks'
import { needTraits, traits } from './stats/creature-traits'
import { ownDefences } from './stats/defences'
import { savingThrow } from './stats/saves'
import { resized } from './stats/size-change'
import { total } from './stats/totals'

function* hitDice(who: string): Rule<number> {
  const written = parseHitDice((yield* character(who)).sheet.hitDice)
  return written ? written.dice.reduce((all, { count }) => all + count, 0) : yield* need(who, 'level', 1)
}

function* resisted(who: string, at: string, casterLevel: number, tags: Tags): Rule<boolean> {
  const target = yield* character(at)
  const dc = total(yield* now(), target, 'sr', tags) ?? []
  if (sum(dc) <= 0) return false
  // A wall or a cloud outlasts a caster who is removed.
  const [caster] = findCreatures(yield* now<Sheet>(), who)
  const { passed } = yield* roll({
    who: caster ? who : at,
    ...(caster ? d20(yield* now(), who) : { dice: d(20) }),
    purpose: 'spell resistance',
    label: `Caster level check for ${target.name}`,
    parts: [
      { label: 'caster level', amount: casterLevel },
      ...(caster ? featBonuses(caster, 'spell resistance') : []),
    ],
    dc,
    against: 'SR',
    audience: target.kind === 'npc' || target.hidden ? 'gm' : undefined,
  })
  return !passed
}

export const game: Game<Sheet> = {
  save: savingThrow,
  hurt,
  heal,
  hitDice,
  defences: ownDefences,
  creatureType: ({ sheet }) => sheet.creatureType.toLowerCase(),
  traits,
  needTraits,
  resized,
  weapons: (world, subject) =>
    attacksOf(subject).attacks.map((one) => ({ name: one.name, tags: weaponTags(world, subject, one) })),
  escapes,
  touch: spellAttack,
  resisted,
  loseAbilities,
  restoreAbilities,
  afflict: afflictBySpell,
  bleed: beginBleed,
  *kill(who, cause): Rule {
    yield* offerDeath(yield* character(who), cause)
  },
  couldKill,
  bonusesOf: (id) => (id === 'hasted' || id === 'concealed' ? CONDITIONS[id].modifiers : undefined),
}
