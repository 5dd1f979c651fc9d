import type { World } from './world'

/** The rule text, another page of its wiki, the Pathfinder core rules, or a choice of ours. */
export type Basis = 'text' | 'wiki' | 'PF' | 'ours'

export type Setting =
  | { type: 'choice'; default: string; options: readonly { value: string; label: string }[] }
  | { type: 'number'; default: number; min: number; max: number; unit: string }

/** How a gap in the rules is closed. One with a setting can be changed for a campaign. */
export interface Ruling {
  id: string
  topic: string
  text: string
  basis: readonly Basis[]
  setting?: Setting
}

type ValueOf<Chosen extends Setting> = Chosen extends { options: readonly { value: infer Value }[] }
  ? Value
  : number

/** Declare rulings `as const satisfies Ruling`, and this gives the exact type of each one's values. */
export function setting<Chosen extends Setting>(
  world: World,
  ruling: { id: string; setting: Chosen },
): ValueOf<Chosen> {
  return (world.rulings[ruling.id] ?? ruling.setting.default) as ValueOf<Chosen>
}
