import { itemKind, type ItemKind, type ItemRef, type ItemView, type LibraryView } from '../api/library'
import { Problem } from '../api/problem'
import type { SheetView } from '../api/views'
import { sheetView } from '../campaign/views/creatures'
import type { SheetValues } from '../rules/core/basics/values'
import type { RulesId } from '../rules/core/world/world'
import { ruleSets } from '../rules/rule-sets'
import { tryCommand } from './blank-campaign'
import type { Library } from './library'
import { search } from './search'

export function libraryView(library: Library, rules: RulesId, kind: ItemKind, query: string): LibraryView {
  const lists = new Map(itemKind.options.map((one) => [one, library.list(one, rules)]))
  const found = new Map([...lists].map(([one, items]) => [one, search(items, query)]))
  return {
    found: found.get(kind) ?? [],
    counts: Object.fromEntries([...found].map(([one, { length }]) => [one, length])) as LibraryView['counts'],
    empty: lists.get(kind)?.length === 0,
    lastChange: library.lastChange(),
    lastTakenBack: library.lastTakenBack(),
  }
}

export function itemView(library: Library, ref: ItemRef): ItemView | null {
  const item = library.find(ref)
  return item && ({ ...item, kind: ref.kind } as ItemView)
}

/** The stat block that a creature with these values would have in a campaign, without its empty sections. */
export function sectionsOf(rules: RulesId, values: SheetValues): SheetView['sections'] {
  const run = tryCommand(rules, { type: 'add-character', name: 'It', kind: 'npc', values })
  if (run.status === 'refused') throw new Problem(run.refusal.code, run.refusal.message)
  return run.world.creatures
    .flatMap((made) => sheetView({ world: run.world, rules: ruleSets[rules] }, made).sections)
    .filter(({ lines, text }) => text || lines.some((line) => line.length > 0))
}
