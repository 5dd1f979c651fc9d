/** The fixed notations of what comes with a hit: "paralysis (1d4 rounds, DC 13)", "1d6 Con drain", "grab". */
import { parseAmount } from '../../core/basics/amount'
import { parseAttacks } from '../../notation/attacks'
import { splitTopLevel } from '../../notation/text'
import { flatDc } from '../../resolver/delivery'
import type { Outcome, OutcomeOf } from '../../resolver/outcome'
import { parseSpan } from '../../time/duration'
import { withoutDcRemarks } from '../notation/affliction'
import { conditionNamed, parseHarm } from '../notation/harm'
import { save, SIZES, type Save, type Sheet } from '../sheet/sheet'
import { sizeAbove } from '../sheet/size'
import { ABILITY_NAMES } from '../sheet/stat-names'
import type { AbilityDelivery } from './ability'
import { printedAbilities, type Printed, type Reader } from './printed'

type Read = ReturnType<Reader>

const stem = (word: string): string =>
  word
    .toLowerCase()
    .replace(/ves$/, 'f')
    .replace(/(?<=[cs]h)es$|s$/, '')

/** Whether "claw" or "tail" speaks of the attack "claws" or "tail slap". */
export function namesAttack(words: string, attack: string): boolean {
  const own = attack.split(' ').map(stem)
  return words !== '' && words.split(' ').every((word) => own.includes(stem(word)))
}

/** Takes the figures apart by their patterns, in any order. `rest` is what none of them took. */
export function sortFigures<Key extends string>(
  figures: string,
  patterns: Record<Key, RegExp>,
): Partial<Record<Key, string>> & { rest: string[] } {
  const found: Partial<Record<Key, string>> = {}
  const rest = splitTopLevel(figures, /[,;]/g).filter((piece) => {
    for (const key of Object.keys(patterns) as Key[]) {
      const value = found[key] === undefined ? patterns[key].exec(piece)?.[1] : undefined
      if (value === undefined) continue
      found[key] = value
      return false
    }
    return true
  })
  return { ...found, rest }
}

/** A creature's own paragraph may change a common rule in any way, so it is named with it. */
export function leftOver(
  { description }: Pick<Printed, 'description'>,
  rest: string[] = [],
): { byHand?: string } {
  const byHand = [...rest, withoutDcRemarks(description)].filter(Boolean).join('; ')
  return byHand ? { byHand } : {}
}

const SAVE_WORD = '(?:fort(?:itude)?|ref(?:lex)?|will)'
export const DC = new RegExp(
  `^(?:${SAVE_WORD} )?(?:save )?DC (\\d{1,3})(?: ${SAVE_WORD})?(?: negates)?$`,
  'i',
)
const LASTS = /^(\d.* (?:rounds?|minutes?|hours?|days?))$/i
const DICE = /^(\d+d\d+(?: ?[+-] ?\d+)?|\d+)(?: fire)?(?: damage)?$/i

function saveIn(text: string): Save | undefined {
  const word = new RegExp(`\\b${SAVE_WORD}\\b`, 'i').exec(text)?.[0].toLowerCase()
  return save.options.find((one) => word?.startsWith(one))
}

const onHit = (delivery: AbilityDelivery): NonNullable<Read> => ({
  when: 'hit',
  delivery: { each: true, ...delivery },
})

/** Paralysis has a save by the common rule. Any other condition must name its own. */
function condition(printed: Printed): Read {
  const id = conditionNamed(printed.key)
  const { dc, lasts, spares, rest } = sortFigures(printed.figures, {
    dc: DC,
    lasts: LASTS,
    spares: /^([a-z]+) are immune(?: to this effect)?$/i,
  })
  const stat = saveIn(printed.figures) ?? (id === 'paralysed' ? 'fort' : undefined)
  if (!id || !stat || !dc || !lasts || !parseSpan(lasts)) return undefined
  return {
    ...onHit({ save: stat, dc: flatDc(Number(dc)), outcomes: [{ kind: 'condition', condition: id, lasts }] }),
    needsWound: true,
    ...(spares && { spares: stem(spares) }),
    ...leftOver(printed, rest),
  }
}

