import type { ItemKind } from '@api/library'
import type { Component } from 'vue'
import AfflictionItem from './AfflictionItem.vue'
import CreatureItem from './CreatureItem.vue'
import FeatureItem from './FeatureItem.vue'
import FightItem from './FightItem.vue'
import SpellItem from './SpellItem.vue'
import TableItem from './TableItem.vue'

interface KindOnScreen {
  label: string
  /** Shown while the library has none. */
  howToAdd: string
  /** Is given the `item`, and an `actions` slot to put beside its own buttons. Enter clicks its `.primary`. */
  view: Component
  /** The one rule set that has them. */
  only?: 'rocksfall'
}

export const KINDS: Record<ItemKind, KindOnScreen> = {
  creatures: {
    label: 'Creatures',
    howToAdd:
      'Paste stat blocks here, drop or import any roster file, or save a creature from this campaign.',
    view: CreatureItem,
  },
  fights: {
    label: 'Fights',
    howToAdd: 'Prepare a fight on the Play screen and save it here, to run it in any campaign.',
    view: FightItem,
  },
  tables: {
    label: 'Tables',
    howToAdd: 'Save a house table from this campaign, or import a table file.',
    view: TableItem,
  },
  spells: {
    label: 'Spells',
    howToAdd: 'Paste spell blocks here, import a spreadsheet of spells, or write one on the Spells screen.',
    view: SpellItem,
  },
  afflictions: {
    label: 'Afflictions',
    howToAdd: 'On the Play screen press Shift+A, type a name and its line, and choose Keep in the library.',
    view: AfflictionItem,
    only: 'rocksfall',
  },
  features: {
    label: 'Features',
    howToAdd: 'On the Play screen press Shift+F, type a name and its parts, and choose Keep in the library.',
    view: FeatureItem,
    only: 'rocksfall',
  },
}
