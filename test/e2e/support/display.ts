import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { isInstalled } from '../../../build/launcher/linux.js'

/** Windows on one display would take the keyboard and the clipboard from each other. */
export const hasOwnDisplays = process.platform === 'linux' && isInstalled('Xvfb')

/** Runs `work` with this process, and all that it starts, on a display of its own. */
export async function onOwnDisplay(work) {
  if (!hasOwnDisplays) return work()
  const server = spawn(
    'Xvfb',
    ['-displayfd', '1', '-screen', '0', '2560x1440x24', '-nolisten', 'tcp', '-noreset'],
    {
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  )
  const [number] = await once(server.stdout, 'data')
  process.env.DISPLAY = `:${Number(number)}`
  try {
    await work()
  } finally {
    server.kill()
  }
}
