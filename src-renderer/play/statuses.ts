import type { CreatureView, EffectView, Tone } from '@api/views'
import { useCampaign } from '../state/campaign'

/** One thing that is so of a creature: an effect, or what its rule set has worked out. */
export interface Status {
  label: string
  tone: Tone
  detail?: string
  effect?: EffectView
}

/** What changes the next decision comes first: harm, then a ward that is running down, then what is about to end. */
function rankOf({ tone, effect }: Status): number {
  if (tone !== 'plain') return ['bad', 'warn', 'good'].indexOf(tone)
  return effect?.count ? 2 : !effect ? 5 : effect.pressing && effect.left ? 3 : 4
}

export function worstFirst({ effects, chips }: CreatureView, more: Status[] = []): Status[] {
  return [
    ...more,
    ...effects.map((effect): Status => ({
      label: effect.label,
      tone: (!effect.pending && effect.harm) || 'plain',
      effect,
    })),
    ...chips.map(({ text, tone, detail }): Status => ({ label: text, tone, detail })),
  ].sort((a, b) => rankOf(a) - rankOf(b))
}

/** What the rules say of each of its conditions. */
export function conditionTexts({ conditions }: EffectView): string[] {
  const { rulebook } = useCampaign()
  return rulebook.conditions
    .filter(({ value }) => conditions.includes(value))
    .map(({ label, detail }) => `${label}: ${detail}`)
}

/** In pixels, a little over what a chip takes. Measuring each would lay the page out again at every key. */
const LETTER = 6.2
const CHIP = 22
const MORE = 38

/** How many of these chips fit in so many rows, with room for one that counts the rest. */
export function fitting(texts: readonly string[], width: number, rows: number): number {
  let [row, used] = [1, 0]
  for (const [place, text] of texts.entries()) {
    const size = Math.min(width, text.length * LETTER + CHIP)
    if (used + size > width) [row, used] = [row + 1, 0]
    used += size
    if (row > rows || (row === rows && place < texts.length - 1 && used + MORE > width))
      return Math.max(1, place)
  }
  return texts.length
}

export function effectText({ label, pressing, left, count }: EffectView, stopsCasting = false): string {
  const remaining = pressing ? left : count
  return `${stopsCasting ? 'Cannot cast: ' : ''}${label}${remaining ? ` · ${remaining}` : ''}`
}
