import { z } from 'zod'
import type { Odds, OddsSummary } from './odds-summary'
import type { Context, Rule } from './rule'
import type { CommandDefinition } from './rule-set'

type Args<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>

/** `dice`, `choices`, `override`, `secret` and `roller` belong to the script line: no argument may use them. */
export function command<const Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
  run: (args: Args<Shape>) => Rule,
  summarise?: (args: Args<Shape>, odds: Odds, start: Context) => OddsSummary,
): CommandDefinition<{ type: Type } & (keyof Shape extends never ? unknown : z.input<z.ZodObject<Shape>>)> {
  return { type, schema: z.strictObject({ type: z.literal(type), ...shape }) as never, run, summarise }
}

/** The union of what a list of commands accepts. */
export type InputOf<Definitions extends readonly CommandDefinition<{ type: string }>[]> = z.input<
  Definitions[number]['schema']
>
