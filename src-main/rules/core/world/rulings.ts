import type { World } from './world'

/** The rule text, another page of its wiki, the Pathfinder core rules, or a choice of ours. */
export type Basis = 'text' | 'wiki' | 'PF' | 'ours'

export type Setting =
  | { type: 'choice'; default: string; options: readonly { value: string; label: string }[] }
  | { type: 'number'; default: number; min: number; max: number; unit: string }

/** How a gap in the rules is closed. One with a setting can be changed for a campaign. */
export interface Ruling<Id extends string = string> {
  id: Id
  topic: string
  text: string
  basis: readonly Basis[]
  setting?: Setting
}

export function fixed<const Id extends string>(
  id: Id,
  topic: string,
  basis: Basis[],
  text: string,
): Ruling<Id> {
  return { id, topic, basis, text }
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

interface Either<Id extends string, Usual extends string, Other extends string> extends Ruling<Id> {
  setting: { type: 'choice'; default: Usual; options: { value: Usual | Other; label: string }[] }
}

export function either<const Id extends string, const Usual extends string, const Other extends string>(
  ruling: Ruling<Id>,
  usual: [value: Usual, label: string],
  other: [value: Other, label: string],
): Either<Id, Usual, Other> {
  const options = [usual, other].map(([value, label]) => ({ value, label }))
  return { ...ruling, setting: { type: 'choice', default: usual[0], options } }
}
