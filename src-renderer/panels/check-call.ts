interface CheckCall {
  skill: string
  dc?: number
  take?: 10 | 20
  /** The start of an opponent's name. */
  opponent?: string
}

/** "perc 18", "DC 20 know arcana", "perc vs gob", "climb 15 take 10". */
export function readCheck(typed: string): CheckCall {
  const [, take] = /\btak(?:e|ing) ?([12]0)\b/i.exec(typed) ?? []
  const said = typed
    .replace(/\btak(?:e|ing) ?[12]0\b/i, ' ')
    .replace(/\b(?:(?:vs?\.?|against) +)?dc(?![a-z])/i, ' ')
  const [own = '', opponent] = said.split(/ (?:vs?\.?|against) +(?=\D)/i)
  const [dc] = own.match(/-?\d+/) ?? []
  return {
    skill: own
      .replace(/-?\d+| (?:vs?\.?|against)(?= |$)/gi, ' ')
      .replace(/\s+/g, ' ')
      .trim(),
    dc: dc === undefined ? undefined : Number(dc),
    take: take ? (Number(take) as 10 | 20) : undefined,
    opponent: opponent?.trim(),
  }
}
