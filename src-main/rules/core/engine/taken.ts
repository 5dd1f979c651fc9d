/**
 * What an action takes from its surroundings is stored with it, so that a correction before it does not change it.
 *
 *     const power = yield* take(`power ${caster.id} ${spell}`, z.int(), lastPower)
 *
 * A key names all that the value is about, with creatures by id and a space between words. An action that is corrected
 * to another creature or spell then looks afresh.
 */
import type { z } from 'zod'
import { context, type Rule } from './rule'

/** What the action stored under this key when it last ran. */
export function* takenBefore<Value>(key: string, schema: z.ZodType<Value>): Rule<Value | undefined> {
  const { taken } = yield* context()
  return taken && key in taken ? schema.safeParse(taken[key]).data : undefined
}

/** For a value that is known only once the rule has done its work. Otherwise use `take`. */
export function* keepTaken(key: string, value: unknown): Rule {
  yield { kind: 'taken', key, value }
}

/** `present` when the action first runs, and that same value whenever it runs again. Null stands for "there was none". */
export function* take<Value extends NonNullable<unknown> | null>(
  key: string,
  schema: z.ZodType<Value>,
  present: Value,
): Rule<Value> {
  const before = yield* takenBefore(key, schema)
  const value = before === undefined ? present : before
  yield* keepTaken(key, value)
  return value
}

/** Says which arguments those values came to, so that the form which corrects the action opens with them. */
export function* playedAs(args: object): Rule {
  yield { kind: 'played-as', args }
}
