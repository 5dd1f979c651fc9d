/** What the base game tells the magic on top of it. A new condition needs no report: see `gainedConditions`. */
export type Report =
  | { kind: 'damaged'; who: string; amount: number; freshWound: boolean }
  | { kind: 'ability-damaged'; who: string }
  /** Only a save against something that deals no damage. */
  | { kind: 'failed-save'; who: string; margin: number }
