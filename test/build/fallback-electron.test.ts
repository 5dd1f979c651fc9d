import fs from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { spawnSync } from 'node:child_process'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { fallbackElectron } from '../../build/launcher/fallback-electron.js'

vi.mock('node:child_process')

const GENUINE = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed'
let cache

beforeEach(() => {
  cache = fs.mkdtempSync(path.join(tmpdir(), 'wildsurge-cache-'))
  vi.stubEnv('XDG_CACHE_HOME', cache)
  vi.spyOn(console, 'error').mockImplementation(() => {})
})

afterEach(() => fs.rmSync(cache, { recursive: true }))

/** A micromamba whose index lists this checksum, and whose download is something else. */
function serve(sha256) {
  vi.mocked(spawnSync).mockImplementation((_program, [command], { env }) => {
    if (command === 'create') {
      fs.mkdirSync(env.CONDA_PKGS_DIRS)
      fs.writeFileSync(path.join(env.CONDA_PKGS_DIRS, 'carrier.conda'), 'cut short')
    }
    return {
      status: 0,
      stdout: JSON.stringify({ result: { pkgs: [{ sha256, fn: 'carrier.conda', url: '' }] } }),
    }
  })
}

test.each([
  { what: 'another build', listed: '0'.repeat(64), message: /lists no .* with the expected checksum/ },
  { what: 'a damaged download', listed: GENUINE, message: /carrier.conda has SHA-256 \w+, not 93cf/ },
])('$what is refused and leaves nothing in the cache', ({ listed, message }) => {
  serve(listed)
  expect(fallbackElectron).toThrow(message)
  expect(fs.readdirSync(path.join(cache, 'wildsurge'))).toEqual([])
})

test('without micromamba, the message says what to install', () => {
  vi.mocked(spawnSync).mockReturnValue({ error: new Error('ENOENT') })
  expect(fallbackElectron).toThrow(/install micromamba/)
})
