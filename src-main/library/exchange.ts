import { z } from 'zod'
import { itemKind } from '../api/library'
import { Problem } from '../api/problem'
import { validationMessage } from '../rules/core/basics/validation'
import { KINDS, type Contents } from './kinds'
import type { Library } from './library'

export const LIBRARY_FORMAT = 'wildsurge-library'
const VERSION = 1
export const MOST_MEGABYTES = 200

function contentsOf(library: Library): Contents {
  return Object.fromEntries(itemKind.options.map((kind) => [kind, library.all(kind)]))
}

/** The whole library as JSON that `readExport` takes back. */
export function writeExport(library: Library): string {
  const text = `${JSON.stringify({ format: LIBRARY_FORMAT, version: VERSION, ...contentsOf(library) }, null, 2)}\n`
  if (Buffer.byteLength(text) > MOST_MEGABYTES * 2 ** 20)
    throw new Problem(
      'too-big',
      `An export holds at most ${MOST_MEGABYTES} MB. Copy ${library.path} instead.`,
    )
  return text
}

export function readExport(json: unknown, file: string): Contents {
  const { data: header } = z.object({ version: z.int() }).safeParse(json)
  if (header && header.version > VERSION)
    throw new Problem('bad-file', `${file} is from a newer Wildsurge. Update Wildsurge to import it.`)
  const lists = itemKind.options.map((kind) => [kind, z.array(KINDS[kind].schema).optional()] as const)
  const { data, error } = z.object(Object.fromEntries(lists)).safeParse(json)
  if (error) throw new Problem('bad-file', `${file} cannot be imported: ${validationMessage(error)}.`)
  return data
}
