import { reasonOf, RosterError } from './error'
import { checkCreatureCount, LIMITS, nestedTooDeep } from './limits'
import { lineAt } from './text'

/** One JSON document, or several one after another as in a Foundry database. */
export function parseJsonDocuments(text: string): unknown[] {
  let start = 0
  return documentEnds(text).map((end) => {
    const offset = start
    start = end
    try {
      return JSON.parse(text.slice(offset, end)) as unknown
    } catch (error) {
      const reason = reasonOf(error)
      const position = /position (\d+)/.exec(reason)?.[1]
      const place = position ? ` at line ${lineAt(text, offset + Number(position))}` : ''
      throw new RosterError(
        `The JSON is broken or cut short${place}: ${reason.replace(/ (in JSON )?at position.*/s, '').replace(/\s+/g, ' ')}.`,
      )
    }
  })
}

/** Finds where each document ends, and refuses a file past a limit before it is parsed. */
function documentEnds(text: string): number[] {
  const ends: number[] = []
  let depth = 0
  let nodes = 0
  let inString = false
  for (let at = 0; at < text.length; at++) {
    const letter = text[at]
    if (inString) {
      if (letter === '\\') at++
      else if (letter === '"') inString = false
    } else if (letter === '"') {
      inString = true
    } else if (letter === '{' || letter === '[') {
      if (++depth > LIMITS.nesting) throw nestedTooDeep()
      if (++nodes > LIMITS.nodes)
        throw new RosterError('The file has more than 1,000,000 elements, the limit for a roster.')
    } else if ((letter === '}' || letter === ']') && --depth === 0) {
      checkCreatureCount(ends.push(at + 1))
    }
  }
  return text.slice(ends.at(-1) ?? 0).trim() === '' ? ends : [...ends, text.length]
}

/** The value at a dotted path of somebody else's JSON, or undefined. */
export function at(value: unknown, path: string): unknown {
  return path
    .split('.')
    .reduce(
      (found, key) =>
        typeof found === 'object' && found !== null && Object.hasOwn(found, key)
          ? (found as Record<string, unknown>)[key]
          : undefined,
      value,
    )
}

export function textAt(value: unknown, path: string): string {
  const found = at(value, path)
  return typeof found === 'string' || typeof found === 'number' ? String(found) : ''
}

export function listAt(value: unknown, path: string): unknown[] {
  const found = at(value, path)
  return Array.isArray(found) ? found : []
}
