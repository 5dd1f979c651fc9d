import { statSync } from 'node:fs'
import { checkCopy, type CopyChecker } from '../campaign/backups/check-copy'
import type { Remote, Shell } from './link'

/** A file this small is checked sooner than a process starts, which matters as the app quits. */
const SMALL_BYTES = 2 ** 20

export function copyChecker(shell: Remote<Shell>, isQuitting: () => boolean): CopyChecker {
  return (copy) =>
    isQuitting() && statSync(copy).size < SMALL_BYTES
      ? checkCopy(copy)
      : (shell.checkInOwnProcess(copy) as ReturnType<CopyChecker>)
}
