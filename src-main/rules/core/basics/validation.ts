/** What is wrong with a value, in a GM's words rather than the validator's. */
import { z } from 'zod'
import { listed, plural } from './words'

const KINDS: Record<string, string | undefined> = {
  int: 'a whole number',
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
}

const MOST_OPTIONS = 16

function bound(origin: string, limit: number | bigint, way: 'most' | 'least'): string {
  const size = Number(limit)
  if (origin === 'string')
    return way === 'least' && size === 1 ? 'cannot be blank' : `takes at ${way} ${plural(size, 'letter')}`
  if (origin === 'array') return `takes at ${way} ${plural(size, 'item')}`
  return `must be at ${way} ${size.toLocaleString('en')}`
}

/** A schema's own message, where it has one, is used before this. */
function plainly(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined && issue.code !== 'custom') return 'must be given'
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${KINDS[issue.expected] ?? 'a set of named values'}`
    case 'too_big':
      return bound(issue.origin, issue.maximum, 'most')
    case 'too_small':
      return bound(issue.origin, Number(issue.minimum) + Number(issue.inclusive === false), 'least')
    case 'invalid_value':
      return issue.values.length > MOST_OPTIONS
        ? `cannot be ${JSON.stringify(issue.input).slice(0, 60)}`
        : `must be ${issue.values.length > 1 ? 'one of ' : ''}${issue.values.map(String).join(', ')}`
    case 'unrecognized_keys':
      return `there is no such thing as ${listed(issue.keys.slice(0, 3).map((key) => `"${key.slice(0, 60)}"`))} here`
    default:
      return 'is not in a form that can be read'
  }
}

z.config({ customError: plainly })

/** Each complaint with the place it is about: `level: must be a whole number`. */
export function validationMessage(error: z.ZodError): string {
  return error.issues
    .slice(0, 3)
    .map(({ path, message }) => [path.join('.'), message].filter(Boolean).join(': '))
    .join('; ')
}
