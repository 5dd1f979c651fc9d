import type { ConditionId as AnyCondition } from '../../core/world/vocabulary'
import { CONDITIONS, conditionId } from '../sheet/condition-table'
import { defencesOf } from './defences'
import type { Character } from '../sheet/sheet'

/** The first of these words that the creature is immune to, by its sheet or its type. */
export function immunityTo({ sheet }: Character, words: readonly string[]): string | undefined {
  const { damageTypes, others } = defencesOf(sheet).immune
  return words.find((word) => [...damageTypes, ...others].includes(word))
}

export function immunityToCondition(subject: Character, condition: AnyCondition): string | undefined {
  const { data: id } = conditionId.safeParse(condition)
  return id && immunityTo(subject, CONDITIONS[id].immunities ?? [])
}
