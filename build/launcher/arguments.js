/** Chromium's own switches that are of use to someone opening the console. */
const WINDOW_FLAG =
  /^--(user-data-dir=|remote-debugging-port=|log-net-log=|ozone-platform=|force-device-scale-factor=|disable-gpu$)/

/**
 * A campaign is told from a command by its dot or slash. All else goes to the command line, which knows
 * its own commands and explains a mistyped one.
 * @param {string[]} args
 * @returns {{ to: 'console', campaign?: string } | { to: 'command line' }}
 */
export function route(args) {
  const [first, ...rest] = args.filter((arg) => !WINDOW_FLAG.test(arg))
  if (first === undefined) return { to: 'console' }
  const isPath = !first.startsWith('-') && /[./\\]/.test(first)
  return isPath && rest.length === 0 ? { to: 'console', campaign: first } : { to: 'command line' }
}
