import type { Handlers } from '../../api/call'
import type { tableCalls } from '../../api/tables'
import { tablesOf } from '../../rules/tables/roll-table'
import type { Desk } from '../desk'

export function tableHandlers(desk: Desk): Handlers<typeof tableCalls> {
  return { 'table-list': () => tablesOf(desk.open).map(({ id, name }) => ({ id, name })) }
}
