import type { AppView, ViewUpdate } from '../../api/app'
import type { RuleSet } from '../../rules/core/rule-set'
import { rulebook } from './play'

/** Turns each view into the text for one window, leaving out what the update before it carried. */
export class Updates {
  private sent = new Set<object>()
  private rules: RuleSet | undefined

  next({ campaign, ...rest }: AppView, rules: RuleSet | undefined): string {
    const brief = <Item extends { id: unknown }>(items: Item[]): (Item | Item['id'])[] =>
      items.map((item) => (this.sent.has(item) ? item.id : item))
    const update: ViewUpdate = {
      ...rest,
      campaign: campaign && {
        ...campaign,
        creatures: brief(campaign.creatures),
        entries: brief(campaign.entries),
      },
      rulebook: rules && rules !== this.rules ? rulebook(rules) : null,
    }
    this.sent = new Set(campaign && [...campaign.creatures, ...campaign.entries])
    this.rules = rules
    return JSON.stringify(update)
  }
}
