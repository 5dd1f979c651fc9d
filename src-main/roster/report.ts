import type { Draft, Roster } from './draft'
import { ABILITIES, FIELD_KEYS, STATS, type FieldKey, type RuleSet } from './fields'

type Value = string | number | null

export type CharacterJson = Record<string, Value | Record<string, Value>>

export interface RosterJson {
  characters: CharacterJson[]
  companions: CharacterJson[]
  warnings: string[]
}

/** What `roster --json` prints: every field of the rule set, null where the file gives none. */
export function rosterJson({ drafts, rules, warnings }: Roster): RosterJson {
  const json = (draft: Draft): CharacterJson =>
    characterJson(rules, (key) => draft.fields[key]?.value ?? null)
  return {
    characters: drafts.filter((draft) => !draft.companion).map(json),
    companions: drafts
      .filter((draft) => draft.companion)
      .map((draft) => ({ ...json(draft), owner: draft.owner ?? null })),
    warnings,
  }
}

/** Scores are grouped under `abilities`; every other field stands by its own key. */
export function characterJson(rules: RuleSet, valueOf: (key: FieldKey) => Value): CharacterJson {
  const scores: readonly FieldKey[] = rules === 'rocksfall' ? ABILITIES : STATS
  const abilities = Object.fromEntries(scores.map((key) => [key, valueOf(key)]))
  return Object.fromEntries(
    FIELD_KEYS[rules].map((key) => (scores.includes(key) ? ['abilities', abilities] : [key, valueOf(key)])),
  )
}
