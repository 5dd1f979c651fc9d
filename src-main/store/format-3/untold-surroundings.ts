import type { Format, Stored } from '../schema'

/** Earlier actions do not say what they took from their surroundings. A correction works that out when it needs it. */
export const untoldSurroundings: Partial<Format> = {
  action: (old) => ({ ...old, action: { ...(old.action as Stored), taken: null } }),
}
