import type { Format, Stored } from '../schema'

/** Ending a fight used to clear its NPCs away unless told to keep them, and a correction must do as was done. */
export const clearedNpcs: Partial<Format> = {
  action(old) {
    const action = old.action as Stored | undefined
    const command = action?.command as Stored | undefined
    if (command?.type !== 'end-fight') return old
    return { ...old, action: { ...action, command: { keepNpcs: false, ...command } } }
  },
}
