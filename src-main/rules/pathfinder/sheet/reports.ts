/** What the base game tells the magic on top of it. A new condition needs no report: see `gainedConditions`. */
export type Report =
  /** `withEarlier` is the amount together with the earlier parts of the same blow. */
  | { kind: 'damaged'; who: string; amount: number; freshWound: boolean; withEarlier?: number }
  | { kind: 'ability-damaged'; who: string }
  /** Only a save against something that deals no damage. */
  | { kind: 'failed-save'; who: string; margin: number }
