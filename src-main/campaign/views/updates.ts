import type { AppView, ViewUpdate } from '../../api/app'
import type { CampaignView } from '../../api/views'
import { memo } from '../../rules/core/basics/memo'
import type { RuleSet } from '../../rules/core/engine/rule-set'
import { rulebook } from './play'

const textOf = memo((value: object) => JSON.stringify(value))

/** A fight's order is long, and is the same object for as long as it stands. */
function fingerprint(key: string, part: unknown): string {
  return key === 'fights' ? (part as object[]).map(textOf).join() : JSON.stringify(part)
}

/** Turns each view into the text for one window, leaving out what the update before it carried. */
export class Updates {
  private items = new Set<object>()
  private parts = new Map<string, string>()
  private rules: RuleSet | undefined

  next({ campaign, ...rest }: AppView, rules: RuleSet | undefined): string {
    const update: ViewUpdate = {
      ...rest,
      campaign: campaign && this.changesIn(campaign),
      rulebook: rules && rules !== this.rules ? rulebook(rules) : null,
    }
    if (!campaign) this.parts.clear()
    this.items = new Set(campaign && [...campaign.creatures, ...campaign.entries])
    this.rules = rules
    return JSON.stringify(update)
  }

  private changesIn({ creatures, entries, ...parts }: CampaignView): ViewUpdate['campaign'] {
    const brief = <Item extends { id: unknown }>(items: Item[]): (Item | Item['id'])[] =>
      items.map((item) => (this.items.has(item) ? item.id : item))
    const before = this.parts
    this.parts = new Map(Object.entries(parts).map(([key, part]) => [key, fingerprint(key, part)]))
    const changed = Object.entries(parts).filter(([key]) => this.parts.get(key) !== before.get(key))
    return { ...Object.fromEntries(changed), creatures: brief(creatures), entries: brief(entries) }
  }
}
