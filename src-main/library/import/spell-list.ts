import { omitBy } from 'es-toolkit'
import type { RulesId } from '../../rules/core/world/world'
import { catalogue } from '../../rules/spells/catalogue'
import { keyOf } from '../../rules/spells/names'
import type { OwnSpell } from '../../rules/spells/spell-entry'

/** How the reader gives a fact that the list leaves out. */
function isUnsaid(value: unknown): boolean {
  return [undefined, '', 'special'].includes(value as string) || (Array.isArray(value) && value.length === 0)
}

/**
 * A list holds facts and text, so it never takes away what the GM has given a spell. Of one that the catalogue has, it
 * holds only the level and the text.
 */
export function overOwnSpells(listed: OwnSpell[], own: readonly OwnSpell[], rules: RulesId): OwnSpell[] {
  const earlier = new Map(own.map((spell) => [keyOf(spell), spell]))
  const inCatalogue = new Set(rules === 'rocksfall' ? catalogue().map(keyOf) : [])
  return listed.map((spell) => {
    const old = earlier.get(keyOf(spell))
    if (!old) return spell
    const { name: _name, verdict: _verdict, under: _under, reason: _reason, ...facts } = spell
    const brought = inCatalogue.has(keyOf(spell)) ? { level: spell.level, text: spell.text } : facts
    return { ...old, ...omitBy(brought, isUnsaid), outcomes: old.outcomes }
  })
}
