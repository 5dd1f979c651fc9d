import type { Handlers } from '../../api/call'
import type { rosterCalls } from '../../api/roster'
import type { Desk } from '../desk'

export function rosterHandlers(desk: Desk): Handlers<typeof rosterCalls> {
  void desk
  return {}
}
