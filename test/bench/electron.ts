import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { chromium } from '@playwright/test'
import { electronCommand } from '../e2e/support/launch'

export const BARE = resolve('test/bench/bare')
export const OURS = process.cwd()

/**
 * Starts Electron as a user's system would, and leaves it alone for `quiet` milliseconds before `work` may attach to
 * its debugging port.
 */
export async function withElectron({ app, data, args = [], quiet = 1_500 }, work) {
  const { executable, flags } = electronCommand()
  const started = performance.timeOrigin + performance.now()
  const child = spawn(
    executable,
    [app, ...flags, '--remote-debugging-port=0', `--user-data-dir=${data}`, ...args],
    {
      stdio: ['ignore', 'ignore', 'pipe'],
    },
  )
  const exited = once(child, 'exit')
  let said = ''
  const address = new Promise((found) =>
    child.stderr.on('data', (text) => {
      const match = (said += text).match(/DevTools listening on (\S+)\s/)
      if (match) found(match[1])
    }),
  )
  async function attach() {
    if (Array.isArray(await Promise.race([address, exited])))
      throw new Error(`Electron did not start. ${said}`)
    const [context] = (await chromium.connectOverCDP(await address)).contexts()
    const page = context.pages()[0] ?? (await context.waitForEvent('page'))
    await (app === BARE ? page.getByRole('heading') : page.getByRole('region', { name: 'Party' })).waitFor()
    return page
  }
  try {
    await setTimeout(quiet)
    return await work({ started, pid: child.pid, attach })
  } finally {
    child.kill()
    await exited
  }
}

/** Megabytes in a process and all below it, each shared page counted once (PSS). Linux only. */
export function treeMemory(pid) {
  const own = Number(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8').match(/^Pss:\s+(\d+)/m)[1]) / 1024
  return readdirSync(`/proc/${pid}/task`)
    .flatMap((task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').split(' ').filter(Boolean))
    .reduce((total, child) => total + treeMemory(child), own)
}
