import type { ItemKind } from '../../api/library'
import type { Command } from '../../rules/core/engine/requests'
import { tryCommand } from '../blank-campaign'
import type { Contents, Item } from '../kinds'
import type { Found, Progress } from './found'

/** The command that brings an item into a campaign. A kind with none is checked by its schema alone. */
const USES: { [Kind in ItemKind]?: (item: Item<Kind>) => Command } = {
  creatures: ({ name, values }) => ({ type: 'add-character', name, values }),
  fights: ({ groups }) => ({
    type: 'prepare-fight',
    groups: groups.map((one) => ({ ...one, hitPoints: 'average' })),
  }),
  tables: ({ tables }) => ({ type: 'import-tables', tables }),
}

/** Sets aside each item that its rules would refuse, so that it fails now and not in the middle of a fight. */
export function sift(given: Contents, progress?: Progress): Found {
  const faults: string[] = []
  const total = Object.values(given).flat().length
  let tried = 0
  function sound<Kind extends ItemKind>(kind: Kind): Item<Kind>[] {
    const items: Item<Kind>[] = given[kind] ?? []
    return items.filter((item) => {
      progress?.(tried++ / total)
      const command = USES[kind]?.(item)
      const run = command && tryCommand(item.rules, command)
      const fault = run?.status === 'refused' && run.refusal.message
      if (fault) faults.push(fault.startsWith(item.name) ? fault : `${item.name}: ${fault}`)
      return !fault
    })
  }
  const contents = Object.fromEntries((Object.keys(given) as ItemKind[]).map((kind) => [kind, sound(kind)]))
  return { contents, warnings: [], faults }
}
