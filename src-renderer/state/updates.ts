import type { AppView, ViewUpdate } from '@api/app'
import type { CreatureView, EntryView } from '@api/views'

function filled<Item extends { id: string | number }>(
  items: (Item | Item['id'])[],
  before: Item[] = [],
): Item[] {
  if (items.length === before.length && items.every((item, index) => item === before[index]?.id))
    return before
  const known = new Map<unknown, Item>(before.map((item) => [item.id, item]))
  return items.map((item) => (typeof item === 'object' ? item : known.get(item)) as Item)
}

/** What an update only names is the same object as before, so Vue does not draw it again. */
export function updated(before: AppView | null, { campaign, preferences, trouble }: ViewUpdate): AppView {
  return {
    preferences,
    trouble,
    campaign: campaign && {
      ...campaign,
      creatures: filled<CreatureView>(campaign.creatures, before?.campaign?.creatures),
      entries: filled<EntryView>(campaign.entries, before?.campaign?.entries),
    },
  }
}
