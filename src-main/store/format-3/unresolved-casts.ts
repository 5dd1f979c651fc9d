import type { Format, Stored } from '../schema'

function upgraded(action: Stored): Stored {
  const command = action.command as Stored
  if (command.type === 'cast')
    return { ...action, command: { ...command, resolve: command.resolve ?? false } }
  // The note of a correction holds its action, which runs again if the correction is undone and brought back.
  const change = command.type === 'correction' ? (command.change as Stored | undefined) : undefined
  if (!change?.action) return action
  return {
    ...action,
    command: { ...command, change: { ...change, action: upgraded(change.action as Stored) } },
  }
}

/** A cast used to do nothing to its targets unless it said `resolve`, and now does unless it says otherwise. */
export const unresolvedCasts: Partial<Format> = {
  action: (old) => ({ ...old, action: upgraded(old.action as Stored) }),
}
