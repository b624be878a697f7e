import { defineConfig } from '@playwright/test'

export default defineConfig({
  projects: [
    { name: 'window', testDir: 'tests/window', grepInvert: /@long/ },
    { name: 'long', testDir: 'tests/window', grep: /@long/ },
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
