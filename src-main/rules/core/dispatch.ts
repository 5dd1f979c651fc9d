import { complaints, type Command, type CommandDefinition } from './command'
import { context, refuse, type Rule } from './rule'
import { say } from './tell'
import type { Trigger } from './world'

function* run(definitions: readonly CommandDefinition<{ type: string }>[], command: Command): Rule {
  const definition = definitions.find(({ type }) => type === command.type)
  if (!definition) return yield* refuse('unknown-command', `This rule set has no command "${command.type}".`)
  const parsed = definition.schema.safeParse(command)
  if (!parsed.success)
    return yield* refuse(
      'bad-input',
      `Cannot ${command.type.replaceAll('-', ' ')}: ${complaints(parsed.error)}.`,
    )
  yield* definition.run(parsed.data)
}

/** Checks a command and runs its rule. */
export function* dispatch(command: Command): Rule {
  yield* run((yield* context()).rules.commands, command)
}

/**
 * Runs what was kept for later. The world may have moved on since, so a refusal is noted and passed over:
 * it must never stop the clock.
 */
export function* fire(trigger: Trigger): Rule {
  const { rules } = yield* context()
  const rule = run([...rules.triggers, ...rules.commands], trigger)
  let step = rule.next()
  while (!step.done) {
    if (step.value.kind === 'refuse')
      return yield* say(`Passed over: ${step.value.refusal.message}`, { audience: 'gm' })
    step = rule.next(yield step.value)
  }
}
