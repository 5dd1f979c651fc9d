/** A target's rolls against a spell. Play and the odds both go through here. */
import type { Rule } from '../core/engine/rule'
import type { Part } from '../core/basics/values'
import type { BaseGame } from './base-game'
import { scaled } from './formula'
import type { Outcome, SpellSave } from './outcome'
import { onSaveOf } from './outcome-text'
import type { Reach } from './reach'
import type { SpellCast } from './spell-cast'

/** How far the spell got. `fails-first` is a failed save and then a second one made. */
export const FATES = ['missed', 'resisted', 'saves', 'fails-first', 'fails'] as const
export type Fate = (typeof FATES)[number]

export interface Struck {
  fate: Fate
  critical: boolean
}

export function dcOf({ spell, scale, dc }: SpellCast): Part[] {
  return spell.dc === undefined ? dc : [{ label: 'the spell’s', amount: scaled(spell.dc, scale).bonus }]
}

export function saveAtCasting({ spell }: SpellCast): SpellSave | undefined {
  return spell.harmless || spell.onSave === 'later' || spell.onSave === 'disbelief' ? undefined : spell.save
}

function* saveAgainst(game: BaseGame, cast: SpellCast, { target, outcomes }: Reach): Rule<Fate> {
  if (cast.shielded?.includes(target.id)) return 'saves'
  if (outcomes.length > 0 && outcomes.every(({ onSave }) => onSave === 'nothing')) return 'fails'
  const damaging =
    outcomes.length === 0 ? cast.spell.onSave === 'half' : outcomes.some(({ kind }) => kind === 'damage')
  const first = saveAtCasting(cast)
  if (first && (yield* game.save(target.id, first, dcOf(cast), damaging))) return 'saves'
  const second = outcomes.find(({ secondSave }) => secondSave)?.secondSave
  return second && (yield* game.save(target.id, second, dcOf(cast), damaging)) ? 'fails-first' : 'fails'
}

/** A touch attack, spell resistance, the save. Resistance is tried once, however many rays hit. */
export function* defend(game: BaseGame, cast: SpellCast, reach: Reach, pastResistance = false): Rule<Struck> {
  const { spell, who } = cast
  const { id } = reach.target
  if (reach.willing) return { fate: 'fails', critical: false }
  const touch = spell.attack && game.touch && id !== who ? yield* game.touch(cast, id) : 'hit'
  if (touch === 'miss') return { fate: 'missed', critical: false }
  if (spell.resistance && !pastResistance && id !== who && game.resisted && (yield* game.resisted(cast, id)))
    return { fate: 'resisted', critical: false }
  return { fate: yield* saveAgainst(game, cast, reach), critical: touch === 'critical' }
}

/** How much of an outcome a target gets: none, half or all. */
export function shareOf({ spell }: SpellCast, one: Outcome, fate: Fate): number {
  if (fate === 'missed' || fate === 'resisted' || (one.secondSave && fate === 'saves')) return 0
  const saved = fate === (one.secondSave ? 'fails-first' : 'saves')
  const onSave = onSaveOf(spell, one)
  if (onSave === 'only') return Number(saved)
  return saved ? { negates: 0, half: 0.5, nothing: 1 }[onSave] : 1
}

/** Each ray is an attack and a blow of its own. Missiles that cannot miss land together. */
export function volleysOf({ spell }: SpellCast, { shots }: Reach): { volleys: number; each: number } {
  return spell.attack ? { volleys: shots, each: 1 } : { volleys: 1, each: shots }
}

/** How many times over an outcome's dice are rolled. */
export function timesOf(cast: SpellCast, reach: Reach, { kind }: Outcome, critical: boolean): number {
  return kind === 'damage' ? volleysOf(cast, reach).each * (critical ? 2 : 1) : 1
}
