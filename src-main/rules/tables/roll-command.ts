import { z } from 'zod'
import { command } from '../core/engine/command'
import { context, refuse, type Rule } from '../core/engine/rule'
import { title } from '../core/engine/narrate'
import { id, who, whole } from '../core/basics/values'
import { creature } from '../creatures/creatures'
import { findTable, rollTable, tablesOf } from './roll-table'
import { dieText, shownTotal } from '../core/world/table-dice'

/** Rolls a table or looks a number up. For a character, the rows happen to them. */
export const rollTableCommand = command(
  'roll-table',
  { table: id, roll: z.int().min(0).optional(), modifier: whole.default(0), who: who.optional() },
  function* (args): Rule {
    const present = yield* context()
    const subject = args.who ? yield* creature(args.who) : null
    const table = findTable(tablesOf(present), args.table)
    const lookUp = table && args.roll !== undefined ? shownTotal(table.die, args.roll) : undefined
    if (table && lookUp === null)
      yield* refuse(
        'bad-input',
        `A ${dieText(table.die)} cannot show ${args.roll}. Put any bonus in the modifier.`,
      )
    yield* title(`${table?.name}${subject ? ` for ${subject.name}` : ''}`, subject?.id)
    const parts = args.modifier ? [{ label: 'modifier', amount: args.modifier }] : []
    const hits = yield* rollTable(args.table, {
      who: subject?.id ?? null,
      parts,
      lookUp: lookUp ?? undefined,
    })
    if (subject) yield* present.rules.applyRows(hits, subject.id)
  },
)
