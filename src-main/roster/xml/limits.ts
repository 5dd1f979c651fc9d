import { RosterError } from '../error'
import { LIMITS, nestedTooDeep, tooManyCreatures } from '../limits'
import { lineAt } from '../text'

const SKIPPED: Record<string, string> = { '<!--': '-->', '<![CDATA[': ']]>' }

/** One pass that builds nothing, so a file past a limit is refused before any parser holds it. */
export function checkXmlLimits(text: string): void {
  const token =
    /<!--|<!\[CDATA\[|<!ENTITY|<(\/?)([\p{L}_][^\s<>/]{0,200})(?=[\s/>])(?:[^<>"']*(?:"[^<"]*"|'[^<']*')){0,200}[^<>"']*>/gu
  let depth = 0
  let elements = 0
  let creatures = 0
  let rows = 0
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const [whole, closing, tag] = match
    const end = SKIPPED[whole]
    if (end) {
      token.lastIndex = text.indexOf(end, token.lastIndex) + 1 || text.length
    } else if (!tag) {
      throw new RosterError(
        `Line ${lineAt(text, match.index)} declares an XML entity, and those are never expanded.`,
      )
    } else if (closing) {
      depth = Math.max(0, depth - 1)
    } else {
      if (depth === LIMITS.nesting) throw nestedTooDeep()
      if (++elements > LIMITS.nodes)
        throw new RosterError('The file has more than 1,000,000 elements, the limit for a roster.')
      if ((tag === 'character' || tag === 'hero') && ++creatures > LIMITS.creatures) throw tooManyCreatures()
      // An ODS file keeps all its sheets in one part, and its reader cannot stop early.
      if (tag === 'table:table-row' && ++rows > 2 * LIMITS.sheetLines) throw tooManyCreatures()
      if (!whole.endsWith('/>')) depth++
    }
  }
}
