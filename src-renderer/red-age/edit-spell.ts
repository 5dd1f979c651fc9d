import { useCampaign } from '../state/campaign'
import { useLayout } from '../state/layout'
import { timeWords } from '../ui/time-words'
import { knownSpell } from './spell-fields'
import type { Caster } from './types'

const editor = (): Promise<typeof import('../spells/SpellDialog.vue')> => import('../spells/SpellDialog.vue')

/** A spell that is only a name so far starts from what its caster remembers of it. */
function remembered(caster: Caster, name: string): object | undefined {
  const spell = knownSpell(caster, name)
  if (!spell) return undefined
  const { power, castingTime, lasts, hold, focus, subtle } = spell
  return {
    level: power ?? 1,
    castingTime: timeWords(castingTime),
    duration: timeWords(lasts) || 'instant',
    hold: hold === 'none' ? undefined : hold,
    focus: focus || undefined,
    subtle,
  }
}

/** Opens the editor on one of a caster's spells, or on a new one, which they then know. */
export function editSpell(caster: Caster, name = ''): void {
  const { act } = useCampaign()
  void useLayout().openDialog(editor, {
    name,
    start: remembered(caster, name),
    verb: knownSpell(caster, name) ? 'Save' : `Save, and teach ${caster.name}`,
    saved: (spell: string) => void act({ type: 'set-spell', who: caster.id, spell }),
  })
}

/** Opens the editor on a spell that is being researched, and that nobody knows yet. */
export function designSpell(name: string, power: number | undefined, saved?: (name: string) => void): void {
  void useLayout().openDialog(editor, { name, start: { level: power ?? 1 }, saved })
}
