import { resolve } from 'node:path'
import { build } from 'vite'
import { beforeAll, expect, test } from 'vitest'
import { spellCatalogue } from '../../build/spell-catalogue'
import { stream } from '../../src-main/campaign/seeded-dice'
import { trial } from './trial'
import { WORK } from './victim'

const KILLS_EACH = 6
const outDir = resolve('out/crash')

beforeAll(() =>
  build({
    configFile: false,
    plugins: [spellCatalogue()],
    logLevel: 'warn',
    ssr: { noExternal: true, external: ['better-sqlite3'] },
    build: { ssr: 'test/crash/kills.ts', outDir, target: 'node24' },
  }),
)

test.each(Object.keys(WORK))('a kill during %s loses nothing that was acknowledged', async (work) => {
  const random = stream(work, 0)
  for (let count = 0; count < KILLS_EACH; count++)
    await expect(trial(resolve(outDir, 'kills.js'), work, random)).resolves.toBeTypeOf('boolean')
})
