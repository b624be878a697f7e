import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { chromium, expect, test } from '@playwright/test'
import { execFileSync, spawn } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { clockOf } from '../window/support/scenes'

const SANDBOX_FLAGS = process.getuid?.() === 0 ? ['--no-sandbox'] : []
const FUSE_OFF = '0'.charCodeAt(0)

let folder
test.beforeEach(() => void (folder = fs.mkdtempSync(path.join(os.tmpdir(), 'stavka-install-'))))
test.afterEach(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 }))

const run = (program, args, cwd = folder) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] })

/** A hardened build takes no inspector, so it is driven as a browser is. */
async function inWindow(program, args, work) {
  const profile = path.join(folder, 'profile')
  fs.mkdirSync(profile)
  fs.writeFileSync(
    path.join(profile, 'preferences.json'),
    JSON.stringify({ language: 'en', folder }),
  )
  const flags = [...SANDBOX_FLAGS, `--user-data-dir=${profile}`]
  const child = spawn(program, [...flags, '--remote-debugging-port=0', ...args], {
    cwd: folder,
    detached: true,
    stdio: 'ignore',
  })
  try {
    const portFile = path.join(profile, 'DevToolsActivePort')
    await expect
      .poll(() => fs.existsSync(portFile) && fs.statSync(portFile).size, { timeout: 60_000 })
      .toBeTruthy()
    const browser = await chromium.connectOverCDP(
      `http://127.0.0.1:${parseInt(fs.readFileSync(portFile, 'utf8'))}`,
    )
    const [context] = browser.contexts()
    await work(context.pages()[0] ?? (await context.waitForEvent('page')), flags)
  } finally {
    process.kill(-child.pid, 'SIGKILL')
  }
}

test('the package, unpacked elsewhere, rides a hex, backs up, and keeps to one window', async () => {
  run('npm', ['run', 'package'], process.cwd())
  run('tar', [
    '-xf',
    path.resolve(
      'dist',
      fs.readdirSync('dist').find((name) => name.endsWith('.tar.gz')),
    ),
  ])
  const unpacked = path.join(folder, fs.readdirSync(folder)[0])
  const program = path.join(unpacked, 'stavka')

  const files = fs.readdirSync(unpacked, { recursive: true }).map((file) => path.basename(file))
  expect(files.filter((file) => file.endsWith('.node'))).toEqual([`linux-${process.arch}.node`])
  expect(fs.readdirSync(path.join(unpacked, 'locales')).sort()).toEqual(['en-US.pak', 'ru.pak'])
  expect(await getCurrentFuseWire(`${program}-bin`)).toMatchObject({
    [FuseV1Options.RunAsNode]: FUSE_OFF,
    [FuseV1Options.EnableNodeCliInspectArguments]: FUSE_OFF,
  })

  await inWindow(program, ['--demo'], async (page, flags) => {
    const call = (name, input) =>
      page.evaluate((request) => window.stavka.call(request), { name, input })
    const before = await clockOf(page).innerText()
    await page.getByRole('button', { name: 'One hex' }).click()
    await expect(clockOf(page)).not.toHaveText(before)
    expect(await call('shell.backUp')).toMatchObject({ ok: true })
    expect((await call('search.find', { text: 'ford' })).ok).toBe(true)

    // A double click on a campaign starts the program again, with the file.
    const other = path.join(folder, 'Other.stavka')
    fs.copyFileSync((await call('shell.backups')).value.backups[0].file, other)
    await Promise.all([page.waitForEvent('load'), run(program, [...flags, other])])
    expect((await call('shell.state')).value.file).toBe(other)
  })
})

for (const [source, specOf] of Object.entries({
  'a packed file': () =>
    path.join(
      folder,
      run('npm', ['pack', '--silent', '--pack-destination', folder], process.cwd()).trim(),
    ),
  'a git URL': () => `git+file://${process.cwd()}`,
})) {
  test(`a global install from ${source} runs the verbs and opens the window`, async () => {
    const prefix = path.join(folder, 'global')
    run('npm', [
      'install',
      '-g',
      '--install-links',
      '--loglevel=error',
      '--prefix',
      prefix,
      specOf(),
    ])
    const stavka = path.join(prefix, 'bin', 'stavka')
    run(stavka, ['new', 'Tried.stavka', '--demo'])
    expect(JSON.parse(run(stavka, ['check', 'Tried.stavka']))).toEqual({ ok: true, problems: [] })
    await inWindow(stavka, ['Tried.stavka'], (page) =>
      expect(page.getByRole('application')).toBeVisible(),
    )
  })
}
