import type { Bridge, CallName, InputOf, OutputOf } from '@api/contract'
import type { Result } from '@api/problem'

declare global {
  interface Window {
    wildsurge: Bridge
  }
}

export type Sent<Name extends CallName> = undefined extends InputOf<Name> ? [] : [InputOf<Name>]

/** Vue's proxies cannot cross IPC, so what is sent is plain JSON. */
export function call<Name extends CallName>(
  name: Name,
  ...[input]: Sent<Name>
): Promise<Result<OutputOf<Name>>> {
  return window.wildsurge.call(name, input === undefined ? undefined : JSON.parse(JSON.stringify(input)))
}

export const listen: Bridge['on'] = (name, listener) => window.wildsurge.on(name, listener)
