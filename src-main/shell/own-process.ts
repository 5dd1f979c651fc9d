import { app, utilityProcess } from 'electron'
import type { Result } from '../api/problem'
import type { LibraryJob } from '../service/link'
import checkWorker from './check-worker?modulePath'
import libraryWorker from './library-worker?modulePath'

interface Job {
  workerPath: string
  /** What the system's list of processes calls it. */
  name: string
  /** What the GM is told if the process ends with no answer. */
  unfinished: { code: string; message: string }
  onProgress?(share: number): void
}

/**
 * Play never waits for the work, and no file can bring the console down through it. The worker posts numbers as
 * it goes, from 0 to 1, and then its result.
 */
function inOwnProcess(request: unknown, job: Job): Promise<Result<unknown>> {
  return new Promise((settle) => {
    const child = utilityProcess.fork(job.workerPath, [], { serviceName: job.name })
    child.on('message', (message: number | Result<unknown>) => {
      if (typeof message === 'number') return job.onProgress?.(message)
      settle(message)
      child.kill()
    })
    child.once('exit', () => settle({ ok: false, ...job.unfinished, overridable: false }))
    child.postMessage(request)
  })
}

export function checkInOwnProcess(copy: string): Promise<Result<unknown>> {
  return inOwnProcess(copy, {
    workerPath: checkWorker,
    name: 'Wildsurge backup check',
    unfinished: { code: 'cannot-copy', message: `The check of ${copy} did not finish.` },
  })
}

export function runLibraryJob(job: LibraryJob, onProgress: Job['onProgress']): Promise<Result<unknown>> {
  return inOwnProcess(
    { ...job, dataFolder: app.getPath('userData') },
    {
      workerPath: libraryWorker,
      name: 'Wildsurge library',
      unfinished: { code: 'unfinished', message: 'That did not finish. The files may be too large.' },
      onProgress,
    },
  )
}
