/** A file that cannot be imported. The message is written for the GM. */
export class RosterError extends Error {
  override name = 'RosterError'
}

/** Quotes a user's text in a message, cut to a readable length. */
export function quoted(text: string): string {
  const line = text.slice(0, 200).replace(/[\s\p{Cc}]+/gu, ' ')
  return `"${line.length > 60 ? `${line.slice(0, 60)}…` : line}"`
}

export function reasonOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).slice(0, 200)
}
