import { constants, getPriority, setPriority } from 'node:os'
import { inspect } from '../campaign/backups/inspect'

setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL))

process.parentPort.once('message', ({ data }) => process.parentPort.postMessage(inspect(data as string)))
