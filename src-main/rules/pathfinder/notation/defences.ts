/** A stat block's defences and CR, from the text that a sheet keeps. */
import type { DamageType } from '../../core/world/damage-types'
import { listItems, namedDamageType, plain, splitTopLevel } from './text'

export interface DamageReduction {
  amount: number
  /** Any one of these lists overcomes it, if the blow is all that the list names. None does for "5/-". */
  overcomeBy: string[][]
}

/** Damage types, and all else in lower case as printed: "poison", "mind-affecting effects". */
export interface Named {
  damageTypes: DamageType[]
  others: string[]
}

export interface Regeneration {
  amount: number
  /** Damage types, and qualities of a blow such as "good" or "silver". Any one of them stops it. */
  stoppedBy: string[]
}

/** A copy from a PDF may lose the comma at the end of a line. */
const LOST_COMMA =
  /\b(acid|cold|electricity|fire|sonic)(?= (?!damage|energy|effects|attacks|iron|spells)[a-z])/g
const UNLIVING = ['death effects', 'disease', 'paralysis', 'poison', 'sleep', 'stunning', 'mind-affecting']
const TIRELESS = ['ability drain', 'energy drain', 'exhaustion', 'fatigue', 'nonlethal damage']
const MINDLESS_BODY = ['paralysis', 'poison', 'polymorph', 'sleep', 'stunning']
const SHAPELESS = ['critical hits', 'flanking', 'precision damage']

/** By type or subtype, and by the "undead traits" that a block's Immune line cites. */
const TYPE_IMMUNITIES: Readonly<Record<string, readonly string[]>> = {
  undead: [...UNLIVING, ...TIRELESS, 'bleed', 'physical ability damage'],
  construct: [...UNLIVING, ...TIRELESS, 'bleed', 'ability damage', 'necromancy'],
  plant: [...MINDLESS_BODY, 'mind-affecting'],
  ooze: [...MINDLESS_BODY, ...SHAPELESS, 'mind-affecting'],
  vermin: ['mind-affecting'],
  dragon: ['paralysis', 'sleep'],
  elemental: ['bleed', 'paralysis', 'poison', 'sleep', 'stunning', ...SHAPELESS],
  swarm: ['critical hits', 'flanking'],
}

/** "10/cold iron and good", "5/bludgeoning or silver, 2/-". */
export function parseDamageReduction(text: string): { reductions: DamageReduction[]; unread: string[] } {
  const reductions: DamageReduction[] = []
  const unread: string[] = []
  for (const piece of splitTopLevel(plain(text), /;|(?:,| and| or|,? DR) (?=(?:DR )?\d+ ?\/)/gi)) {
    const [, amount, needs] = /^(?:DR )?(\d{1,4})(?: ?\/ ?([a-z ,-]*?)(?: ?\(.*\))?)?$/i.exec(piece) ?? []
    if (amount === undefined) unread.push(piece)
    else reductions.push({ amount: Number(amount), overcomeBy: alternatives(needs ?? '') })
  }
  return { reductions, unread }
}

function alternatives(needs: string): string[][] {
  const commaMeansOr = !/\band\b/i.test(needs)
  return splitTopLevel(needs.toLowerCase(), commaMeansOr ? /,|\bor\b/g : /\bor\b/g)
    .map((choice) => listItems(choice).filter((word) => /[a-z]/.test(word) && word !== 'none'))
    .filter((choice) => choice.length > 0)
}

/** "acid 10, cold 5", or "cold and fire 10". */
export function parseResistances(text: string): {
  amounts: Partial<Record<DamageType, number>>
  unread: string[]
} {
  const amounts: Partial<Record<DamageType, number>> = {}
  const unread: string[] = []
  let shared: number | undefined
  for (const item of listItems(text.replace(/(?<=[a-z] \d+) (?=[a-z]+ \d)/gi, ', ')).reverse()) {
    const printed = /\d{1,4}/.exec(item)?.[0]
    const type = namedDamageType(item.replace(/\d{1,4}|[()/:]|\bresist(?:ance)?\b/gi, ''))
    shared = printed === undefined ? shared : Number(printed)
    if (type && shared !== undefined) amounts[type] = Math.max(amounts[type] ?? 0, shared)
    else unread.unshift(item)
  }
  return { amounts, unread }
}

/** What `immune` lists, and what the creature's type brings. "Mind-affecting effects" is "mind-affecting". */
export function parseImmunities(sheet: { immune?: string | null; creatureType?: string | null }): Named {
  const items = listItems((sheet.immune ?? '').toLowerCase().replace(LOST_COMMA, '$1,'))
  const types = [sheet.creatureType?.toLowerCase() ?? '', ...items.filter((item) => item.endsWith('traits'))]
  const words = new Set(types.join(' ').split(/[^a-z]+/))
  const brought = Object.entries(TYPE_IMMUNITIES).flatMap(([type, list]) => (words.has(type) ? list : []))
  return named([...items.map((item) => item.replace(/^mind.?affecting.*/, 'mind-affecting')), ...brought])
}

/** "cold", or a Weaknesses line such as "light blindness, vulnerable to fire". */
export function parseVulnerabilities(text: string): Named {
  return named(listItems(text.toLowerCase().replace(/\bvulnerab(?:le|ility|ilities)(?: to)?\b/g, '')))
}

function named(items: readonly string[]): Named {
  return {
    damageTypes: [...new Set(items.flatMap((item) => namedDamageType(item) ?? []))],
    others: [...new Set(items.filter((item) => namedDamageType(item) === null))],
  }
}

/** "5 (acid or fire)", "10 (good weapons, good spells)". Null without an amount. */
export function parseRegeneration(text: string): Regeneration | null {
  const [, amount, rest = ''] = /^(?:regeneration )?(\d{1,4})(?!\d)(.*)$/i.exec(plain(text)) ?? []
  if (amount === undefined) return null
  const stoppers = listItems(rest.toLowerCase().replace(/[()]/g, '').replaceAll('/', ','))
    .map(
      (item) =>
        namedDamageType(item) ??
        item.replace(/-aligned|\b(?:weapons?|spells?|effects?|artifacts|damage)\b/g, ''),
    )
    .map((item) => item.trim())
  return { amount: Number(amount), stoppedBy: [...new Set(stoppers.filter((item) => /[a-z]/.test(item)))] }
}

/** "7", "1/2", "½" or "0.5". Null for anything else. */
export function parseChallengeRating(text: string): number | null {
  const written = plain(text.normalize('NFKC').replace('⁄', '/'))
  const [, top, bottom = '1'] =
    /^(?:CR ?)?(\d{1,2}(?:\.\d+)?)(?: ?\/ ?([1-9]))?(?: ?\/ ?MR ?\d+)?$/i.exec(written) ?? []
  return top === undefined ? null : Number(top) / Number(bottom)
}
