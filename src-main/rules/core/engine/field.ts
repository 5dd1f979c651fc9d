import type { Option } from './requests'
import type { Rule } from './steps'
import type { Scalar } from '../basics/values'
import type { Creature, World } from '../world/world'

export type FieldInput =
  | { type: 'number'; min: number; max: number; blankable: boolean }
  | { type: 'text'; long?: boolean; most?: number; suggestions?: readonly string[] }
  | { type: 'choice'; options: readonly Option[] }
  | { type: 'flag' }

/** One thing about a character that the editor shows, the GM can set, and an import can fill. */
export interface Field<Sheet = object> {
  key: string
  label: string
  group: string
  input: FieldInput
  /** It changes in play, so importing again leaves it alone. */
  live?: boolean
  /** Whether a fresh copy of the creature takes it. By default, unless it is `live`. */
  copied?: boolean
  /** Its text is items with commas between, which importing again merges one by one. */
  list?: boolean
  /** Never journalled with its value, nor exported with the roster. */
  private?: boolean
  /** It rests on hit points, so it is set after them. */
  afterHitPoints?: boolean
  /** It carries data from a creature to its copies, and no screen shows it. */
  onlyCopied?: boolean
  /** Too long to journal with its value. */
  quiet?: boolean
  get(world: World, creature: Creature<Sheet>): Scalar
  /** What a blank stands for, when the rules work it out. */
  derived?(world: World, creature: Creature<Sheet>): Scalar
  /** Is given a value that fits `input`. Fields are set in the order the rule set lists them. */
  set(creature: Creature<Sheet>, value: Scalar): Rule
}
