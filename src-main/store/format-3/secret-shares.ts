import type { Format, Stored } from '../schema'

const CHANGES = ['creature-changed', 'sheet-changed', 'effect-changed', 'effect-ended']

/** These made somebody whom the players then saw, or moved the clock, and their events do not say what only fell due. */
const PLAIN_TO_SEE = [
  'add-character',
  'import-characters',
  'pass-time',
  'rest',
  'next-turn',
  'delay',
  'ready',
]

/** What a secret action changed is the GM's until it is revealed. */
export const secretShares: Partial<Format> = {
  event(old, _, { secret, command }) {
    const unseen = secret === true && !PLAIN_TO_SEE.includes(String((command as Stored).type))
    return [unseen && CHANGES.includes(String(old.type)) ? { ...old, secret: true } : old]
  },
}
