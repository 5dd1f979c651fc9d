import { z } from 'zod'
import { forbid, now, type Rule } from '../../core/engine/rule'
import { setting } from '../../core/world/rulings'
import type { World } from '../../core/world/world'
import { conditionLabel, conditionList, type ConditionRow } from '../../effects/conditions'
import { hasCondition } from '../../effects/effects'
import { SUBTLE } from '../settings'
import type { Character } from './sheet'
import { casterLevel, effectiveLevel, hitPoints, life } from './totals'

export const conditionId = z.enum([
  'blinded',
  'burnout',
  'confused',
  'dazed',
  'deaf',
  'frightened',
  'hands-bound',
  'mute',
  'no-panoply',
  'paralysed',
  'petrified',
  'poisoned',
  'restrained',
  'sees-invisible',
  'slowed',
  'stunned',
  'unconscious',
  'vulnerable',
])
export type ConditionId = z.infer<typeof conditionId>

interface Row extends ConditionRow {
  /** It stops casting, and this completes "Kesh is …". */
  stops?: string
  /** It takes away only speech or gesture. */
  outward?: true
}

const MORTAL = 'mortally wounded'
const FOR_THE_GM = 'The magic rules give it no figures, so the rest is yours.'

const CONDITIONS: Record<ConditionId, Row> = {
  blinded: { spellings: ['Blind'], text: `Cannot see. ${FOR_THE_GM}` },
  burnout: { text: 'Ends Concentration, and leaves Sustained spells running.', stops: 'burnt out' },
  confused: { text: FOR_THE_GM },
  dazed: { text: FOR_THE_GM },
  deaf: { spellings: ['Deafened'], text: `Cannot hear. ${FOR_THE_GM}` },
  frightened: { text: FOR_THE_GM },
  'hands-bound': { label: 'Hands bound', text: 'Cannot gesture.', stops: 'unable to gesture', outward: true },
  mute: { text: 'Cannot speak.', stops: 'unable to speak', outward: true },
  'no-panoply': {
    label: 'Cut off from Panoply',
    text: 'Cannot reach any Instrument.',
    stops: 'cut off from their Panoply',
  },
  paralysed: { spellings: ['Paralyzed'], text: 'Aware, but cannot move.', stops: 'paralysed' },
  petrified: { text: 'Stone. Every held spell drops.', stops: 'petrified' },
  poisoned: { text: FOR_THE_GM },
  restrained: { text: 'Cannot move freely.', stops: 'restrained', outward: true },
  'sees-invisible': {
    label: 'Sees the invisible',
    text: 'Invisible and ethereal creatures show.',
    helpful: true,
  },
  slowed: { text: FOR_THE_GM },
  stunned: { text: 'Cannot act.', stops: 'stunned' },
  unconscious: { text: 'Senseless. Every held spell drops.', stops: 'unconscious' },
  vulnerable: { text: FOR_THE_GM },
}

export function labelOf(id: ConditionId): string {
  return conditionLabel(id, CONDITIONS[id])
}

export const conditions = conditionList(
  conditionId.options,
  CONDITIONS,
  ({ stops }) => stops && 'It stops casting.',
  ({ stops, outward }) => stops !== undefined && !outward,
)

export function conditionsOf(world: World, { id }: Character): ConditionId[] {
  return conditionId.options.filter((one) => hasCondition(world, id, one))
}

/** Each reason completes "Kesh is …". */
export function whyNoCasting(world: World, subject: Character, subtle = false): string[] {
  const excused = subtle && setting(world, SUBTLE) === 'free'
  const reasons = new Set<string>(subject.status === 'active' ? [] : [subject.status])
  for (const { stops, outward } of conditionsOf(world, subject).map((id) => CONDITIONS[id]))
    if (stops && !(excused && outward)) reasons.add(stops)
  if (subject.status === 'active' && life(world, subject)?.current === 0) reasons.add(MORTAL)
  const level = casterLevel(subject)
  if (level !== null && effectiveLevel(world, subject) === 0)
    reasons.add(level === 0 ? 'not a caster' : 'at caster level 0')
  return [...reasons]
}

export function* mustBeAbleToCast(subject: Character, subtle = false): Rule {
  const reasons = whyNoCasting(yield* now(), subject, subtle)
  if (reasons.length > 0)
    yield* forbid('cannot-cast', `${subject.name} is ${reasons.join(' and ')}, and cannot cast.`)
}

/** Why they are aware of nothing, completing "Kesh is …". */
export function whySenseless(world: World, subject: Character): string | undefined {
  if (subject.status !== 'active') return subject.status
  const left = life(world, subject)?.current
  if (left === 0) return MORTAL
  if (subject.kind === 'npc' && !left && (hitPoints(world, subject)?.current ?? 1) <= 0) return 'down'
  return (['unconscious', 'petrified'] as const).find((one) => hasCondition(world, subject.id, one))
}

/** For what takes a waking mind, but no casting. */
export function* mustBeAbleToAct(subject: Character): Rule {
  const world = yield* now()
  const reason = whySenseless(world, subject) ?? (hasCondition(world, subject.id, 'stunned') && 'stunned')
  if (reason) yield* forbid('cannot-cast', `${subject.name} is ${reason}, and cannot act.`)
}

/** Why they cannot strike a blow, completing "Kesh is …". */
export function whyNoAttack(world: World, subject: Character): string | undefined {
  return (
    whySenseless(world, subject) ??
    (['stunned', 'paralysed'] as const).find((one) => hasCondition(world, subject.id, one))
  )
}

export function bearsOnAttacks(id: ConditionId): boolean {
  return !['burnout', 'deaf', 'mute', 'no-panoply', 'sees-invisible'].includes(id)
}
