/** What a stat block says that something does: "2d6 fire damage and 1d4 Con drain", "sleep for 1 minute". */
import { z } from 'zod'
import { parseAmount } from '../../core/basics/amount'
import { namedDamageType } from '../../notation/text'
import { outcome, type Outcome } from '../../resolver/outcome'
import { parseSpan } from '../../time/duration'

/** As much as could be read. `words` is the rest, from the first piece that is in doubt. */
export const harm = z.object({ outcomes: z.array(outcome), words: z.string().optional() })
export type Harm = z.infer<typeof harm>

const AMOUNT = '(\\d*d\\d+(?: ?[+-] ?\\d+)?|\\d+) (?:points? (?:of )?)?'
const ABILITY = '(str|dex|con|int|wis|cha)(?:ength|terity|stitution|elligence|dom|risma)?'
const ABILITY_HARM = new RegExp(`^${AMOUNT}${ABILITY}(?: and ${ABILITY})?(?: (damage|drain|bleed))?$`, 'i')
const DAMAGE = new RegExp(`^${AMOUNT}(.*)$`, 'i')
const TIMED = /^(?:target (?:is|falls) |falls? )?([a-z]+) (?:for )?(\d.*)$/i
const NEXT_PIECE = new RegExp(`(?:,? (?:and|plus) |, )(?!${ABILITY}\\b)`, 'i')

const CONDITION_WORDS: Record<string, RegExp> = {
  asleep: /^a?sleep$/,
  unconscious: /^unconscious(?:ness)?$/,
  paralysed: /^paraly(?:[sz]ed|sis|zation)$/,
  confused: /^confus(?:ed|ion)$/,
  nauseated: /^nausea(?:ted)?$/,
  blinded: /^blind(?:ed|ness)?$/,
  deafened: /^deaf(?:ened|ness)?$/,
  stunned: /^stun(?:ned)?$/,
  dazed: /^dazed?$/,
  fatigued: /^fatigued?$/,
  exhausted: /^exhaust(?:ed|ion)$/,
  sickened: /^sickened$/,
  staggered: /^staggered$/,
  shaken: /^shaken$/,
}

/** The condition that a noun or an adjective names: "paralysis", "nausea". */
export function conditionNamed(word: string): string | undefined {
  return Object.entries(CONDITION_WORDS).find(([, pattern]) => pattern.test(word.toLowerCase()))?.[0]
}

function abilityHarm(piece: string): Outcome[] | undefined {
  const [, amount = '', first, second, how] = ABILITY_HARM.exec(piece.toLowerCase()) ?? []
  if (!parseAmount(amount)) return undefined
  return [first, second].filter(Boolean).map((ability) =>
    outcome.parse({
      kind: how === 'bleed' ? 'bleed' : 'ability-damage',
      ability,
      amount,
      ...(how === 'drain' && { drain: true }),
    }),
  )
}

function readPiece(piece: string): Outcome[] | undefined {
  if (/^death$/i.test(piece)) return [{ kind: 'condition', condition: 'dead' }]
  const [, word = '', lasts = ''] = TIMED.exec(piece) ?? []
  const condition = conditionNamed(word)
  if (condition) return parseSpan(lasts) ? [{ kind: 'condition', condition, lasts }] : undefined
  const [, amount = '', rest = ''] = DAMAGE.exec(piece) ?? []
  if (!parseAmount(amount)) return undefined
  if (/^bleed(?: damage)?$/i.test(rest)) return [{ kind: 'bleed', amount }]
  const type = namedDamageType(rest)
  if (type || /^(?:hp|hit points?)? ?(?:damage)?$/i.test(rest))
    return [{ kind: 'damage', amount, ...(type && { type }) }]
  return abilityHarm(piece)
}

export function parseHarm(text: string): Harm {
  const outcomes: Outcome[] = []
  // In "1d3 Con and 1d3 Dex drain" there is no telling whether the first is drain too.
  if (new RegExp(`${ABILITY} and \\S+ ${ABILITY} drain`, 'i').test(text)) return { outcomes, words: text }
  let rest = text
  while (rest) {
    const [piece = ''] = rest.split(NEXT_PIECE, 1)
    const [sure = ''] = piece.split(' (', 1)
    const read = readPiece(sure)
    if (!read) return { outcomes, words: rest }
    outcomes.push(...read)
    if (sure !== piece) return { outcomes, words: rest.slice(sure.length).trim() }
    rest = rest.slice(piece.length).replace(NEXT_PIECE, '')
  }
  return { outcomes }
}
