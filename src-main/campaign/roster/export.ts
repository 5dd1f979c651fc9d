import { Problem } from '../../api/problem'
import type { RosterExport } from '../../api/roster'
import { playersWorld } from '../../rules/core/engine/players-world'
import { writeRosterCsv, writeRosterJson } from '../../roster/own'
import type { Table } from './trial'

/** The characters in play, as a file that can be handed round: as the players know them. */
export function exportRoster({ world: whole, rules }: Table, { format, npcs }: RosterExport): string {
  const world = playersWorld(whole)
  const fields = rules.fields.filter((field) => !field.private)
  const characters = world.creatures
    .filter(({ status, extra }) => status === 'active' && !extra)
    .filter(({ kind }) => kind === 'pc' || npcs)
    .map((one) => Object.fromEntries(fields.map((field) => [field.key, field.get(world, one)])))
  if (characters.length === 0) throw new Problem('no-creature', 'There are no characters to export.')
  return (format === 'json' ? writeRosterJson : writeRosterCsv)(characters, rules.id)
}
