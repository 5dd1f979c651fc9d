import { openCast, priceText } from '../spells/cast'
import { useApp } from '../state/app'
import { useCampaign } from '../state/campaign'
import { openForm } from '../state/forms'
import { kits } from '../state/kit'
import { useLayout } from '../state/layout'
import { ask } from '../state/notices'
import type { AppAction } from './actions'

/** The campaign's characters, spells, conditions, tables and rulings, for the palette. */
export async function findables(): Promise<AppAction[]> {
  if (!useApp().view?.campaign) return []
  const { view, rulebook } = useCampaign()
  const layout = useLayout()
  const tables = (await ask('table-list')) ?? []
  return [
    ...((await kits[view.rules].findables?.(openForm)) ?? []),
    ...view.creatures.map(({ id, name, status }) => ({
      id: `creature ${id}`,
      label: name,
      group: 'Character',
      run(): void {
        layout.select(id)
        layout.show(status === 'active' && layout.screen !== 'party' ? 'play' : 'party')
      },
    })),
    ...view.creatures.flatMap(({ id, name, spells }) =>
      spells.map((spell) => ({
        id: `spell ${id} ${spell.name}`,
        label: `${spell.name} · ${name} · ${spell.summary}`,
        group: 'Spell',
        run: () => openForm(spell.command),
      })),
    ),
    ...rulebook.conditions.map(({ value, label, names, detail }) => ({
      id: `condition ${value}`,
      label: names.join(', '),
      group: 'Condition',
      detail,
      run: () => openForm({ type: 'add-effect', label, targets: layout.selected ? [layout.selected] : [] }),
    })),
    ...[...(kits[view.rules].charts ?? []), ...tables].map(({ id, name }) => ({
      id: `table ${id}`,
      label: name,
      group: 'Table',
      run: () => layout.show('tables', id),
    })),
    ...rulebook.rulings.map(({ id, topic }) => ({
      id: `ruling ${id}`,
      label: topic,
      group: 'Ruling',
      run: () => layout.show('rulings', id),
    })),
  ]
}

const MOST_SPELLS = 20

/** The catalogue and the library are too large to hand to the palette, so they are searched for each word typed. */
export async function foundSpells(words: string): Promise<AppAction[]> {
  if (!useApp().view?.campaign || !words.trim()) return []
  const layout = useLayout()
  const list = await ask('spell-list', { words, who: layout.selected, most: MOST_SPELLS })
  return (list?.rows ?? []).map((row) => ({
    id: `listed spell ${row.name}`,
    label: [row.name, priceText(row), row.verdict !== 'permitted' && row.verdict].filter(Boolean).join(' · '),
    group: 'Spell',
    run: () => (layout.selected ? openCast(row) : layout.show('spells', row.name)),
  }))
}
