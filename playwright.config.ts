import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'tests/window',
  tsconfig: 'tsconfig.base.json',
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
})
