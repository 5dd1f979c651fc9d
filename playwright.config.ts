import { defineConfig } from '@playwright/test'
import { hasOwnDisplays } from './test/e2e/support/display'

export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '**/*.spec.ts',
  workers: hasOwnDisplays ? 2 : 1,
  fullyParallel: true,
  timeout: 240_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
})
