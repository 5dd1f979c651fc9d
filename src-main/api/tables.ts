import { z } from 'zod'
import { replying } from './call'

export const tableCalls = {
  'table-list': replying<{ id: string; name: string }[]>()(z.undefined()),
}
