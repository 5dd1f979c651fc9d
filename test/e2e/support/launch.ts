import { randomUUID } from 'node:crypto'
import path from 'node:path'
import { _electron, type ElectronApplication } from '@playwright/test'

interface LaunchOptions {
  /** Chromium's user data folder: settings and the recent list. */
  dataDir: string
  /** After the flags, such as a campaign's path. */
  args?: string[]
}

/** The Electron that the launcher found, and the flags it needs on this machine. */
export function electronCommand(): { executable: string; flags: string[] } {
  const { ELECTRON_EXEC_PATH: executable, WILDSURGE_ELECTRON_FLAGS: flags = '' } = process.env
  if (!executable) throw new Error('Electron is not set up: use `npm run test:e2e` or `npm run script`.')
  return { executable, flags: flags.split(' ').filter(Boolean) }
}

/** Starts the app built in out/, or the packaged executable that WILDSURGE_PACKAGED names. */
export async function launch({ dataDir, args = [] }: LaunchOptions): Promise<ElectronApplication> {
  const { executable, flags } = electronCommand()
  const { WILDSURGE_PACKAGED: packaged, WILDSURGE_NET_LOGS: netLogs } = process.env
  const app = await _electron.launch({
    executablePath: packaged ?? executable,
    args: [
      ...(packaged ? [] : [process.cwd()]),
      ...flags,
      ...(netLogs ? [`--log-net-log=${path.join(netLogs, `${randomUUID()}.json`)}`] : []),
      `--user-data-dir=${dataDir}`,
      ...args,
    ],
    // Playwright would otherwise turn the sandbox off for every user.
    chromiumSandbox: !flags.includes('--no-sandbox'),
    timeout: 120_000,
  })
  app.context().setDefaultTimeout(30_000)
  return app
}
