import { api } from '@api/app'
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import path from 'node:path'
import { createInterface } from 'node:readline'
import { expect, test } from 'vitest'
import { openCampaign, scratchFolder } from '../../support/campaigns'

const CLI = path.resolve('out/main/cli.js')
const cli = (args, input) =>
  spawnSync(process.execPath, [CLI, ...args], { input, encoding: 'utf8' })
const linesOf = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
const write = (text) => JSON.stringify({ name: 'chronicle.write', input: { text } })

function newFile(...flags) {
  const file = path.join(scratchFolder(), 'Поход на юг.stavka')
  expect(cli(['new', file, ...flags]).status).toBe(0)
  return file
}

test('new never overwrites', () => {
  const file = newFile()
  const before = fs.readFileSync(file)
  expect(cli(['new', file, '--demo'])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('already exists'),
  })
  expect(fs.readFileSync(file).equals(before)).toBe(true)
})

test('the demo exports whole, and without its history', () => {
  const exported = JSON.parse(
    cli(['export', newFile('--demo', '--language', 'ru'), '--format', 'json']).stdout,
  )
  expect(exported.campaign.name).toBe('Пепельный поход')
  expect(exported.maps).toMatchObject([{ cols: 40, rows: 30 }])
  expect([exported.heroes, exported.groups, exported.zones].map(({ length }) => length)).toEqual([
    4, 4, 3,
  ])
  expect(Object.keys(exported).join()).not.toContain('history')
})

test('run answers each line, goes on after a bad one, and then fails', () => {
  const lines = [
    write('Один'),
    '{oops',
    '',
    '{"name":"clock.advance","input":{"minutes":90}}',
    '{"name":"history.undo","input":{}}',
  ]
  const { status, stdout, stderr } = cli(['run', newFile()], `\uFEFF${lines.join('\r\n')}`)
  expect(linesOf(stdout)).toMatchObject([
    { ok: true },
    { ok: false, error: { code: 'badRequest' } },
    { ok: true, value: { reached: 450 } },
    { ok: true, value: { name: 'clock.advance' } },
  ])
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^Line 2: /)])
})

test('run refuses text in another encoding, which it would garble', () => {
  const windows1251 = Buffer.from(write('\xc5\xe6'), 'latin1')
  expect(cli(['run', newFile()], windows1251)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not UTF-8'),
  })
})

test('programs that write at once lose nothing', async () => {
  const file = newFile()
  const exits = ['a', 'b'].map((writer) => {
    const child = spawn(process.execPath, [CLI, 'run', file], {
      stdio: ['pipe', 'ignore', 'inherit'],
    })
    child.stdin.end(Array.from({ length: 100 }, (_, index) => write(writer + index)).join('\n'))
    return once(child, 'exit')
  })
  expect((await Promise.all(exits)).map(([status]) => status)).toEqual([0, 0])
  const campaign = openCampaign(file)
  expect(campaign.run('chronicle.list', {}).total).toBe(200)
  expect(campaign.run('history.steps', { limit: 1000 })).toHaveLength(200)
})

test('run stops writing once another copy is put over its file', async () => {
  const [file, other] = [newFile(), newFile()]
  const child = spawn(process.execPath, [CLI, 'run', file])
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]()
  const ask = async (line) => {
    child.stdin.write(`${line}\n`)
    return JSON.parse((await answers.next()).value)
  }
  expect((await ask(write('Ours'))).ok).toBe(true)
  cli(['run', other], write('Them'))
  fs.copyFileSync(other, file)
  expect((await ask(write('More'))).error.code).toBe('fileOverwritten')
  child.stdin.end()
  expect(await once(child, 'exit')).toEqual([1, null])
  expect(fs.readFileSync(file).equals(fs.readFileSync(other))).toBe(true)
})

test('api lists everything with a schema', () => {
  const listed = JSON.parse(cli(['api']).stdout)
  expect(listed.map(({ name }) => name)).toEqual(Object.keys(api))
  expect(listed.find(({ name }) => name === 'chronicle.write').input).toMatchObject({
    type: 'object',
    required: ['text'],
  })
})

test('roll and odds take Russian dice, and point at a mistake', () => {
  expect(JSON.parse(cli(['roll', '3к1', '+', '2']).stdout).total).toBe(5)
  expect(JSON.parse(cli(['odds', '2д6']).stdout).outcomes[5]).toEqual({
    total: 7,
    chance: expect.closeTo(1 / 6, 12),
  })
  expect(cli(['roll', '2d6+*'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('2d6+*\n    ^\n'),
  })
})

test.each([
  [[]],
  [['fly']],
  [['new']],
  [['new', 'x', '--system', 'chess']],
  [['export', 'x', '--what']],
])('%j gets the usage', (args) => {
  expect(cli(args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('Usage:'),
  })
})
