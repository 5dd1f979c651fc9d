/** A stat block's defences and CR, from the text that a sheet keeps. */
import type { DamageType } from '../../core/basics/damage-types'
import { listItems, namedDamageType, plain, splitTopLevel } from '../../notation/text'

export interface DamageReduction {
  amount: number
  /** Any one of these lists overcomes it, if the blow is all that the list names. None does for "5/-". */
  overcomeBy: string[][]
  /** What stands in brackets after it. */
  qualifier?: string
}

export interface Regeneration {
  amount: number
  /** Damage types, and qualities of a blow such as "good" or "silver". Any one of them stops it. */
  stoppedBy: string[]
}

/** "10/cold iron and good", "5/bludgeoning or silver, 2/-". */
export function parseDamageReduction(text: string): { reductions: DamageReduction[]; unread: string[] } {
  const reductions: DamageReduction[] = []
  const unread: string[] = []
  for (const piece of splitTopLevel(plain(text), /;|(?:,| and| or|,? DR) (?=(?:DR )?\d+ ?\/)/gi)) {
    const [, amount, needs, qualifier] =
      /^(?:DR )?(\d{1,4})(?: ?\/ ?([a-z ,-]*?)(?: ?\((.*)\))?)?$/i.exec(piece) ?? []
    if (amount === undefined) unread.push(piece)
    else reductions.push({ amount: Number(amount), overcomeBy: alternatives(needs ?? ''), qualifier })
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
