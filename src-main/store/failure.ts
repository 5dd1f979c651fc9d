import { Problem } from '../api/problem'

class Damage extends Problem {
  constructor(readonly detail: string) {
    super('damaged', `The campaign is damaged: ${detail}.`)
  }
}

export function damaged(detail: string): Problem {
  return new Damage(detail)
}

export function hasCode(error: unknown, ...codes: string[]): error is Problem {
  return error instanceof Problem && codes.includes(error.code)
}

const DAMAGE = /^SQLITE_(CORRUPT|NOTADB)/

/** SQLite's codes and the system's, in a GM's words. The first that fits is used. */
const CAUSES: [RegExp, string][] = [
  [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, 'the disk is full'],
  [/^(SQLITE_IOERR_WRITE|EFBIG)/, 'the disk would take no more, and may be full'],
  [/^SQLITE_READONLY_DBMOVED/, 'the file has been moved or deleted'],
  [/^SQLITE_READONLY_DIRECTORY/, 'its folder is read-only'],
  [/^SQLITE_READONLY/, 'the file is read-only'],
  [/^EROFS/, 'the disk is read-only'],
  [/^(SQLITE_CANTOPEN|SQLITE_PERM|EACCES|EPERM)/, 'the file or its folder is read-only or closed to you'],
  [/^(SQLITE_BUSY|SQLITE_LOCKED|EBUSY)/, 'another program is using the file'],
  [/^(ENOENT|ENOTDIR)/, 'there is no such folder'],
  [/^ENAMETOOLONG/, 'the name is too long'],
  [/^(SQLITE_IOERR|EIO)/, 'the disk reported an error, and may have been unplugged'],
]

/** Puts a file's name to what went wrong with it. A fault of the program's own passes through as it is. */
export function explain(error: unknown, path: string, code: string, lead: string): unknown {
  if (error instanceof Damage) return new Problem('damaged', `${path} is damaged: ${error.detail}.`)
  if (error instanceof Problem || !(error instanceof Error)) return error
  const { code: cause = '', syscall } = error as NodeJS.ErrnoException
  if (DAMAGE.test(cause)) return new Problem('damaged', `${path} is damaged: part of it cannot be read.`)
  if (!syscall && !cause.startsWith('SQLITE_')) return error
  return new Problem(code, `${lead}: ${CAUSES.find(([codes]) => codes.test(cause))?.[1] ?? error.message}.`)
}

export function reading<Value>(path: string, work: () => Value): Value {
  try {
    return work()
  } catch (error) {
    throw explain(error, path, 'cannot-open', `Cannot open ${path}`)
  }
}

export function writing<Value>(path: string, work: () => Value): Value {
  try {
    return work()
  } catch (error) {
    throw explain(error, path, 'cannot-write', `Nothing can be saved to ${path}`)
  }
}
