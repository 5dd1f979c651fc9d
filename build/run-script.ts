// npm run script -- SCRIPT.ts [ARGUMENTS]: runs a script that imports the source, with Electron and a display.
// It is bundled as the app is, so a benchmark measures the same code, and the script can fork itself.
import path from 'node:path'
import { build } from 'vite'
import { exitWith, run, SetupError } from './launcher/process.js'
import { spellCatalogue } from './spell-catalogue.ts'

await exitWith(async () => {
  const [script, ...args] = process.argv.slice(2)
  if (!script) throw new SetupError('name the script: npm run script -- SCRIPT.ts [ARGUMENTS]')
  const outDir = path.join('out/scripts', path.parse(script).name)
  await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [spellCatalogue()],
    ssr: {
      noExternal: true,
      external: ['better-sqlite3', 'electron', '@playwright/test', '@axe-core/playwright'],
    },
    build: {
      ssr: script,
      outDir,
      target: 'node24',
      sourcemap: true,
      rolldownOptions: { output: { entryFileNames: 'index.js' } },
    },
  })
  const bundle = path.join(outDir, 'index.js')
  return run([process.execPath, 'build/with-electron.ts', '--enable-source-maps', bundle, ...args])
})
