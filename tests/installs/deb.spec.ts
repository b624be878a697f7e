import { expect, test } from '@playwright/test'
import { execFileSync, spawn, spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { pathToFileURL } from 'node:url'

const NOBODY = 65534
const ENTRY = '/usr/share/applications/stavka.desktop'

const run = (program, ...args) =>
  execFileSync(program, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] })
const readOr = (file) => (fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '')

let deb
test.beforeAll(() => {
  test.setTimeout(900_000)
  run('npm', 'run', 'package', '--', '--installers')
  deb = path.resolve(
    'dist',
    fs.readdirSync('dist').find((name) => name.endsWith('.deb')),
  )
})

test('the deb names what Electron needs, and carries the licences', () => {
  expect(run('dpkg-deb', '--field', deb, 'Depends')).toMatch(/libasound2.*libgbm1/)
  const licences = readOr('dist/linux-unpacked/resources/licences.txt')
  for (const part of [
    'MIT License',
    'Delapouite',
    'SIL OPEN FONT LICENSE',
    'dictionary-ru',
    'papaparse',
  ])
    expect(licences).toContain(part)
})

/** A sandboxed page has process ids of its own, and a filter on its system calls. */
const sandboxedIn = (group) =>
  spawnSync('pgrep', ['-g', String(group)], { encoding: 'utf8' })
    .stdout.split('\n')
    .filter((id) => id && /NSpid:\s\d+\s\d+[^]*Seccomp:\s2/.test(readOr(`/proc/${id}/status`)))

test('installed, it starts sandboxed from its entry, opens a campaign by type, and is removed', async () => {
  test.skip(process.getuid() !== 0, 'Only root can install it')
  test.skip(fs.existsSync(ENTRY), 'Stavka is installed here, and this would remove it')
  const home = fs.mkdtempSync(path.join(os.tmpdir(), 'stavka-user-'))
  const file = path.join(home, 'Пепельный поход.stavka')
  run('node', 'scripts/cli.js', 'new', file, '--demo')
  fs.copyFileSync(process.env.XAUTHORITY, path.join(home, '.Xauthority'))
  run('chown', '-R', `${NOBODY}:${NOBODY}`, home)
  const env = { HOME: home, DISPLAY: process.env.DISPLAY, PATH: '/usr/bin:/bin', LANG: 'C.UTF-8' }
  const asUser = { uid: NOBODY, gid: NOBODY, cwd: home, env }

  run(
    'apt-get',
    'install',
    '-y',
    '-qq',
    '--no-install-recommends',
    deb,
    'desktop-file-utils',
    'libglib2.0-bin',
    'procps',
  )
  const started = spawn('gio', ['launch', ENTRY], { ...asUser, detached: true, stdio: 'ignore' })
  try {
    run('desktop-file-validate', ENTRY)
    await expect.poll(() => sandboxedIn(started.pid), { timeout: 90_000 }).not.toEqual([])
    // Until then the second start could take the first one's place.
    const profile = path.join(home, '.config', 'Stavka')
    const isLocked = () =>
      fs.lstatSync(path.join(profile, 'SingletonLock'), { throwIfNoEntry: false })
    await expect.poll(isLocked, { timeout: 90_000 }).toBeTruthy()

    spawnSync('gio', ['open', pathToFileURL(file).href], { ...asUser, stdio: 'ignore' })
    const recent = () => readOr(path.join(profile, 'preferences.json'))
    await expect.poll(recent, { timeout: 90_000 }).toContain(file)
  } finally {
    process.kill(-started.pid, 'SIGKILL')
    run('dpkg', '--purge', 'stavka')
    fs.rmSync(home, { recursive: true, force: true, maxRetries: 5 })
  }
  expect(
    [ENTRY, '/opt/Stavka', '/usr/bin/stavka'].filter((each) =>
      fs.lstatSync(each, { throwIfNoEntry: false }),
    ),
  ).toEqual([])
})
