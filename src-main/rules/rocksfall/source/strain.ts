import { now, type Rule } from '../../core/engine/rule'
import { setting } from '../../core/world/rulings'
import { counted, say } from '../../core/engine/narrate'
import type { Part } from '../../core/basics/values'
import { maxStrain } from '../caster'
import { STRAIN_LIMIT } from '../rulings'
import { character, changeSheet, type Character } from '../sheet'

/** What strain adds to the DC of magic and concentration checks. */
export function strainParts({ sheet }: Character): Part[] {
  return sheet.strain > 0 ? [{ label: 'strain', amount: 2 * sheet.strain }] : []
}

export function* setStrain(subject: Character, strain: number): Rule {
  if (strain === subject.sheet.strain) return
  yield* changeSheet(subject.id, { strain })
  yield* counted(subject.id, 'strain', 'Strain', subject.sheet.strain, strain)
}

export function* gainStrain(who: string, amount: number): Rule {
  if (amount === 0) return
  const subject = yield* character(who)
  const world = yield* now()
  const { strain } = subject.sheet
  const limit =
    setting(world, STRAIN_LIMIT) === 'stops' ? Math.max(strain, maxStrain(world, subject)) : Infinity
  yield* setStrain(subject, Math.min(limit, strain + amount))
  if (strain + amount > limit) yield* say('Strain stops at its maximum', { who, ruling: STRAIN_LIMIT.id })
}

export function* shedStrain(who: string, amount: number): Rule {
  const subject = yield* character(who)
  yield* setStrain(subject, Math.max(0, subject.sheet.strain - amount))
}
