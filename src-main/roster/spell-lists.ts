/** Writes a character builder's spells as a stat block lists them: a header, then a line for each level or frequency. */
import { capitalised } from '../rules/core/basics/words'
import type { Features } from './fields'
import { listText } from './notation'
import { itemText } from './specials'

export interface ListedSpell {
  name: string
  level?: number
  /** Of a spell-like ability: "At will", "3/day". */
  often?: string
  /** How many are prepared. */
  count?: number
  /** As the file words it: "Will negates". */
  save?: string
  dc?: number
}

export interface SpellList {
  kind: 'Spell-Like Abilities' | 'Spells Prepared' | 'Spells Known'
  caster?: string
  casterLevel?: number
  /** Spells a day, by level, for one who knows them. */
  perDay?: (level: number) => number
  spells: ListedSpell[]
}

const OFTEN = / ?\((at will|constant|\d+(?: \w+)?\/\w+)\)/i

/** A spell-like ability as Hero Lab names it, "Darkness (1/day) (Sp)". Undefined unless it says how often. */
export function countedSpell(name: string): ListedSpell | undefined {
  const often = OFTEN.exec(name)?.[1]?.toLowerCase()
  if (!often) return undefined
  return { name: name.replace(OFTEN, '').replace(/ ?\(Sp\)/, ''), often: capitalised(often) }
}

export function spellListValues(lists: SpellList[]): Features {
  const lines = (isSpellLike: boolean): string =>
    lists
      .filter(({ kind, spells }) => spells.length > 0 && (kind === 'Spell-Like Abilities') === isSpellLike)
      .flatMap(linesOf)
      .join('\n')
  return { spellLikeAbilities: lines(true), spellList: lines(false) }
}

function linesOf({ kind, caster, casterLevel, perDay, spells }: SpellList): string[] {
  const lead = ({ often, level = 0 }: ListedSpell): string => {
    if (often) return often
    if (level === 0) return '0 (at will)'
    const casts = kind === 'Spells Known' && perDay?.(level)
    return ordinal(level) + (casts ? ` (${casts}/day)` : '')
  }
  const rank = ({ often, level = 0 }: ListedSpell): number =>
    often === 'Constant' ? 1001 : often === 'At will' ? 1000 : often ? parseInt(often) || 0 : level
  const groups = Map.groupBy(
    spells.toSorted((a, b) => rank(b) - rank(a)),
    lead,
  )
  return [
    listText([caster, kind, Number(casterLevel) > 0 && `(CL ${ordinal(Number(casterLevel))})`], ' '),
    ...[...groups].map(([opening, listed]) => `${opening}—${spellsText(listed, kind === 'Spells Prepared')}`),
  ]
}

function spellsText(spells: ListedSpell[], arePrepared: boolean): string {
  return [...Map.groupBy(spells, ({ name }) => name)]
    .map(([name, copies]) => {
      const { save = '', dc, level } = copies[0] ?? {}
      const count = copies.reduce((sum, copy) => sum + (copy.count ?? 1), 0)
      const isResisted = /fort|ref|will/i.test(save) && !/harmless/i.test(save)
      const notes = listText([
        arePrepared && level !== 0 && count > 1 && String(count),
        isResisted && Number(dc) > 0 && `DC ${dc}`,
      ])
      const title = itemText(name.slice(0, 200)).replace(/\b(?![IVX]+\b|DC\b|CL\b)\p{Lu}/gu, (letter) =>
        letter.toLowerCase(),
      )
      return notes ? `${title} (${notes})` : title
    })
    .join(', ')
}

export function ordinal(number: number): string {
  const isTeen = Math.floor(number / 10) % 10 === 1
  return `${number}${(!isTeen && ['th', 'st', 'nd', 'rd'][number % 10]) || 'th'}`
}
