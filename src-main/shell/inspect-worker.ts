import { inspect } from '../campaign/backups/inspect'

process.parentPort.once('message', ({ data }) => process.parentPort.postMessage(inspect(data as string)))
