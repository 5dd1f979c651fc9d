// npm run script -- test/model/soak.ts [COMMANDS] [FIRST_SEED]
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { playEpisode } from './episode'

const STEPS = 500
const [total = 1_000_000, first = 0] = process.argv.slice(2).map(Number)
const folder = mkdtempSync(join(tmpdir(), 'wildsurge-soak-'))
const episodes = Math.ceil(total / STEPS)
let failed = 0

for (let seed = first; seed < first + episodes; seed++) {
  const path = join(folder, `${seed}.wildsurge`)
  const rules = seed % 2 ? 'red-age' : 'rocksfall'
  try {
    await playEpisode(path, rules, `${seed}`, STEPS)
  } catch (error) {
    failed++
    console.error(
      `Seed ${seed} (${rules}): ${error.message}\n${(error.cause ?? error).stack
        .split('\n')
        .filter((line) => line.startsWith('    at'))
        .slice(0, 4)
        .join('\n')}`,
    )
  }
  rmSync(path, { force: true })
}
rmSync(folder, { recursive: true })
console.log(`${episodes * STEPS} commands in ${episodes} campaigns, of which ${failed} failed.`)
process.exitCode = failed ? 1 : 0
