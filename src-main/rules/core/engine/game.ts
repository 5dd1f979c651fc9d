import { z } from 'zod'
import type { Alterations } from '../basics/alterations'
import type { Amount } from '../basics/amount'
import type { Piece } from '../basics/damage-types'
import type { Tags } from '../basics/tags'
import type { Part } from '../basics/values'
import type { Defence } from '../world/defence'
import type { ConditionId } from '../world/vocabulary'
import type { Creature, Effect, Modifier, World } from '../world/world'
import type { Rule } from './steps'

/** A defence as a creature has it now. */
export interface HeldDefence extends Defence {
  /** The effect that grants it, or that keeps its count. */
  effect?: Effect
  /** The points that it can still stop, if they are limited. */
  left?: number
}

/** What is left of a blow after the creature's defences. */
export interface Harm {
  amount: number
  pieces: readonly (Piece & { tags: Tags })[]
}

export interface SaveAbout {
  tags: Tags
  /** False for a save against something that deals no damage. */
  damaging: boolean
  /** Red Age's +A, or +D if negative. */
  advantage?: number
}

export interface AbilityLoss {
  ability: 'str' | 'dex' | 'con' | 'int' | 'wis' | 'cha'
  how: 'damage' | 'drain'
  points: number
}

/** What a spell rolls to reach its target: against touch AC, the whole AC, or CMD. */
export const attackKind = z.enum([
  'touch',
  'ray',
  'melee',
  'ranged',
  'grapple',
  'trip',
  'bull-rush',
  'disarm',
])

export interface AttackAim {
  attack: z.infer<typeof attackKind>
  /** In place of the attacker's own bonus. */
  bonus?: number
  /** In place of Str or Dex, or on top of `bonus`. */
  ability?: 'int' | 'wis' | 'cha' | 'best mental'
  more: Part[]
  /** A maneuver's d20, where one is rolled for all its targets. */
  natural?: number
}

export const SIZE_NAMES = [
  'Fine',
  'Diminutive',
  'Tiny',
  'Small',
  'Medium',
  'Large',
  'Huge',
  'Gargantuan',
  'Colossal',
] as const

/** A form of one size, or growth by some steps, with what that adds to the body. */
export interface SizeChange extends Partial<Record<'steps' | 'str' | 'dex' | 'con' | 'natural', number>> {
  to?: (typeof SIZE_NAMES)[number]
}

/** What the resolver asks of the game that it runs in. A game without touch attacks, say, leaves them out. */
export interface Game<Sheet = object> {
  /** Whether it is passed. */
  save(who: string, stat: string, dc: Part[], about: SaveAbout): Rule<boolean>
  hurt(who: string, harm: Harm): Rule<unknown>
  heal(who: string, amount: number, magical: boolean): Rule
  hitDice(who: string): Rule<number>
  /** From its type, its sheet and its conditions. The resolver adds those that effects grant. */
  defences?(world: World, creature: Creature<Sheet>): readonly HeldDefence[]
  /** In lower case, or blank if it is not known. */
  creatureType?(creature: Creature<Sheet>): string
  /** Its type, subtypes, alignment and size, in single words. */
  traits?(creature: Creature<Sheet>): Tags
  /** Asks the GM for what these traits turn on, if the sheet does not say. */
  needTraits?(who: string, wanted: Tags): Rule
  /** Its weapons by name, with what each counts as. */
  weapons?(world: World<Sheet>, creature: Creature<Sheet>): { name: string; tags: Tags }[]
  /** Whether it breaks free, by strength or by a maneuver as the spell says, or else by skill. */
  escapes?(who: string, by: 'strength' | 'maneuver', dc: Part[]): Rule<boolean>
  touch?(who: string, target: string, aim: AttackAim, tags: Tags): Rule<'miss' | 'hit' | 'critical'>
  /** Whether spell resistance stops it. */
  resisted?(who: string, target: string, casterLevel: number, tags: Tags): Rule<boolean>
  loseAbilities?(who: string, losses: readonly AbilityLoss[]): Rule
  /** `points` may be infinite. */
  restoreAbilities?(who: string, losses: readonly AbilityLoss[]): Rule
  /** Its first save has been failed already. */
  afflict?(who: string, affliction: string, dc: number, source: string | null, how: Alterations): Rule
  resized?(creature: Creature<Sheet>, change: SizeChange): Pick<Effect, 'modifiers' | 'weapons'>
  bleed?(who: string, of: 'hp' | AbilityLoss['ability'], amount: Amount): Rule
  /** For the condition `dead`. Left out, that is a condition like any other. */
  kill?(who: string, cause: string): Rule
  /** Left out, it is whether that much could drop a player's character. */
  couldKill?(world: World<Sheet>, who: string, damage: number): boolean
  /** The numbers of a condition that stands for nothing else, so that they can be halved. */
  bonusesOf?(condition: ConditionId): readonly Modifier[] | undefined
}
