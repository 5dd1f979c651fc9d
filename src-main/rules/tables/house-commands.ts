import { command } from '../core/command'
import { context, emit, refuse, type Rule } from '../core/rule'
import { title } from '../core/tell'
import { id } from '../core/values'

export const houseTableCommands = [
  command('remove-table', { table: id }, function* (args): Rule {
    const { world, rules } = yield* context()
    const found = world.tables.find((table) => table.id === args.table)
    if (!found)
      return yield* refuse('no-table', `This campaign has no table of its own called "${args.table}".`)
    const builtIn = rules.tables(world).some((table) => table.id === found.id)
    yield* title(`${found.name} is ${builtIn ? 'restored' : 'deleted'}`)
    yield* emit({ type: 'table-removed', id: found.id })
  }),
] as const
