import { spawnSync } from 'node:child_process'
import { createRequire } from 'node:module'
import path from 'node:path'
import { FALLBACK_VERSION, fallbackElectron } from './fallback-electron.js'
import { requireLibraries, requireSandbox } from './linux.js'
import { isRoot, say, SetupError } from './process.js'

const require = createRequire(import.meta.url)

/**
 * @typedef {object} Electron
 * @property {string} executable
 * @property {string[]} flags what it needs on this machine
 * @property {boolean} official
 */

/** @returns {Electron} the official Electron, or the fallback where that cannot be downloaded */
export function findElectron() {
  // Chromium refuses to start as root with its sandbox on.
  const flags = isRoot ? ['--no-sandbox'] : []
  // The npm package's installer verifies its download, and returns at once if that is already in place.
  const install = spawnSync(process.execPath, [require.resolve('electron/install.js')], { encoding: 'utf8' })
  if (install.status === 0) return { executable: require('electron'), flags, official: true }

  const [cause] = install.stderr.trim().split('\n')
  if (process.platform !== 'linux' || process.arch !== 'x64') {
    throw new SetupError(
      `Electron could not be downloaded (${cause}). Connect to the internet and try again.`,
    )
  }
  say(`the official Electron could not be downloaded (${cause}); using conda-forge's ${FALLBACK_VERSION}`)
  return { executable: fallbackElectron(), flags: [...flags, '--disable-gpu'], official: false }
}

/** @returns {Electron} an Electron that this machine is ready to start */
export function readyElectron() {
  const electron = findElectron()
  if (process.platform === 'linux') {
    requireLibraries(electron.executable)
    requireSandbox(electron.executable)
  }
  return electron
}

/**
 * How scripts, Playwright and electron-vite learn which Electron to start.
 * @param {Electron} electron
 * @returns {NodeJS.ProcessEnv}
 */
export function electronEnvironment({ executable, flags, official }) {
  return {
    ELECTRON_EXEC_PATH: executable,
    ELECTRON_OVERRIDE_DIST_PATH: official ? undefined : path.dirname(executable),
    WILDSURGE_ELECTRON_FLAGS: flags.join(' '),
    // Editors built on Electron leave this set in their terminals, and it turns Electron into plain Node.
    ELECTRON_RUN_AS_NODE: undefined,
  }
}
