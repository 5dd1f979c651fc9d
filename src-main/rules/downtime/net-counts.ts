import { emit } from '../core/engine/rule'
import type { Rule } from '../core/engine/steps'
import type { Account } from '../core/world/events'

/** Runs a long rest with its many small steps told as one line for each number, and gives back the telling of them. */
export function* withNetCounts<Result>(rule: Rule<Result>): Rule<{ result: Result; tell: Rule }> {
  const net = new Map<string, Extract<Account, { type: 'counted' }>>()
  const remarks = new Set<string>()
  let step = rule.next()
  while (!step.done) {
    const { value } = step
    if (value.kind === 'event' && value.event.type === 'counted' && !value.incidental && !value.audience) {
      const key = `${value.event.who} ${value.event.meter}`
      net.set(key, { ...value.event, from: net.get(key)?.from ?? value.event.from })
      step = rule.next()
      continue
    }
    // A remark on how the rules work is made once.
    const remark =
      value.kind === 'event' &&
      value.event.type === 'said' &&
      value.event.ruling &&
      !value.incidental &&
      `${value.event.who} ${value.event.text}`
    step = remark && remarks.has(remark) ? rule.next() : rule.next(yield value)
    if (remark) remarks.add(remark)
  }
  function* tell(): Rule {
    for (const own of Map.groupBy(net.values(), ({ who }) => who).values())
      for (const event of own) if (event.from !== event.to) yield* emit(event)
  }
  return { result: step.value, tell: tell() }
}
