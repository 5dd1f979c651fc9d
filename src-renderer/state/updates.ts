import type { AppView, ViewUpdate, Wounded } from '@api/app'
import type { CampaignView, CreatureView, EntryView } from '@api/views'
import { shallowReactive } from 'vue'

function filled<Item extends { id: string | number }>(
  items: (Item | Item['id'])[],
  before: Item[] = [],
): Item[] {
  if (items.length === before.length && items.every((item, index) => item === before[index]?.id))
    return before
  const known = new Map<unknown, Item>(before.map((item) => [item.id, item]))
  return items.map((item) => (typeof item === 'object' ? item : known.get(item)) as Item)
}

function withWounds(
  item: CreatureView | Wounded | string,
  before: CreatureView[] = [],
): CreatureView | string {
  if (typeof item === 'string' || 'name' in item) return item
  return { ...(before.find(({ id }) => id === item.id) as CreatureView), ...item }
}

/**
 * The campaign's view stays one object, and each part of it that has not changed stays as it was. Vue then draws
 * again only what reads a part that has.
 */
export function updated(before: AppView | null, { campaign, preferences, trouble }: ViewUpdate): AppView {
  if (!campaign) return { preferences, trouble, campaign }
  const view = before?.campaign ?? shallowReactive({} as CampaignView)
  Object.assign(view, {
    ...campaign,
    creatures: filled<CreatureView>(
      campaign.creatures.map((one) => withWounds(one, view.creatures)),
      view.creatures,
    ),
    entries: filled<EntryView>(campaign.entries, view.entries),
  })
  return { preferences, trouble, campaign: view }
}
