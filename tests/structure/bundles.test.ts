import { spawnSync } from 'node:child_process'
import { globSync } from 'node:fs'
import { expect, test } from 'vitest'

// A chunk that only a job loads can be broken while the window and the command line work.
test('every script that is built for the main process parses', () => {
  const scripts = globSync('out/main/**/*.js')
  expect(scripts.length).toBeGreaterThan(2)
  for (const script of scripts)
    expect(spawnSync(process.execPath, ['--check', script]).stderr.toString(), script).toBe('')
})
