import mild from '../../../../resources/tables/rocksfall/2A.json'
import moderate from '../../../../resources/tables/rocksfall/2B.json'
import severe from '../../../../resources/tables/rocksfall/2C.json'
import wild from '../../../../resources/tables/rocksfall/3A.json'
import wilder from '../../../../resources/tables/rocksfall/3B.json'
import rod from '../../../../resources/tables/rocksfall/rod.json'
import { setting } from '../../core/world/rulings'
import type { World } from '../../core/world/world'
import type { Table } from '../../core/world/table'
import { GAP_3B } from '../rulings'

/** Gives the missing numbers the row that stands before them. */
function withGapFilled(table: Table): Table {
  const rows = table.rows.map((row, index) =>
    row.ruling === GAP_3B.id
      ? { ...row, ...table.rows[index - 1], from: row.from, to: row.to, jump: undefined }
      : row,
  )
  return { ...table, rows }
}

const BY_RULING: Record<'reroll' | 'teleport', readonly Table[]> = {
  reroll: [mild, moderate, severe, wild, wilder, rod],
  teleport: [mild, moderate, severe, wild, withGapFilled(wilder), rod],
}

export function tables(world: World): readonly Table[] {
  return BY_RULING[setting(world, GAP_3B)]
}
