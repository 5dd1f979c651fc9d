import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { constants } from 'node:os'

export const isRoot = process.getuid?.() === 0

/** A fault in the machine's set-up that the user can mend: shown as a message, without a stack. */
export class SetupError extends Error {}

/**
 * Standard output belongs to the program being launched.
 * @param {string} message
 */
export function say(message) {
  console.error(`wildsurge: ${message}`)
}

/**
 * Runs a program on this terminal, passing on the signals that would end us.
 * @param {string[]} command
 * @param {NodeJS.ProcessEnv} [env] added to our own
 * @returns {Promise<number>} its exit code
 */
export async function run([program = '', ...args], env = {}) {
  const child = spawn(program, args, { stdio: 'inherit', env: { ...process.env, ...env } })
  const forward = (/** @type {NodeJS.Signals} */ signal) => child.kill(signal)
  process.on('SIGINT', forward).on('SIGTERM', forward)
  try {
    const [code, signal] = await once(child, 'exit')
    return code ?? 128 + constants.signals[/** @type {NodeJS.Signals} */ (signal)]
  } finally {
    process.off('SIGINT', forward).off('SIGTERM', forward)
  }
}

/** @param {() => Promise<number>} main gives the exit code */
export async function exitWith(main) {
  try {
    process.exitCode = await main()
  } catch (error) {
    if (!(error instanceof SetupError)) throw error
    say(error.message)
    process.exitCode = 1
  }
}
