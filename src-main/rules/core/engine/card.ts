import type { Tags } from '../basics/tags'
import { sum, type Aim, type Part, type Tone } from '../basics/values'
import { signed } from '../basics/words'
import type { Command } from './requests'

export interface Meter {
  /** The field that sets it directly. */
  key: string
  label: string
  value: number
  max: number
  style: 'bar' | 'pips'
  colour: 'health' | 'magic' | 'strain'
  /** How much of the value is hatched, and what that means: raw Source, rest-only damage. */
  marked?: { amount: number; label: string }
}

export interface Chip {
  text: string
  tone: Tone
  /** It counts something that they carry. */
  carried?: true
  /** Shown on hover and read to screen readers. */
  detail?: string
}

export interface Fact {
  label: string
  value: string
  parts?: Part[]
  /** Why the rules cannot use it. */
  warning?: string
}

/** A total with its parts, or nothing if the sheet lacks it. */
export function fact(label: string, parts: Part[] | null, shown: (value: number) => string = signed): Fact[] {
  return parts ? [{ label, value: shown(sum(parts)), parts }] : []
}

/** What the sheet says, or nothing if it is blank. */
export function written(label: string, value: string | number | null): Fact[] {
  return value === null || value === '' ? [] : [{ label, value: String(value) }]
}

/** One section of a character's stat block. */
export interface Section {
  title: string
  /** The groups of fields that are edited there. */
  groups: string[]
  lines: Fact[][]
  /** A stat block as it was pasted. */
  text?: string
}

/** One way to attack. `with` and `full` are the `attack` command's. */
export interface Routine {
  label: string
  with: number
  full: boolean
  /** The names of the switches that go with it. */
  switches?: string[]
}

/** A switch on an attack. Its name goes in the command's `using`. */
export interface SwitchView {
  name: string
  label: string
  key?: string
  /** How long it stays on for the creature's later attacks. */
  kept: 'always' | 'for the target' | 'never'
  /** The name of one that it does not go with. */
  excludes?: string
  /** The creature last attacked with it. */
  on?: boolean
}

export interface Combat {
  routines: Routine[]
  /** Only in a rule set whose attacks have switches and a damage bonus. */
  switches?: SwitchView[]
  /** What the sheet gives as attacks that cannot be rolled. */
  unread: string[]
  /** What its first weapon counts as, for damage that a player rolls at the table. */
  overcomes: Tags
  /** Those that a card has no room for: touch AC, DR, resistances. */
  defences: Fact[]
}

/** A rule set's own part of a character's card. Hit points and effects are added for every rule set. */
export interface Card<Detail = unknown> {
  subtitle: string
  /** Of someone who does not, no screen shows the meters or what blocks casting. */
  casts: boolean
  /** These are the party's pools: the player screen shows a PC's. */
  meters: Meter[]
  /** What the player screen shows under hit points, whether they cast or not. */
  vitals?: Meter[]
  chips: Chip[]
  /** Why they cannot cast now. */
  blocked: string[]
  /** What an attack or a spell must beat, as it stands now. */
  defences: Fact[]
  /** Only in a rule set with attack rolls and types of damage. */
  combat?: Combat
  /** Spells they know, latest first, each with the command that casts it again. */
  spells: { name: string; summary: string; command: Command; aim?: Aim }[]
  /** What the rule set's own panels need. */
  detail: Detail
}
