import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../../support/campaigns'

test.runIf(process.platform === 'linux')(
  'the launcher explains an abort, and only an abort',
  () => {
    const folder = path.join(scratchFolder(), "GM's tools")
    fs.mkdirSync(folder)
    fs.copyFileSync('scripts/setup/launch.sh', path.join(folder, 'stavka'))
    fs.symlinkSync('/bin/sh', path.join(folder, 'stavka-bin'))
    const launch = (script) =>
      spawnSync(path.join(folder, 'stavka'), ['-c', script], { cwd: folder, encoding: 'utf8' })

    expect(launch('exit 3')).toMatchObject({ status: 3, stderr: '' })
    const { status, stderr } = launch('kill -TRAP $$')
    const [, helper] = /sudo chmod 4755 (.*)/.exec(stderr)
    expect([status, launch(`printf %s ${helper}`).stdout]).toEqual([
      133,
      path.join(fs.realpathSync(folder), 'chrome-sandbox'),
    ])
  },
)
