import { z } from 'zod'
import type { Option } from '../core/requests'
import { forbid, now, type Rule } from '../core/rule'
import { setting } from '../core/rulings'
import { capitalised } from '../core/words'
import type { World } from '../core/world'
import { effectsOn } from '../effects/effects'
import { SUBTLE } from './settings'
import type { Character } from './sheet'
import { casterLevel, effectiveLevel } from './stats'

export const condition = z.enum([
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
  'slowed',
  'stunned',
  'unconscious',
  'vulnerable',
])
export type Condition = z.infer<typeof condition>

const LABELS: Partial<Record<Condition, string>> = {
  'hands-bound': 'Hands bound',
  'no-panoply': 'Cut off from Panoply',
}

const STOPS_CASTING: Partial<Record<string, string>> = {
  burnout: 'burnt out',
  'hands-bound': 'unable to gesture',
  mute: 'unable to speak',
  'no-panoply': 'cut off from their Panoply',
  paralysed: 'paralysed',
  petrified: 'petrified',
  restrained: 'restrained',
  stunned: 'stunned',
  unconscious: 'unconscious',
} satisfies Partial<Record<Condition, string>>

const STOPS_SPEECH_OR_GESTURE = ['hands-bound', 'mute', 'restrained']

export function conditionLabel(value: Condition): string {
  return LABELS[value] ?? capitalised(value)
}

export const conditions: readonly Option[] = condition.options.map((value) => ({
  value,
  label: conditionLabel(value),
  ...(STOPS_CASTING[value] && { detail: 'Stops casting' }),
}))

/** Each reason completes "Kesh is …". */
export function whyNoCasting(world: World, subject: Character, subtle = false): string[] {
  const excused = subtle && setting(world, SUBTLE) === 'free' ? STOPS_SPEECH_OR_GESTURE : []
  const reasons = new Set<string>(subject.status === 'active' ? [] : [subject.status])
  for (const effect of effectsOn(world, subject.id)) {
    for (const one of effect.conditions)
      if (STOPS_CASTING[one] && !excused.includes(one)) reasons.add(STOPS_CASTING[one])
  }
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
