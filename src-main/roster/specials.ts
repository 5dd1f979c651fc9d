/** Writes a character builder's special abilities, feats and skills as the lines of a stat block. */
import { splitTopLevel } from '../rules/notation/text'
import type { Features } from './fields'
import { defencesIn, listText, signed } from './notation'
import { tidy } from './text'

export type SpecialLine = keyof Pick<
  Features,
  'senses' | 'aura' | 'defensive' | 'weaknesses' | 'saveBonuses' | 'specialAttacks' | 'specialQualities'
>

export interface Special {
  /** May hold its figures and its kind: "Laughing Touch (7/day) (Su)". */
  name: string
  /** Where the file lists it, if it says. */
  line?: SpecialLine
  /** Anything that starts as "Extraordinary", "Supernatural" or "Spell-like" does, or "Ex", "Su" or "Sp". */
  kind?: string
  text?: string
}

export interface Skill {
  name: string
  total: number
  ranks: number
  abilityModifier: number
  trainedOnly?: boolean
}

const KIND = / ?\((Ex|Su|Sp)\)/i
const ON_SAVES = /^([+-]\d+)(?: \w+)?? (?:bonus )?(?:to|on) (?:all )?sav(?:es|ing throws) /i
/** Builders lump most abilities together, so those that the rules know go where a stat block has them. */
const USUAL_LINES: readonly [SpecialLine, RegExp][] = [
  ['saveBonuses', ON_SAVES],
  ['senses', /^(?:darkvision|low-light vision|blindsense|blindsight|tremorsense|scent|see in darkness)\b/i],
  ['aura', /^(?:frightful presence|stench|fear aura)\b/i],
  ['weaknesses', /^light (?:blindness|sensitivity)\b/i],
  [
    'defensive',
    /^(?:improved |orc )?(?:evasion|uncanny dodge|ferocity|bravery|trap sense|channel resistance|incorporeal|amorphous|fortification|defensive training|rejuvenation)\b/i,
  ],
  [
    'specialAttacks',
    /^(?:sneak attack|smite|channel (?:positive |negative )?energy|breath weapon|constrict|rend|rake|pounce|trample|powerful charge|swallow whole|blood drain|energy drain)\b/i,
  ],
]

export function specialValues(specials: Special[]): Features {
  const lines: Partial<Record<SpecialLine, string[]>> = {}
  const described: string[] = []
  for (const special of specials) {
    const written = tidy(special.name.slice(0, 300))
    const name = itemText(written.replace(KIND, '')).replace(/\bDc\b/g, 'DC')
    // DR, immunities and the like have fields of their own.
    if (!name || Object.values(defencesIn([written])).some(Boolean)) continue
    const line = special.line ?? USUAL_LINES.find(([, usual]) => usual.test(name))?.[0] ?? 'specialQualities'
    ;(lines[line] ??= []).push(line === 'saveBonuses' ? written.replace(ON_SAVES, '$1 ') : name)
    const kind = KIND.exec(written)?.[1] ?? special.kind ?? ''
    const mark = ['Ex', 'Su', 'Sp'].find((one) => kind.toLowerCase().startsWith(one.toLowerCase()))
    const text = tidy(special.text ?? '')
    if (text && line !== 'senses' && (mark || line === 'specialAttacks'))
      described.push(mark ? `${name} (${mark}) ${text}` : `${name}: ${text}`)
  }
  return {
    ...Object.fromEntries(Object.entries(lines).map(([line, items]) => [line, listText(items)])),
    specialAbilities: listText(described, '\n'),
  }
}

/** A comma would split an item in two, and builders index by the noun: "Hold Person, Mass". */
export function itemText(name: string): string {
  const [first = '', ...rest] = splitTopLevel(
    name.replace(/ \((greater|lesser|mass|communal)\)/i, ', $1'),
    /,/g,
  )
  const [, degree, after] = /^(greater|lesser|mass|improved|communal)( \(.*)?$/i.exec(rest.join(', ')) ?? []
  return degree ? `${degree} ${first}${after ?? ''}` : [first, ...rest].join(' / ')
}

export function featsText(names: string[]): string {
  return listText(names.map((name) => itemText(tidy(name.slice(0, 300)))))
}

/** Those that the creature can use, and that are more than an ability check. */
export function skillsText(skills: Skill[]): string {
  return listText(
    skills
      .filter(({ name, total }) => name && Number.isInteger(total))
      .filter(({ ranks, trainedOnly, total, abilityModifier }) =>
        ranks > 0 ? true : !trainedOnly && total !== abilityModifier,
      )
      .map(({ name, total }) => `${itemText(name)} ${signed(total)}`),
  )
}
