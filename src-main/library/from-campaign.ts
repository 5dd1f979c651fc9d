import type { Saveable } from '../api/library'
import { Problem } from '../api/problem'
import { tableById, withItsJumps, type TableContext } from '../campaign/tables/views'
import { creatureById } from '../campaign/views/creatures'
import { LIMITS } from '../rules/core/basics/limits'
import { participants, UNNAMED_FIGHT } from '../rules/encounter/fights'
import { freshValues, modelName } from '../rules/party/copies'
import { KINDS, type Contents, type Item } from './kinds'
import { Library } from './library'

type Group = Item<'fights'>['groups'][number]

function creatureItem(context: TableContext, id: string): Item<'creatures'> {
  const model = creatureById(context.world, id)
  return { name: modelName(model), rules: context.rules.id, values: freshValues(context, model) }
}

/** Its NPCs, with those that are alike counted together. The party is each campaign's own. */
function fightItem(context: TableContext, id: string): Item<'fights'> {
  const fight = context.world.fights.find((one) => one.id === id)
  if (!fight) throw new Problem('no-fight', 'That fight is no longer in the campaign.')
  const npcs = participants(context.world, fight)
    .filter(({ kind }) => kind === 'npc')
    .map((npc) => {
      const { name, values } = creatureItem(context, npc.id)
      // Before the fight begins, wounds are part of what the GM prepared.
      if (fight.status === 'prepared' && npc.maxHp !== null && npc.wounds > 0)
        values.hp = npc.maxHp - npc.wounds
      const group = fight.slots.find(({ creature }) => creature === npc.id)?.group
      const likeness = JSON.stringify([name, npc.hidden, group, { ...values, maxHp: npc.maxHp === null }])
      return { npc, name, values, grouped: group !== undefined, likeness }
    })
  const groups = [...Map.groupBy(npcs, ({ likeness }) => likeness).values()].flatMap((alike) => {
    const eachMaxHp = alike.flatMap(({ npc }) => npc.maxHp ?? [])
    return alike.slice(0, 1).map(({ npc: { hidden }, name, values, grouped }): Group => ({
      name,
      amount: alike.length,
      values,
      hidden,
      grouped,
      hitPoints: 'average',
      ...(new Set(eachMaxHp).size > 1 && { eachMaxHp }),
    }))
  })
  if (groups.length === 0) throw new Problem('empty-fight', `${fight.name} has no NPCs to save.`)
  const item = { name: fight.name, rules: context.rules.id, groups }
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

/** The library's own creature keeps all else, since the copy in play may have been changed for one fight. */
export function withMending(library: Library, context: TableContext, id: string): Contents {
  const copy = creatureItem(context, id)
  const kept = library.find({ kind: 'creatures', rules: copy.rules, name: copy.name })
  const { mendedAbilities = '' } = copy.values
  return { creatures: [kept ? { ...kept, values: { ...kept.values, mendedAbilities } } : copy] }
}
