import { z } from 'zod'
import { command } from '../core/engine/command'
import { choose, type Rule } from '../core/engine/rule'
import { say, title, verdict } from '../core/engine/narrate'
import { who } from '../core/basics/values'
import { creature } from '../creatures/creatures'

/** The purpose of a request for free-form dice. Its label is the notation; its answer reads "[4, 2]+3 = 9". */
export const TRAY = 'tray'

export const rollDiceCommand = command(
  'roll-dice',
  { notation: z.string().trim().min(1).max(100), who: who.optional() },
  function* (args): Rule {
    const subject = args.who ? yield* creature(args.who) : null
    const about = subject?.id ?? null
    const thrown = yield* choose(
      { who: about, purpose: `${TRAY} ${args.notation}`, label: args.notation },
      { type: 'text', suggested: '' },
    )
    yield* title(`${subject ? `${subject.name} rolls` : 'Dice:'} ${args.notation}`, about)
    yield* say(thrown, { who: about })
    if (subject?.kind !== 'npc') yield* verdict(`Total ${thrown.split(' = ').at(-1)}`, 'plain', about)
  },
)
