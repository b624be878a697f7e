import { defineConfig } from '@playwright/test'
import { SLOW_SPECS } from './scripts/slow-tests.js'

export default defineConfig({
  projects: [
    {
      name: 'window',
      testDir: 'tests/window',
      testIgnore: process.env.STAVKA_QUICK ? SLOW_SPECS : [],
    },
    { name: 'installs', testDir: 'tests/installs', timeout: 900_000 },
    { name: 'screenshots', testDir: 'tests/screenshots' },
  ],
  tsconfig: 'tsconfig.base.json',
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
})
