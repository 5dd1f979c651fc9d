import type { Command } from './requests'
import { validationMessage } from '../basics/validation'
import { context, refuse, type Rule } from './rule'
import { settle } from './settle'

/** Checks a command, runs its rule, and lets the rule set react. */
export function* dispatch(command: Command): Rule {
  const definition = (yield* context()).rules.commands.find(({ type }) => type === command.type)
  if (!definition) return yield* refuse('unknown-command', `This rule set has no command "${command.type}".`)
  const parsed = definition.schema.safeParse(command)
  if (!parsed.success)
    return yield* refuse(
      'bad-input',
      `Cannot ${command.type.replaceAll('-', ' ')}: ${validationMessage(parsed.error)}.`,
    )
  yield* definition.run(parsed.data)
  yield* settle()
}
