import { parseAttacks, type Attack } from '../rules/notation/attacks'
import type { Draft, Roster } from './draft'
import { ABILITIES, isFieldKey, STATS, type RuleSet, type SheetKey } from './fields'
import { WHOLE } from './whole'

type Value = string | number | boolean | null

type AttackJson = Pick<Attack, 'name' | 'kind' | 'count' | 'bonuses' | 'damage' | 'threat' | 'multiplier'>

export type CharacterJson = Record<string, Value | Record<string, Value> | AttackJson[]>

export interface RosterJson {
  characters: CharacterJson[]
  companions: CharacterJson[]
  warnings: string[]
}

/** What `roster --json` prints: every field of the rule set, null where the file gives none. */
export function rosterJson({ drafts, rules, warnings }: Roster): RosterJson {
  const json = (draft: Draft): CharacterJson => ({
    ...characterJson(rules, (key) => draft.fields[key]?.value ?? null),
    attacks: attacksJson(draft),
  })
  return {
    characters: drafts.filter((draft) => !draft.companion).map(json),
    companions: drafts
      .filter((draft) => draft.companion)
      .map((draft) => ({ ...json(draft), owner: draft.owner ?? null })),
    warnings,
  }
}

function attacksJson({ fields }: Draft): AttackJson[] {
  const lines = { melee: String(fields.melee?.value ?? ''), ranged: String(fields.ranged?.value ?? '') }
  return parseAttacks(lines).attacks.map(({ name, kind, count, bonuses, damage, threat, multiplier }) => ({
    name,
    kind,
    count,
    bonuses,
    damage,
    threat,
    multiplier,
  }))
}

/** Scores are grouped under `abilities`; every other field stands by its own key, an extra one only if it is set. */
export function characterJson(rules: RuleSet, valueOf: (key: SheetKey) => Value): CharacterJson {
  const scores: readonly SheetKey[] = rules === 'rocksfall' ? ABILITIES : STATS
  const abilities = Object.fromEntries(scores.map((key) => [key, valueOf(key)]))
  return Object.fromEntries(
    [...WHOLE[rules].labels.keys()]
      .filter((key) => isFieldKey(rules, key) || (valueOf(key) ?? '') !== '')
      .map((key) => (scores.includes(key) ? ['abilities', abilities] : [key, valueOf(key)])),
  )
}
