import type { AppView, ViewUpdate, Wounded } from '../../api/app'
import type { CampaignView, CreatureView, EntryView } from '../../api/views'
import { memo } from '../../rules/core/basics/memo'
import type { RuleSet } from '../../rules/core/engine/rule-set'
import { sameBut } from './kept-creatures'
import { rulebook } from './play'

const textOf = memo((value: object) => JSON.stringify(value))

/** A fight's order is long, and is the same object for as long as it stands. */
function fingerprint(key: string, part: unknown): string {
  return key === 'fights' ? (part as object[]).map(textOf).join() : JSON.stringify(part)
}

/** Turns each view into the text for one window, leaving out what the update before it carried. */
export class Updates {
  private creatures = new Map<string, CreatureView>()
  private entries = new Set<EntryView>()
  private parts = new Map<string, string>()
  private rules: RuleSet | undefined

  next({ campaign, ...rest }: AppView, rules: RuleSet | undefined): string {
    const update: ViewUpdate = {
      ...rest,
      campaign: campaign && this.changesIn(campaign),
      rulebook: rules && rules !== this.rules ? rulebook(rules) : null,
    }
    if (!campaign) this.parts.clear()
    this.creatures = new Map(campaign?.creatures.map((one) => [one.id, one]))
    this.entries = new Set(campaign?.entries)
    this.rules = rules
    return JSON.stringify(update)
  }

  private changesIn({ creatures, entries, ...parts }: CampaignView): ViewUpdate['campaign'] {
    const before = this.parts
    this.parts = new Map(Object.entries(parts).map(([key, part]) => [key, fingerprint(key, part)]))
    const changed = Object.entries(parts).filter(([key]) => this.parts.get(key) !== before.get(key))
    return {
      ...Object.fromEntries(changed),
      creatures: creatures.map((one) => this.inBrief(one)),
      entries: entries.map((one) => (this.entries.has(one) ? one.id : one)),
    }
  }

  private inBrief(creature: CreatureView): CreatureView | Wounded | string {
    const { id, wounds, hp } = creature
    const sent = this.creatures.get(id)
    if (sent === creature) return id
    return sent && sameBut(creature, sent, 'wounds', 'hp') ? { id, wounds, hp } : creature
  }
}
