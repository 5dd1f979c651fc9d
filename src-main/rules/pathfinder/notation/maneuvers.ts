/** The figures that a stat block prints for single maneuvers: "+16 disarm or trip", "24 vs. trip, can't be disarmed". */
import { z } from 'zod'
import { plain } from '../../notation/text'

/** Those that have a figure of their own. Pinning and escaping are grapple checks. */
export const basicManeuver = z.enum([
  'trip',
  'grapple',
  'disarm',
  'bull-rush',
  'overrun',
  'sunder',
  'drag',
  'reposition',
  'steal',
  'dirty-trick',
  'pull',
  'push',
])
export type BasicManeuver = z.infer<typeof basicManeuver>

const wordFor = (kind: BasicManeuver): RegExp =>
  new RegExp(`\\b${kind.replace('-', '[ -]?').replace(/e$/, '')}[a-z]*`, 'gi')
const FILLER =
  /\b(?:vs|versus|against|to|with|when|while|for|on|or|and|attempts?|checks?|maneuvers?|cmb|cmd)\b|[\s.,/]/gi
const IMMUNE = /^(?:can(?:no|['’])t be|immune to)\b/i

export interface PrintedFigure {
  /** The whole bonus or defence. */
  amount?: number
  immune?: boolean
  /** What is printed for it under some condition, which the GM must judge. */
  doubtful: string[]
}

/** `usual` is the creature's CMB or CMD. A lower figure may be an addition to it, so it is doubtful. */
export function printedFigure(
  line: string,
  kind: BasicManeuver,
  usual: number,
  attached = false,
): PrintedFigure {
  const found: PrintedFigure = { doubtful: [] }
  for (const piece of plain(line).split(/(?:[,;]| and) ?(?=[+-]?\d|can|immune)/i)) {
    const [, figure, rest = piece] = /^([+-]?\d+) ?(.*)$/.exec(piece) ?? []
    const whenAttached = /\battached\b/i.test(rest)
    const named = basicManeuver.options.filter((one) => wordFor(one).test(rest))
    const condition = named
      .reduce(
        (words, one) => words.replace(wordFor(one), ''),
        rest.replace(IMMUNE, '').replace(/\battached\b/i, ''),
      )
      .replace(FILLER, '')
    if (whenAttached ? !attached : !piece || (named.length > 0 && !named.includes(kind))) continue
    if (condition) found.doubtful.push(piece)
    else if (IMMUNE.test(piece)) found.immune = true
    else if (figure && Number(figure) >= usual) found.amount = Number(figure)
    else found.doubtful.push(piece)
  }
  return found
}
