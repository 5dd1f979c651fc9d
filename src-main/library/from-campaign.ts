import type { Saveable } from '../api/library'
import { Problem } from '../api/problem'
import { tableById, withItsJumps, type TableContext } from '../campaign/tables/views'
import { creatureById } from '../campaign/views/creatures'
import { LIMITS } from '../rules/core/basics/limits'
import { participants, UNNAMED_FIGHT } from '../rules/encounter/fights'
import { freshValues, modelName } from '../rules/party/copies'
import { KINDS, type Contents, type Item } from './kinds'

type Group = Item<'fights'>['groups'][number]

function creatureItem(context: TableContext, id: string): Item<'creatures'> {
  const model = creatureById(context.world, id)
  return { name: modelName(model), rules: context.rules.id, values: freshValues(context, model) }
}

/** Its NPCs, with those that are alike counted together. The party is each campaign's own. */
function fightItem(context: TableContext, id: string): Item<'fights'> {
  const fight = context.world.fights.find((one) => one.id === id)
  if (!fight) throw new Problem('no-fight', 'That fight is no longer in the campaign.')
  const groups = new Map<string, Group>()
  for (const npc of participants(context.world, fight)) {
    if (npc.kind !== 'npc') continue
    const grouped = fight.slots.some(({ creature, group }) => creature === npc.id && group)
    const { name, values } = creatureItem(context, npc.id)
    // Those that differ only in what their Hit Dice gave are one group, which rolls again.
    const key = JSON.stringify([
      name,
      npc.hidden,
      grouped,
      { ...values, maxHp: values.hitDice ? null : values.maxHp },
    ])
    const blank: Group = {
      name,
      amount: 0,
      values,
      hidden: npc.hidden,
      grouped,
      hitPoints: 'average',
    }
    const group = groups.get(key) ?? blank
    const hitPoints = group.values.maxHp === values.maxHp ? group.hitPoints : 'rolled'
    groups.set(key, { ...group, amount: group.amount + 1, hitPoints })
  }
  if (groups.size === 0) throw new Problem('empty-fight', `${fight.name} has no NPCs to save.`)
  const item = { name: fight.name, rules: context.rules.id, groups: [...groups.values()] }
  // Otherwise each fight that the GM did not name would replace the last.
  return fight.name === UNNAMED_FIGHT
    ? { ...item, name: KINDS.fights.summary(item).slice(0, LIMITS.name) }
    : item
}

function tableItem(context: TableContext, id: string): Item<'tables'> {
  const table = tableById(context, id)
  const [, ...jumpedTo] = withItsJumps(table, context.world.tables)
  return { name: table.name, rules: context.rules.id, tables: [table, ...jumpedTo] }
}

const MAKERS = { creatures: creatureItem, fights: fightItem, tables: tableItem }

/** Something of a campaign's, as the library would keep it. */
export function fromCampaign(context: TableContext, { kind, id }: Saveable): Contents {
  return { [kind]: [MAKERS[kind](context, id)] }
}
