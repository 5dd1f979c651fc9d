// npm run bench [-- LINE...]: each speed bar beside its baseline. The method is in docs/performance.md.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { cpus } from 'node:os'
import { join } from 'node:path'
import { KEPT } from './campaigns'
import { correction } from './correction'
import { exportInChild, exporting } from './export'
import { history, search } from './journal'
import { action, fight, odds, recovery, year } from './play'
import { spells } from './spells'
import { keys, launch, memory, scroll } from './windows'

const LINES = {
  launch,
  memory,
  history,
  correction,
  action,
  fight,
  keys,
  odds,
  year,
  recovery,
  search,
  spells,
  scroll,
  export: exporting,
}

async function bench(names) {
  const unknown = names.find((name) => !Object.hasOwn(LINES, name))
  if (unknown)
    throw new Error(`There is no line "${unknown}". Choose from: ${Object.keys(LINES).join(', ')}.`)
  // Not the system's temporary folder, which may be in memory: commits must reach a disk.
  mkdirSync(KEPT, { recursive: true })
  const folder = mkdtempSync(join(KEPT, 'run-'))
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`)
  try {
    for (const name of names) {
      const rows = await LINES[name](folder)
      console.table(rows)
      if (rows.some(({ met }) => met === false)) process.exitCode = 1
    }
  } finally {
    rmSync(folder, { recursive: true })
  }
}

const asked = process.argv.slice(2)
if (process.send) await exportInChild(...asked)
else await bench(asked.length > 0 ? asked : Object.keys(LINES))
