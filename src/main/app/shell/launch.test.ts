import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { readLaunch } from './launch'

const file = path.resolve('Пепельный поход #2.stavka')

test.each([file, pathToFileURL(file).href])('a desktop may name a campaign as %s', (named) =>
  expect(readLaunch(['--flag', '.', named], '.')).toEqual({ demo: false, file }),
)

test('a file on another host is looked for under its name, and so reported as missing', () =>
  expect(readLaunch(['file://%/a.stavka'], '.').file).toMatch(/a\.stavka$/))
