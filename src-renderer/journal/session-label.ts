import type { SessionSummary } from '@api/journal'

export function sessionLabel({ number, title }: Pick<SessionSummary, 'number' | 'title'>): string {
  return title ? `Session ${number} · ${title}` : `Session ${number}`
}
