import type { Handlers } from '../../api/call'
import type { journalCalls } from '../../api/journal'
import type { Desk } from '../desk'

export function journalHandlers(desk: Desk): Handlers<typeof journalCalls> {
  void desk
  return {}
}
