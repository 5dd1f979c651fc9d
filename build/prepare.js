// npm runs this before it packs the project and when it installs it from a git URL, on the host's Node.
import { execFileSync } from 'node:child_process'

/** @param {string[]} args */
function npm(...args) {
  execFileSync(process.execPath, [process.env.npm_execpath ?? '', ...args], {
    // `npm pack` prints the tarball's name to standard output, where scripts read it.
    stdio: ['ignore', 2, 2],
    env: { ...process.env, npm_config_global: 'false' },
  })
}

// After `npm ci` there is nothing to do: each script that needs a build makes a fresh one.
if (process.env.npm_command !== 'ci') {
  // A global install from git leaves its temporary clone without the tools that build it.
  if (process.env.npm_config_global === 'true') npm('ci', '--include=dev')
  npm('run', '--silent', 'build', '--', '--logLevel', 'warn')
}
