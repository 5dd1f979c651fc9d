/** Stated limits. Anything past one is refused before any work is done. */
export const LIMITS = {
  name: 120,
  text: 4_000,
  statBlock: 20_000,
  number: 1_000_000,
  level: 100,
  diceCount: 100,
  diceSides: 1_000,
  creatures: 2_500,
  roster: 2_000,
  effects: 5_000,
  fights: 100,
  /** Creatures in one fight. */
  combatants: 500,
  /** Creatures that one command can name or add. */
  targets: 200,
  houseTables: 100,
  tableRows: 1_000,
  /** The longest duration or skip: a hundred years. */
  seconds: 100 * 365 * 86_400,
  /** Nights slept in one skip. */
  nights: 366,
  /** Steps in one action, so that no table or timer can spin for ever. */
  steps: 500_000,
} as const
