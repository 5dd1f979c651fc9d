import { utilityProcess } from 'electron'
import type { Inspector } from '../campaign/backups/inspect'
import workerPath from './inspect-worker?modulePath'

/** In a process of its own: play never waits for it, and no file can bring the console down through it. */
export const inspectApart: Inspector = (copy) =>
  new Promise((settle) => {
    const child = utilityProcess.fork(workerPath, [], { serviceName: 'Wildsurge backup check' })
    child.once('message', (result) => {
      settle(result)
      child.kill()
    })
    child.once('exit', () =>
      settle({
        ok: false,
        code: 'cannot-copy',
        message: `The check of ${copy} did not finish.`,
        overridable: false,
      }),
    )
    child.postMessage(copy)
  })
