import { strToU8, zipSync } from 'fflate'

export function zip(parts: Record<string, string | Uint8Array>) {
  return zipSync(
    Object.fromEntries(
      Object.entries(parts).map(([name, part]) => [name, typeof part === 'string' ? strToU8(part) : part]),
    ),
  )
}
