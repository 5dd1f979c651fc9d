/** A stat block's spell-like abilities and spell lists, each spell as an ability. */
import { energyType } from '../../core/basics/damage-types'
import { capitalised } from '../../core/basics/words'
import { plain, splitTopLevel } from '../../notation/text'
import type { Sheet } from '../sheet/sheet'
import type { PrintedSpell, SpecialAbility } from './ability'
import { limitsOf, readFigures } from './figures'

const HEADER = /^[^(-]*(?:spell-like abilit|\b(?:spells|extracts) (?:known|prepared))/i
const ROW =
  /^(constant|at[- ]will|\d+(?: rounds?)?\/\w+|0|[1-9](?:st|nd|rd|th))(?:[- ]level)? ?(?:\(([^)]*)\))? ?[-:]+ ?(.+)$/i
const METAMAGIC =
  /^(quickened|empowered|maximized|extended|silent|still(?:ed)?|enlarged|widened|heightened) /i
const CASTS_WITH = {
  int: /wizard|witch|magus|alchemist|extracts|[eo]r spells prepared|illusionist/i,
  wis: /cleric|druid|ranger|inquisitor|adept|domain/i,
}

interface Heading {
  words: string
  spellLike: boolean
  rows: { lead: string; aside: string; items: string[] }[]
}

function headingsOf(text: string, spellLike: boolean): Heading[] {
  const all: Heading[] = [{ words: '', spellLike, rows: [] }]
  for (const line of text.split('\n').map(plain)) {
    const [, lead, aside = '', rest = ''] = ROW.exec(line) ?? []
    if (lead) all.at(-1)?.rows.push({ lead: lead.toLowerCase(), aside, items: itemsOf(rest) })
    else if (HEADER.test(line)) all.push({ words: line, spellLike, rows: [] })
  }
  return all
}

/** "dispel magic, greater" is one spell. */
function itemsOf(text: string): string[] {
  return splitTopLevel(text, /[,;](?! ?(?:greater|lesser|mass|communal)\b ?(?:[(,;]|$))/gi).filter(
    (item) => !/^\d+ more$/.test(item),
  )
}

export function casterLevelIn(words: string): number | undefined {
  const level = Number(/\b(?:CL|caster level) (\d{1,2})/i.exec(words)?.[1])
  return level || undefined
}

const dcIn = (words: string): number | undefined => Number(/\bDC (\d{1,2})/i.exec(words)?.[1]) || undefined

/** The lowest is the one that no feat has raised. */
function baseDcOf({ words, spellLike, rows }: Heading, sheet: Sheet): PrintedSpell['baseDc'] {
  const bases = rows.flatMap(({ lead, items }) =>
    items.flatMap((item) =>
      spellLike || METAMAGIC.test(item) ? [] : (dcIn(item) ?? NaN) - parseInt(lead) || [],
    ),
  )
  if (bases.length > 0) return Math.min(...bases)
  const caster = spellLike || /^\w+ spells/i.test(words) ? words : `${words} ${sheet.class}`
  return (
    (['int', 'wis'] as const).find((one) => !/sorcerer/i.test(caster) && CASTS_WITH[one].test(caster)) ??
    'cha'
  )
}

function limitOf(
  { words, spellLike }: Heading,
  lead: string,
  aside: string,
  copies: number,
): Partial<SpecialAbility> {
  if (spellLike) return limitsOf(readFigures(lead))
  const slots = Number(/^(\d+)(?:\/day)?$/.exec(aside)?.[1])
  if (lead === '0' || /at will/i.test(aside)) return {}
  const caster = /^(\w+) spells/i.exec(words)?.[1]?.toLowerCase()
  if (slots) return { uses: slots, pool: [`${lead}-level`, caster, 'spells'].filter(Boolean).join(' ') }
  return /known/i.test(words) ? {} : { uses: copies }
}

function spellsUnder(heading: Heading, sheet: Sheet): SpecialAbility[] {
  const { words, spellLike, rows } = heading
  const baseDc = baseDcOf(heading, sheet)
  return rows.flatMap(({ lead, aside, items }) =>
    items.map((item): SpecialAbility => {
      const [, title = item, figures = ''] = /^(.+?) ?\((.*)\)[A-Z]*$/.exec(item) ?? []
      // A domain's or a book's letters may be joined to the name.
      const named = title.replace(
        /(?<=[a-z])(?:D|S|B|M|APG|UM|UC|ARG)$|\^\w+$|_?[ⁱ⁰¹²³⁴-⁹\u2072\u2073]+(?:st|nd|rd|th)$/,
        '',
      )
      const metamagic: string[] = []
      let name = named
      for (let feat; (feat = METAMAGIC.exec(name)?.[1]) && !/^silent (?:image|table)/i.test(name);) {
        metamagic.push(feat.toLowerCase())
        name = name.slice(feat.length + 1)
      }
      const notes = splitTopLevel(figures, /(?!,\d{3})[,;]/g)
      const copies = notes.find((note) => /^\d{1,2}$/.test(note))
      const energy = energyType.options.find((type) => notes.includes(type))
      const rest = notes.filter(
        (note) => note !== copies && note !== energy && !/^(?:DC|CL) \d+\w*$/i.test(note),
      )
      const shared = items.some((other) => /^any (?:one|of)\b/i.test(other))
        ? ['its line may share one use among several spells']
        : []
      const byHand = [...rest, ...shared, ...(spellLike && aside ? [aside] : [])].join(', ')
      return {
        name: capitalised(named),
        text: `${capitalised(lead)}${aside && ` (${aside})`}: ${item}`,
        when: lead === 'constant' ? 'constant' : 'action',
        ...limitOf(heading, lead, aside, Number(copies ?? 1) || 1),
        ...(lead === 'constant' || /^self\b/i.test(byHand) ? { targets: 'self' } : {}),
        ...(byHand && byHand !== 'self only' && { byHand }),
        spell: {
          name,
          group: spellLike ? 'spell-like' : lead,
          level: spellLike ? undefined : parseInt(lead) || 0,
          casterLevel: casterLevelIn(figures) ?? casterLevelIn(words),
          dc: dcIn(figures),
          baseDc,
          metamagic,
          energy,
        },
      }
    }),
  )
}

export function printedSpells(sheet: Sheet): SpecialAbility[] {
  return [...headingsOf(sheet.spellLikeAbilities, true), ...headingsOf(sheet.spellList, false)].flatMap(
    (heading) => spellsUnder(heading, sheet),
  )
}
