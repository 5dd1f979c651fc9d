import { z } from 'zod'
import { itemKind, type ItemKind } from '../api/library'
import { withFeatures } from '../roster/stat-block/stored'
import { LIMITS } from '../rules/core/basics/limits'
import { count, name, sheetValues, text, type SheetValues } from '../rules/core/basics/values'
import { listed, plural } from '../rules/core/basics/words'
import { table } from '../rules/core/world/table'
import { rulesId } from '../rules/core/world/world'
import { groupText } from '../rules/encounter/group-names'
import { readOwnFeature } from '../rules/pathfinder/abilities/own-features'
import { parseAffliction } from '../rules/pathfinder/notation/affliction'
import { ownSpell } from '../rules/spells/spell-entry'

const values = sheetValues.transform((stored) => withFeatures(stored))
const named = z.object({ name, rules: rulesId })

const SCHEMAS = {
  creatures: named.extend({ values }),
  fights: named.extend({
    groups: z
      .array(
        z.object({
          name,
          amount: z.int().min(1).max(LIMITS.targets),
          values,
          hidden: z.boolean(),
          grouped: z.boolean(),
          hitPoints: z.enum(['average', 'rolled']),
          /** Each one's, where they differ. */
          eachMaxHp: z.array(count.min(1)).max(LIMITS.targets).optional(),
        }),
      )
      .min(1)
      .max(LIMITS.targets),
  }),
  /** The table itself, then the house tables that it jumps to. */
  tables: named.extend({ tables: z.tuple([table], table) }),
  spells: ownSpell.extend(named.shape),
  features: named.extend({
    line: text.refine((line) => typeof readOwnFeature(line) !== 'string', 'is not the line of a feature'),
  }),
  afflictions: named.extend({
    line: text.refine(
      (line) => typeof parseAffliction(line) !== 'string',
      'is not the line of an affliction',
    ),
  }),
}

export type Item<Kind extends ItemKind = ItemKind> = z.output<(typeof SCHEMAS)[Kind]>
export type Contents = { [Kind in ItemKind]?: Item<Kind>[] }

interface KindOfItem<Value> {
  noun: string
  schema: z.ZodType<Value>
  /** The line that lists show, and that search reads beside the name. */
  summary(item: Value): string
}

export function creatureSummary({
  cr,
  creatureType,
  class: classes,
  level,
  maxHp,
  ac,
  defense,
  tradition,
}: SheetValues): string {
  const rank = cr ? `CR ${cr}` : !classes && level && `level ${level}`
  return [
    rank,
    creatureType,
    classes,
    tradition,
    maxHp && `${maxHp} hp`,
    ac && `AC ${ac}`,
    defense && `Defense ${defense}`,
  ]
    .filter(Boolean)
    .join(' · ')
}

export const KINDS: { [Kind in ItemKind]: KindOfItem<Item<Kind>> } = {
  creatures: { noun: 'creature', schema: SCHEMAS.creatures, summary: (one) => creatureSummary(one.values) },
  fights: {
    noun: 'fight',
    schema: SCHEMAS.fights,
    summary: ({ groups }) => listed(groups.map(({ name, amount }) => groupText({ amount, stem: name }))),
  },
  tables: {
    noun: 'table',
    schema: SCHEMAS.tables,
    summary: ({ tables: [{ die, rows }] }) => `d${die} · ${plural(rows.length, 'row')}`,
  },
  features: { noun: 'feature', schema: SCHEMAS.features, summary: ({ line }) => line },
  afflictions: { noun: 'affliction', schema: SCHEMAS.afflictions, summary: ({ line }) => line },
  spells: {
    noun: 'spell',
    schema: SCHEMAS.spells,
    summary: ({ rules, level, school }) =>
      `${rules === 'red-age' ? 'Power' : 'level'} ${level} ${school}`.trim(),
  },
}

/** "Ghoul" for one item, and "3 creatures and 1 table" for more. */
export function itemsText(items: readonly { kind: ItemKind; name: string }[]): string {
  if (items.length === 1) return items[0]?.name ?? ''
  const byKind = Map.groupBy(items, ({ kind }) => kind)
  return listed(
    itemKind.options.flatMap((kind) => {
      const count = byKind.get(kind)?.length
      return count ? plural(count, KINDS[kind].noun) : []
    }),
  )
}
