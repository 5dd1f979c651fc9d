/** Something the GM can read and act on. Whatever throws one has changed nothing. */
export class Problem extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly overridable = false,
  ) {
    super(message)
  }
}

/** Thrown errors cross IPC as bare strings, so results carry their own code. */
export type Result<Value> =
  { ok: true; value: Value } | { ok: false; code: string; message: string; overridable: boolean }

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
