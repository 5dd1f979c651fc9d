/** The spells that a campaign knows by itself: the catalogue, and its copies of the GM's own. */
import { z } from 'zod'
import { emit, now, type Rule } from '../core/engine/rule'
import type { World } from '../core/world/world'
import { catalogue } from './catalogue'
import { keyOf, spellKey, spellNamed } from './names'
import { spellEntry, type SpellEntry } from './spell-entry'
import { verdict, type Verdict } from './verdict'

/** What every rule set keeps of spells for the whole campaign. */
export const spellData = z.object({
  /** A copy of each of the GM's own spells that has been cast, so that the campaign needs no library. */
  ownSpells: z.array(spellEntry).default([]),
  /** The GM's word on a spell, by its key. */
  verdicts: z.record(z.string(), verdict).default({}),
})

export function copiesIn(world: World): SpellEntry[] {
  return world.ruleData.ownSpells ?? []
}

/** Red Age's spells are all the table's own. */
export function catalogueFor({ rules }: Pick<World, 'rules'>): readonly SpellEntry[] {
  return rules === 'rocksfall' ? catalogue() : []
}

export function knownSpell(world: World, name: string): SpellEntry | undefined {
  return spellNamed(copiesIn(world), name) ?? spellNamed(catalogueFor(world), name)
}

/** Null drops the copy. */
export function* keepCopy(name: string, spell: SpellEntry | null): Rule {
  const copies = copiesIn(yield* now())
  const old = spellNamed(copies, name) ?? null
  if (JSON.stringify(old) === JSON.stringify(spell)) return
  const ownSpells = [...copies.filter((one) => one !== old), ...(spell ? [spell] : [])]
  yield* emit({ type: 'rule-data-changed', set: { ownSpells } })
}

function verdictsIn(world: World): Record<string, Verdict> {
  return world.ruleData.verdicts ?? {}
}

export function verdictOn(world: World, spell: SpellEntry): Verdict {
  const [verdicts, key] = [verdictsIn(world), keyOf(spell)]
  return (Object.hasOwn(verdicts, key) && verdicts[key]) || spell.verdict
}

export function* keepVerdict(name: string, word: Verdict): Rule {
  const verdicts = { ...verdictsIn(yield* now()), [spellKey(name)]: word }
  yield* emit({ type: 'rule-data-changed', set: { verdicts } })
}
