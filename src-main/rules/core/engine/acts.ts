import type { Command } from './requests'

/** One thing that a creature can do on its turn. */
export interface Act {
  label: string
  /** The heading that it stands under. */
  group: string
  /** It lacks its targets, unless the act decides them. */
  command: Command
  /** The argument that takes its targets, if the GM picks them. With `all` it is meant for that whole side. */
  aim?: { key: 'target' | 'targets'; single: boolean; side: 'allies' | 'foes'; all?: boolean }
  /** Its chief numbers: "6d6 fire, DC 17". */
  figures?: string
  /** "2 of 3 left", "spent", "recharging: 2 rounds" */
  state?: string
  ready: boolean
  /** The save to show beside each target. */
  save?: string
  choices?: string[]
}

/** A special ability as printed, beside what was understood of it. */
interface Reading {
  name: string
  text: string
  understood: string
  /** In the short notation that mends it. */
  line: string
  mended: boolean
  /** It is no act, and has words that the GM must keep in mind. */
  standing: boolean
}

export interface Acts {
  acts: Act[]
  readings: Reading[]
  /** Spells that are always on, by name. */
  constant: string[]
}
