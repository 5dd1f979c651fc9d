// npm run test:install: installs the `npm pack` tarball and the git URL of the last commit outside the
// checkout, on Node 20, and tries the `wildsurge` command that each gives. For Linux and macOS.
import assert from 'node:assert/strict'
import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { chromium, expect } from '@playwright/test'

const checkout = process.cwd()
const work = fs.mkdtempSync(path.join(tmpdir(), 'wildsurge-install-'))

/** A user's environment: Node 20, and nothing that `npm run` or our launcher has added. */
const OURS = /^(npm_(?!config_)|npm_config_\w*prefix$|ELECTRON_(EXEC|OVERRIDE)|WILDSURGE_|NODE$|INIT_CWD$)/
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OURS.test(name))),
  PATH: [
    path.join(work, 'host/node_modules/.bin'),
    ...(process.env.PATH ?? '').split(path.delimiter).filter((folder) => !folder.includes('node_modules')),
  ].join(path.delimiter),
}

function output(program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd: work, env, encoding: 'utf8' }).trim()
}

const npm = (...args: string[]): string => output('npm', '--loglevel=error', ...args)

function tryCommandLine(wildsurge: string, campaign: string): void {
  output(wildsurge, 'new', campaign, '--rules', 'rocksfall')
  output(wildsurge, 'import', campaign, path.join(checkout, 'resources/rosters/rocksfall-party.csv'))
  output(wildsurge, 'check', campaign)
  assert.ok(JSON.parse(output(wildsurge, 'show', campaign, '--json')).characters.length > 0)

  const mistyped = spawnSync(wildsurge, ['tabel'], { env, encoding: 'utf8' })
  assert.equal(mistyped.status, 1)
  assert.match(mistyped.stderr, /tabel/)
}

async function tryConsole(wildsurge: string, campaign: string): Promise<void> {
  const [{ name }] = JSON.parse(output(wildsurge, 'show', campaign, '--json')).characters
  const data = `${campaign}-data`
  const args = [`--user-data-dir=${data}`, '--remote-debugging-port=0', campaign]
  const app = spawn(wildsurge, args, { cwd: work, env, stdio: 'inherit' })
  const exited = once(app, 'exit')
  try {
    const portFile = path.join(data, 'DevToolsActivePort')
    await expect(() => fs.accessSync(portFile)).toPass({ timeout: 180_000 })
    const browser = await chromium.connectOverCDP(
      `http://127.0.0.1:${parseInt(fs.readFileSync(portFile, 'utf8'))}`,
    )
    await expect(async () => {
      assert.ok(
        (await browser.contexts()[0]?.pages()[0]?.innerText('body'))?.includes(name),
        `${name} is shown`,
      )
    }).toPass({ timeout: 60_000 })
    await browser.close()
  } finally {
    app.kill()
    await exited
  }
}

try {
  npm('install', '--prefix', 'host', 'node@20')
  const node = output('node', '--version')
  assert.match(node, /^v20\./)

  const sources = {
    tarball: [path.join(work, npm('pack', '--silent', checkout))],
    git: ['--install-links', `git+${pathToFileURL(checkout)}`],
  }
  for (const [name, source] of Object.entries(sources)) {
    const prefix = path.join(work, name)
    npm('install', '--global', '--prefix', prefix, ...source)
    const wildsurge = path.join(prefix, 'bin/wildsurge')
    const campaign = path.join(work, `From ${name}.wildsurge`)
    tryCommandLine(wildsurge, campaign)
    await tryConsole(wildsurge, campaign)
    console.log(`The ${name} install runs the command line and opens the console on Node ${node}.`)
  }
} finally {
  fs.rmSync(work, { recursive: true, force: true })
}
