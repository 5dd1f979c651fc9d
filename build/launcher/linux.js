import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { isRoot, say, SetupError } from './process.js'

const LIBRARIES = {
  apt: ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'fontconfig', 'fonts-dejavu-core'],
  dnf: ['gtk3', 'nss', 'alsa-lib', 'mesa-libgbm', 'fontconfig', 'dejavu-sans-fonts'],
  pacman: ['gtk3', 'nss', 'alsa-lib', 'mesa', 'fontconfig', 'ttf-dejavu'],
}
const XVFB = {
  apt: ['xvfb', 'xauth'],
  dnf: ['xorg-x11-server-Xvfb', 'xorg-x11-xauth'],
  pacman: ['xorg-server-xvfb', 'xorg-xauth'],
}

/** @type {(program: string, ...args: string[]) => string} */
const output = (program, ...args) => spawnSync(program, args, { encoding: 'utf8' }).stdout ?? ''

/** @type {(program: string) => boolean} */
export const isInstalled = (program) => output('sh', '-c', 'command -v "$0"', program) !== ''

/** @returns {boolean} */
export function hasDisplay() {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
}

/**
 * @param {string[]} command
 * @returns {string[]} the command, under Xvfb if there is no display
 */
export function onDisplay(command) {
  if (hasDisplay()) return command
  const missing = ['xvfb-run', 'xauth'].filter((program) => !isInstalled(program))
  if (missing.length > 0) install(missing, XVFB)
  return ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 2560x1440x24', ...command]
}

/** @param {string} executable */
export function requireLibraries(executable) {
  const missing = output('ldd', executable).match(/\S+(?= => not found)/g) ?? []
  const hasFont = output('fc-match', '--format=%{file}') !== ''
  const needs = [...new Set(missing), ...(hasFont ? [] : ['a font'])]
  if (needs.length > 0) install(needs, LIBRARIES)
}

/**
 * Installs as root on Debian and its relatives; anywhere else, names the command.
 * @param {string[]} missing
 * @param {typeof LIBRARIES} packages
 */
function install(missing, packages) {
  const lack = `this machine lacks ${missing.join(', ')}`
  if (!isInstalled('apt-get')) {
    throw new SetupError(
      `${lack}. Install what is needed with your system's command:\n` +
        `  sudo dnf install ${packages.dnf.join(' ')}\n  sudo pacman -S ${packages.pacman.join(' ')}`,
    )
  }
  const remedy = () => `sudo apt-get install ${packages.apt.map(aptName).join(' ')}`
  if (!isRoot) throw new SetupError(`${lack}. Install what is needed with:\n  ${remedy()}`)

  say(`${lack}; installing with apt-get`)
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  const aptGet = (/** @type {string[]} */ ...args) =>
    spawnSync('apt-get', ['-qq', ...args], { env, stdio: ['ignore', 2, 2] }).status
  aptGet('update')
  if (aptGet('install', '--yes', '--no-install-recommends', ...packages.apt.map(aptName)) !== 0) {
    throw new SetupError(`${lack}, and this failed:\n  ${remedy()}`)
  }
}

/**
 * Debian 13 and Ubuntu 24.04 added "t64" to the names of some libraries.
 * @type {(name: string) => string}
 */
const aptName = (name) => (output('apt-cache', 'show', `${name}t64`) ? `${name}t64` : name)

/**
 * Where AppArmor withholds user namespaces (Ubuntu 24.04), an unpackaged Electron aborts as it starts.
 * @param {string} executable
 */
export function requireSandbox(executable) {
  const setting = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns'
  if (isRoot || !fs.existsSync(setting) || fs.readFileSync(setting, 'utf8').trim() !== '1') return
  const { stderr } = spawnSync(executable, ['--version'], { encoding: 'utf8', timeout: 30_000 })
  if (!/sandbox/i.test(stderr)) return
  const helper = path.join(path.dirname(executable), 'chrome-sandbox')
  throw new SetupError(
    "AppArmor keeps Electron from starting its sandbox. Install Wildsurge's .deb, which brings a profile, " +
      `or let the sandbox helper run as root:\n  sudo chown root '${helper}' && sudo chmod 4755 '${helper}'`,
  )
}
