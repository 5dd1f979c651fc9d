import { strToU8 } from 'fflate'
import { draftValues } from '../../src-main/roster/draft'
import { readRoster, type ReadOptions } from '../../src-main/roster/read'

export type Input = string | Uint8Array

/** The name says nothing of the format, since files are recognised by content. */
export function read(input: Input, options?: ReadOptions) {
  return readRoster({ name: 'party', bytes: typeof input === 'string' ? strToU8(input) : input }, options)
}

export async function values(input: Input, options?: ReadOptions) {
  const { drafts } = await read(input, options)
  return drafts.map(draftValues)
}