/** The paragraphs that may add a save to "1d6 Con drain", which the attack's line leaves out. */
function paragraphsOn(harm: OutcomeOf<'ability-damage'>, sheet: Sheet): Printed[] {
  const about = new RegExp(
    `\\b(?:${harm.ability}|${ABILITY_NAMES[harm.ability]}|ability) (?:drain|damage)\\b`,
    'i',
  )
  return printedAbilities(sheet).filter(
    (one) =>
      !one.listed.includes('attack') &&
      !/\bfrequency\b/.test(one.description) &&
      (about.test(one.name) || (about.test(one.description) && /\bDC\b|\bsave/.test(one.description))),
  )
}

function plainHarm(printed: Printed, sheet: Sheet): Read {
  const { key, figures } = printed
  const { outcomes, words } = parseHarm(key === 'bleed' ? `${figures} bleed` : figures ? '' : key)
  const [first] = outcomes
  if (words || (first?.kind !== 'bleed' && first?.kind !== 'ability-damage')) return undefined
  if (first.kind === 'bleed') return { ...onHit({ outcomes }), needsWound: true, ...leftOver(printed) }
  const description = paragraphsOn(first, sheet)
    .map((one) => `${one.figures} ${one.description}`.trim())
    .join(' ')
  const saves = [
    ...description.matchAll(new RegExp(`\\bDC (\\d{1,3}) (${SAVE_WORD})(?: save| saving throw) or `, 'gi')),
  ]
  const mentions = withoutDcRemarks(description).match(/\bDC\b|\bsav(?:es?|ing)\b/g)?.length ?? 0
  const [, dc, stat = ''] = saves[0] ?? []
  if (mentions > (dc ? 2 : 0)) return undefined
  return {
    ...onHit({
      outcomes,
      ...(dc && { save: saveIn(stat), dc: flatDc(Number(dc)) }),
      ...(/\bto a living creature\b/.test(description) && { only: ['living'] }),
      ...(/\bis a negative energy effect\b/.test(description) && { tags: ['negative'] }),
    }),
    ...leftOver({ description }),
  }
}

function burn(printed: Printed): Read {
  const { dc, amount, rest } = sortFigures(printed.figures, { dc: DC, amount: DICE })
  if (!dc || !amount || !parseAmount(amount)) return undefined
  const fire = { kind: 'damage', amount, type: 'fire' } as const
  return {
    ...onHit({
      label: 'On fire',
      save: 'ref',
      dc: flatDc(Number(dc)),
      outcomes: [
        { ...fire, onSave: 'only' },
        { ...fire, repeats: '1d4 rounds' },
      ],
      byHand: 'a full-round action allows a new save against the fire, at +4 for rolling on the ground',
    }),
    ...leftOver(printed, rest),
  }
}

function energyDrain(printed: Printed): Read {
  const { dc, levels, rest } = sortFigures(printed.figures, {
    dc: DC,
    levels: /^([1-9]) (?:negative )?levels?$/i,
  })
  if (!dc || !levels) return undefined
  const rule = { kind: 'energy drain', levels: Number(levels), dc: Number(dc) } as const
  return { when: 'hit', rule, ...leftOver(printed, rest) }
}

const SIZE = new RegExp(`^(?:up to )?(${SIZES.join('|')}|any size)(?: or smaller)?(?: creatures?)?$`, 'i')
const SIZE_IN_PROSE = new RegExp(`\\b(?:up to (${SIZES.join('|')})|any size)\\b`, 'i')

