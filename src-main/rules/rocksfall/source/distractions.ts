import { z } from 'zod'
import type { Part } from '../../core/basics/values'
import type { RulingId } from '../../core/world/vocabulary'

/** Something that calls for a concentration check. Strain is added when it is rolled. */
export interface Distraction {
  cause: string
  dc: Part[]
  ruling?: RulingId
  /** The check is only offered, as on being knocked out. */
  optional?: boolean
  /** The players do not know of its cause. */
  secret?: boolean
  /** It is for casting while threatened, which Combat Casting helps. */
  defensive?: boolean
}

export const distractionKind = z.enum([
  'damage',
  'threatened',
  'failed-save',
  'violent-motion',
  'lesser-condition',
  'greater-condition',
  'grappled',
  'ability-damage',
  'other',
])
export type DistractionKind = z.infer<typeof distractionKind>

export interface DistractionRow {
  label: string
  cause: string
  base: number
  /** The number that the GM gives, which is added to the base. */
  figure?: { label: string; part: string; min: number; max: number; usual: number }
}

export const DISTRACTIONS: Record<DistractionKind, DistractionRow> = {
  damage: {
    label: 'Taking damage',
    cause: 'damage',
    base: 10,
    figure: { label: 'Damage', part: 'damage', min: 1, max: 10_000, usual: 5 },
  },
  threatened: {
    label: 'Casting while threatened',
    cause: 'threatened',
    base: 15,
    figure: { label: 'Source used', part: 'Source', min: 0, max: 1_000, usual: 2 },
  },
  'failed-save': {
    label: 'Failing a save that deals no damage',
    cause: 'failed save',
    base: 10,
    figure: { label: 'Failed by', part: 'failed by', min: 1, max: 100, usual: 1 },
  },
  'violent-motion': {
    label: 'Violent movement',
    cause: 'violent movement',
    base: 0,
    figure: { label: 'DC', part: 'movement', min: 10, max: 20, usual: 15 },
  },
  'lesser-condition': {
    label: 'Dazed, entangled, frightened, shaken, sickened, staggered',
    cause: 'a condition',
    base: 15,
  },
  'greater-condition': {
    label: 'Held, nauseated, panicked, paralysed, stunned',
    cause: 'a condition',
    base: 20,
  },
  grappled: {
    label: 'Grappled or pinned',
    cause: 'grappled',
    base: 10,
    figure: { label: 'Grappler’s CMB', part: 'CMB', min: -100, max: 100, usual: 5 },
  },
  'ability-damage': { label: 'Taking ability damage', cause: 'ability damage', base: 20 },
  other: {
    label: 'Something else',
    cause: 'the GM’s call',
    base: 0,
    figure: { label: 'DC', part: 'GM’s DC', min: 0, max: 1_000, usual: 15 },
  },
}

export function distractionBy(kind: DistractionKind, amount = 0): Distraction {
  const { cause, base, figure } = DISTRACTIONS[kind]
  return {
    cause,
    ...(kind === 'threatened' && { defensive: true }),
    dc: [
      ...(base ? [{ label: 'base', amount: base }] : []),
      ...(figure ? [{ label: figure.part, amount }] : []),
    ],
  }
}

export function overCapacity(held: number): Distraction {
  const dc = [
    { label: 'base', amount: 10 },
    { label: 'Source held', amount: held },
  ]
  return { cause: 'over capacity', dc, ruling: 'over-capacity' }
}
