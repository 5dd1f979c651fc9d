import { defineConfig } from 'vitest/config'
import { spellCatalogue } from './build/spell-catalogue.ts'

/** These replace modules, so each needs a fresh set. The rest share one, and load the rules once. */
const MOCKING = ['test/build/*.test.ts', 'test/store/{held-files,snapshots}.test.ts']

export default defineConfig({
  plugins: [spellCatalogue()],
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: { name: 'shared', include: ['test/**/*.test.ts'], exclude: MOCKING, isolate: false },
      },
      { extends: true, test: { name: 'isolated', include: MOCKING } },
    ],
  },
})