/** The largest creature that a grab takes, where it says. Any other word of sizes leaves it to the GM. */
function grabLimit({ description }: Printed, sheet: Sheet, size: string | undefined): string {
  const prose = SIZE_IN_PROSE.exec(description)
  const given = size ?? prose?.[1] ?? (prose || /\bsize\b/.test(description) ? 'any size' : sheet.size)
  return /any size/i.test(given) ? 'Colossal' : sizeAbove(given, 0)
}

function maneuver(printed: Printed, sheet: Sheet): Read {
  const { key: kind, figures, listed } = printed
  const { feet, size, rest } = sortFigures(figures, { feet: /^(\d+) (?:feet|ft\.?)$/i, size: SIZE })
  const names = parseAttacks(sheet).attacks.map(({ name }) => name)
  const named = rest.filter((words) => names.some((name) => namesAttack(words, name)))
  if (!listed.includes('attack') && named.length === 0) return undefined
  const others = rest.filter((words) => !named.includes(words))
  const base = {
    when: 'hit',
    ...(named.length > 0 && { with: named }),
    ...leftOver(printed, others),
  } as const
  if (kind === 'grab') return { ...base, rule: { kind }, largest: grabLimit(printed, sheet, size) }
  if (kind === 'trip') return { ...base, rule: { kind }, largest: sizeAbove(sheet.size, 1) }
  if (kind === 'attach') return { ...base, rule: { kind } }
  if ((kind !== 'pull' && kind !== 'push') || !feet) return undefined
  return { ...base, rule: { kind, feet: Number(feet) }, largest: sizeAbove(sheet.size, 0) }
}

/** "entrap (DC 13, 1d10 minutes, hardness 5, hp 10)" */
function entrap(printed: Printed): Read {
  const { dc, lasts, rest } = sortFigures(printed.figures, { dc: DC, lasts: LASTS })
  if (!dc || !lasts || !parseSpan(lasts)) return undefined
  const outcomes: Outcome[] = [{ kind: 'condition', condition: 'entangled', lasts, escape: 'strength' }]
  return {
    ...onHit({ save: 'fort', dc: flatDc(Number(dc)), outcomes }),
    ...leftOver(printed, ['a second failure while entangled leaves them helpless', ...rest]),
  }
}

function distraction(printed: Printed, sheet: Sheet): Read {
  const { dc, rest } = sortFigures(printed.figures, { dc: DC })
  if (!dc) return undefined
  const outcomes: Outcome[] = [{ kind: 'condition', condition: 'nauseated', lasts: '1 round' }]
  return {
    ...onHit({ save: 'fort', dc: flatDc(Number(dc)), only: ['living'], outcomes }),
    with: parseAttacks({ melee: sheet.melee }).attacks.map(({ name }) => name),
    needsWound: true,
    ...leftOver(printed, rest),
  }
}

/** "Wisdom drain" beside an attack that deals "1d4 Wisdom drain" is no second ability. */
function describing({ key }: Printed, sheet: Sheet): Read {
  const [harm] = parseHarm(`1 ${key}`).outcomes
  if (harm?.kind !== 'ability-damage') return undefined
  const rider = printedAbilities(sheet).find((one) => {
    const [dealt] = parseHarm(one.key).outcomes
    return dealt?.kind === 'ability-damage' && dealt.ability === harm.ability && plainHarm(one, sheet)
  })
  return rider && { when: 'passive', rule: { kind: 'part of', ability: rider.name } }
}

export const readRider: Reader = (printed, sheet) => {
  const { key, listed } = printed
  if (key === 'distraction') return distraction(printed, sheet)
  if (/^(?:grab|trip|attach|pull|push)$/.test(key)) return maneuver(printed, sheet)
  if (!listed.includes('attack')) return describing(printed, sheet)
  if (key === 'entrap') return entrap(printed)
  if (key === 'burn') return burn(printed)
  return key === 'energy drain' ? energyDrain(printed) : (condition(printed) ?? plainHarm(printed, sheet))
}
