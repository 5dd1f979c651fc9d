// Its Node entry declares a `require` that clashes with the bundle's own.
import { Unzip, UnzipInflate, unzipSync } from 'fflate/browser'
import { reasonOf, RosterError } from './error'
import { LIMITS } from './limits'

export type Parts = Map<string, Uint8Array>

const MOST_ENTRIES = 20_000
/** Deflate expands about a thousandfold at most, so one step cannot overshoot the limit by much. */
const STEP = 4096

/** The XML parts of a zip file. Pictures and the like are not kept. */
export function unpack(bytes: Uint8Array): Parts {
  try {
    const wanted = listParts(bytes)
    // An archive can understate its sizes, so they are measured before anything is kept.
    measure(bytes)
    return new Map(Object.entries(unzipSync(bytes, { filter: ({ name }) => wanted.has(name) })))
  } catch (error) {
    if (error instanceof RosterError) throw error
    throw new RosterError(`The file is damaged or cut short (${reasonOf(error)}).`)
  }
}

function checkSize(bytes: number): void {
  if (bytes > LIMITS.unpackedBytes)
    throw new RosterError('The file unpacks to more than 100 MB, the limit for a roster.')
}

function listParts(bytes: Uint8Array): Set<string> {
  const names = new Set<string>()
  let declared = 0
  let entries = 0
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      checkSize((declared += originalSize))
      if (++entries > MOST_ENTRIES)
        throw new RosterError('The archive holds more than 20,000 files, the limit for a roster.')
      if (/\.(xml|rels)$|^mimetype$/i.test(name)) names.add(name)
      return false
    },
  })
  return names
}

function measure(bytes: Uint8Array): void {
  let total = 0
  const unzip = new Unzip((file) => {
    file.ondata = (error, chunk): void => {
      if (error) throw error
      checkSize((total += chunk.length))
    }
    file.start()
  })
  unzip.register(UnzipInflate)
  for (let start = 0; start < bytes.length; start += STEP) unzip.push(bytes.subarray(start, start + STEP))
}
