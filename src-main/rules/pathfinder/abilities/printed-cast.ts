/** A printed spell, with the numbers that it is cast at. */
import { energyType } from '../../core/basics/damage-types'
import type { Part } from '../../core/basics/values'
import { context } from '../../core/engine/rule'
import type { Rule } from '../../core/engine/steps'
import type { World } from '../../core/world/world'
import { flatDc } from '../../resolver/delivery'
import type { SpellCast } from '../../spells/spell-cast'
import type { SpellEntry } from '../../spells/spell-entry'
import { featBonuses } from '../sheet/features'
import type { Character } from '../sheet/sheet'
import { shortName } from '../sheet/stat-names'
import { modifierOf } from '../stats/abilities'
import type { PrintedSpell } from './ability'

function dcOf(
  world: World,
  owner: Character,
  { dc, baseDc, level, metamagic }: PrintedSpell,
  entry: SpellEntry,
): Part[] {
  const raised = metamagic.length > 0 && !metamagic.includes('heightened')
  const spell = { label: 'spell level', amount: (raised ? undefined : level) ?? entry.level }
  if (dc !== undefined) return flatDc(dc, 'printed')
  if (typeof baseDc === 'number') return [...flatDc(baseDc, 'as its other spells'), spell]
  return [
    ...flatDc(10),
    { label: shortName(baseDc), amount: modifierOf(world, owner, baseDc) },
    spell,
    ...(level === undefined ? [] : featBonuses(owner, 'spell dc', entry.school)),
  ]
}

function withEnergy(entry: SpellEntry, energy: PrintedSpell['energy']): SpellEntry {
  if (!energy) return entry
  const isEnergy = (word?: string): boolean => energyType.safeParse(word).success
  return {
    ...entry,
    descriptors: entry.descriptors.map((word) => (isEnergy(word) ? energy : word)),
    outcomes: entry.outcomes.map((one) =>
      one.kind === 'damage' && isEnergy(one.type) ? { ...one, type: energy } : one,
    ),
  }
}

/** It is aimed at nobody yet. With no caster level printed, that is its owner's Hit Dice. */
export function* printedCast(owner: Character, spell: PrintedSpell, entry: SpellEntry): Rule<SpellCast> {
  const { world, rules } = yield* context()
  const level = spell.casterLevel ?? (yield* rules.game.hitDice(owner.id))
  const has = (feat: string): boolean => spell.metamagic.includes(feat)
  const countsAs = [...(entry.countsAs ?? []), ...(spell.level === undefined ? ['spell-like'] : [])]
  return {
    spell: { ...withEnergy(entry, spell.energy), countsAs },
    who: owner.id,
    targets: [],
    scale: { level, power: spell.level ?? entry.level },
    dc: dcOf(world, owner, spell, entry),
    ...(has('extended') && entry.duration !== 'instant' && { stretch: 2 }),
    ...(has('empowered') && { empowered: true }),
    ...(has('maximized') && { maximized: true }),
  }
}
