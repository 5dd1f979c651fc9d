import type { z } from 'zod'

/** One request that a window can make: the schema of what it sends, and the type of what comes back. */
export interface Call<Schema extends z.ZodType = z.ZodType, Reply = unknown> {
  schema: Schema
  reply?: Reply
}

export function replying<Reply>(): <Schema extends z.ZodType>(schema: Schema) => Call<Schema, Reply> {
  return (schema) => ({ schema })
}

export type ReplyOf<One extends Call> = One extends Call<z.ZodType, infer Reply> ? Reply : never

export type Handlers<Calls extends Record<string, Call>> = {
  [Name in keyof Calls]: (
    input: z.output<Calls[Name]['schema']>,
  ) => ReplyOf<Calls[Name]> | Promise<ReplyOf<Calls[Name]>>
}
