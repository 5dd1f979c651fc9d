import { z } from 'zod'
import { LIMITS } from '../rules/core/basics/limits'
import { scriptedTotal } from '../rules/core/engine/called'
import { answer, choiceValue } from '../rules/core/engine/requests'
import { id, roller } from '../rules/core/basics/values'

/** The rest of a command is checked by its own schema when it runs. */
export const anyCommand = z.looseObject({ type: id })

const manner = {
  /** "Do it anyway". */
  override: z.boolean().optional(),
  /** Kept from the players. */
  secret: z.boolean().optional(),
  /** Whose dice, for this action only. */
  roller: roller.optional(),
}

export const action = z.object({ command: anyCommand, ...manner })
export type Action = z.infer<typeof action>

/** As the journal keeps it, with what it took from its surroundings. That is null where an earlier format did not say. */
export const storedAction = action.extend({ taken: z.record(z.string(), z.unknown()).nullish() })
export type StoredAction = z.infer<typeof storedAction>
export type Taken = NonNullable<StoredAction['taken']>

/** By request key. `own` marks what the GM typed or chose. */
export const keptAnswers = z.array(z.object({ key: z.string(), answer, own: z.boolean() }))
export type KeptAnswers = z.infer<typeof keptAnswers>

/** An action that is waiting for an answer. */
export const openAction = z.object({ action, answers: keptAnswers })
export type OpenAction = z.infer<typeof openAction>

/** One line of a script: a command, with its dice and choices in the order they are asked for. */
export const scriptLine = anyCommand.extend({
  ...manner,
  dice: z
    .array(z.union([z.int(), scriptedTotal]))
    .max(LIMITS.creatures)
    .default([]),
  choices: z.array(choiceValue).max(LIMITS.creatures).default([]),
})
export type ScriptLine = z.infer<typeof scriptLine>
