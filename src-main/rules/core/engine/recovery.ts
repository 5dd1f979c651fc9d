import type { Creature, World } from '../world/world'
import type { Rule } from './steps'

/** One thing that keeps a character from being fit. */
export interface Ailment {
  /** A ledger's own word, or an effect's id. */
  key: string
  label: string
  /** A number is the clock at which it runs out. */
  mends: 'by rest' | 'by dice' | 'never' | number
}

/** The world after each stretch of a rest in which no die was rolled, from its start. */
export type Course = readonly World[]

export interface Chances {
  key: string
  /** For a line of its own. Left out, it is the ailment with that key. */
  label?: string
  /** The chance of each length of time that it may take, in seconds. They add up to less than 1 if it may never mend. */
  times: Map<number, number>
  /** That it leaves them dying or dead. */
  fatal?: number
}

/** A way of resting. Rest until fit and its forecast both run it, so they cannot disagree. */
export interface Regimen<Sheet = object> {
  label: string
  /** The arguments of `rest-until-fit` that ask for it. */
  args: object
  /** The chance that it comes about at all, as with a carer's check. */
  chance?: number
  /** Its ledgers, and the effects that mend in a way of their own. Any other effect is judged by its time. */
  ailments(world: World, creature: Creature<Sheet>): Ailment[]
  /** Rests on until something may have mended. `since` is when the rest began. False if it had to stop. */
  stretch(wanted: readonly Ailment[], since: number): Rule<boolean>
  /** For the ailments that dice mend. */
  chances(course: Course, creature: Creature<Sheet>): Chances[]
}
