import afflictions from '../../../../resources/tables/red-age/afflictions.json'
import overcasting from '../../../../resources/tables/red-age/overcasting.json'
import brutal from '../../../../resources/tables/red-age/prices-brutal.json'
import moderate from '../../../../resources/tables/red-age/prices-moderate.json'
import serious from '../../../../resources/tables/red-age/prices-serious.json'
import terminal from '../../../../resources/tables/red-age/prices-terminal.json'
import mutations from '../../../../resources/tables/red-age/starter-mutations.json'
import { context, refuse, type Rule } from '../../core/engine/rule'
import { findTable, tablesOf } from '../../tables/roll-table'
import type { Table } from '../../core/world/table'

export const TABLES: readonly Table[] = [
  afflictions,
  overcasting,
  moderate,
  serious,
  brutal,
  terminal,
  mutations,
]

/** As this campaign has it. */
export function* tableInPlay(id: string): Rule<Table> {
  return (
    findTable(tablesOf(yield* context()), id) ?? (yield* refuse('no-table', `There is no table "${id}".`))
  )
}
