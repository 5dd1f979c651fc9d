import { defineConfig } from 'vitest/config'
import { spellCatalogue } from './build/spell-catalogue.ts'

export default defineConfig({
  plugins: [spellCatalogue()],
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000, maxWorkers: '100%' },
})
