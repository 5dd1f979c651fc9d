import type { SpellRow } from '@api/spells'
import { openForm } from '../state/forms'
import { useLayout } from '../state/layout'

/** Opens a caster's Cast panel on a spell. */
export function openCast({ name }: SpellRow, who = useLayout().selected): void {
  openForm({ type: 'cast', who, spell: name })
}

/** "level 3 · 6 Source · 45% risk" */
export function priceText({ level, price, verdict }: SpellRow): string {
  return [`${verdict ? 'level' : 'Power'} ${level}`, price?.cost, price?.risk].filter(Boolean).join(' · ')
}
