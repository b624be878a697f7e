// These tests know Stavka only as a script does, so no change inside it can touch them.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { gunzipSync } from 'node:zlib'
import { onTestFinished } from 'vitest'

export const cli = (args, input) =>
  spawnSync(process.execPath, [path.resolve('out/main/cli.js'), ...args], {
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  })

export const printed = (...args) => JSON.parse(cli(args).stdout)

export const answersTo = (file, requests) =>
  cli(['run', file], requests.map((request) => JSON.stringify(request)).join('\n'))
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line))

export function scratchFile(name) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'stavka-release-'))
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }))
  return path.join(folder, name)
}

/** A copy of one of the files in `tests/formats`. */
export function keptFile(name) {
  const file = scratchFile(name)
  fs.writeFileSync(file, gunzipSync(fs.readFileSync(`tests/formats/${name}.gz`)))
  return file
}
