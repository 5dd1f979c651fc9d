// The thread that holds the campaign. It asks for the window first, and loads the game while that starts.
import { createBirpc } from 'birpc'
import { enableCompileCache, flushCompileCache } from 'node:module'
import { join } from 'node:path'
import { parentPort, workerData, type MessagePort } from 'node:worker_threads'
import { messageOf } from '../api/problem'
import type { Launch, Service, Shell } from './link'
import { Settings } from './settings'

const launch = workerData as Launch
const port = parentPort as MessagePort
enableCompileCache(join(launch.dataFolder, 'Compiled'))

const settings = new Settings(join(launch.dataFolder, 'settings.json'))
const shell = createBirpc<Shell>(
  {},
  {
    post: (message) => port.postMessage(message),
    on: (listener) => void port.on('message', listener),
    // Calls that come while the game loads wait for it.
    resolver: async (name) => (await started)[name as keyof Service] as never,
    timeout: -1,
  },
)
void shell.showConsole(settings.values)

const started: Promise<Service> = import('./start').then(({ start }) => {
  const service = start(launch, shell, settings)
  // From here on, a fault in something that runs by itself must not end the evening.
  process.on('uncaughtException', (error) => {
    console.error(error)
    void shell.push.asEvent('warning', `Something went wrong: ${messageOf(error)}`)
  })
  flushCompileCache()
  return service
})
