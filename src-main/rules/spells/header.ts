/** A spell's header, worked out for one caster. */
import { capitalised, plural } from '../core/basics/words'
import { durationText, fixedSeconds, isSpan, rolledSpanText } from '../time/duration'
import { quantityOf, amountText, type Scale } from '../core/basics/amount'
import type { SpellEntry } from './spell-entry'

const RANGES: Record<string, string | undefined> = {
  close: '25 + 5 * (level / 2)',
  medium: '100 + 10 * level',
  long: '400 + 40 * level',
}

/** Null for a range that is no distance, such as touch. */
export function rangeInFeet({ range }: SpellEntry, scale: Scale): number | null {
  const feet = RANGES[range] ?? range
  return /^(personal|touch|unlimited|special)$/.test(String(feet)) ? null : quantityOf(feet, scale)
}

/** Null for a time that is rolled, or is no length of time. */
export function spanInSeconds(words: string, scale: Scale): number | null {
  return words === 'instant' ? 0 : fixedSeconds(words, scale)
}

const WORDS: Record<string, string | undefined> = {
  instant: 'instantaneous',
  special: 'see the summary',
  standard: 'a standard action',
  move: 'a move action',
  swift: 'a swift action',
  immediate: 'an immediate action',
}

export function spanText(words: string, scale: Scale): string {
  const seconds = spanInSeconds(words, scale)
  if (seconds) return durationText(seconds)
  return WORDS[words] ?? (isSpan(words) ? rolledSpanText(words, scale) : words)
}

const SAVE_NAMES: Record<string, string | undefined> = { fort: 'Fortitude', ref: 'Reflex' }

export function saveName(save: string): string {
  return SAVE_NAMES[save] ?? capitalised(save)
}

function saveText({ save, onSave, harmless, dc }: SpellEntry, scale: Scale): string {
  if (!save) return 'none'
  const does = harmless ? '(harmless)' : onSave === 'later' ? '(not at the casting)' : onSave
  return `${saveName(save)} ${does}${dc === undefined ? '' : `, DC ${amountText(dc, scale)}`}`
}

export function mostTargets({ targets, missiles }: SpellEntry, scale: Scale): number {
  if (missiles !== undefined) return quantityOf(missiles, scale)
  if (targets === 'area' || targets === 'none') return Infinity
  return targets === 'self' ? 1 : Math.max(1, quantityOf(targets, scale))
}

function targetsText(spell: SpellEntry, scale: Scale): string {
  const { targets, area, missiles, attack } = spell
  if (targets === 'self') return 'the caster'
  if (targets === 'area' || targets === 'none')
    return area ?? (targets === 'area' ? 'an area' : 'no creature')
  const most = mostTargets(spell, scale)
  if (missiles !== undefined) return plural(most, attack === 'ray' ? 'ray' : 'missile')
  return `${most > 1 ? 'up to ' : ''}${plural(most, 'creature')}`
}

export function schoolText({ school, subschool, descriptors }: SpellEntry): string {
  const marks = descriptors.length > 0 && `[${descriptors.join(', ')}]`
  return [capitalised(school), subschool && `(${subschool})`, marks].filter(Boolean).join(' ')
}

export function headerFacts(spell: SpellEntry, scale: Scale): Record<string, string> {
  const feet = rangeInFeet(spell, scale)
  return {
    'Casting time': spanText(spell.castingTime, scale),
    Components:
      [spell.verbal && 'words', spell.somatic && 'gestures'].filter(Boolean).join(' and ') || 'none',
    Range: feet === null ? (WORDS[spell.range] ?? String(spell.range)) : `${feet} ft`,
    Targets: targetsText(spell, scale),
    Duration: spanText(spell.duration, scale),
    Save: saveText(spell, scale),
    'Spell resistance': spell.resistance ? 'yes' : 'no',
  }
}

/** Whom it is likely to be aimed at. Null for a spell that takes no targets. */
export function sideOf({
  targets,
  harmless,
  welcome,
  outcomes,
}: Pick<SpellEntry, 'outcomes'> & Partial<SpellEntry>): 'allies' | 'foes' | null {
  if (targets === 'self' || targets === 'none') return null
  const helps = outcomes.every(
    (one) =>
      one.on === 'allies' ||
      one.kind === 'healing' ||
      one.kind === 'temp-hp' ||
      (one.kind === 'modifier' && !one.penalty),
  )
  return harmless || welcome || (outcomes.length > 0 && helps) ? 'allies' : 'foes'
}
