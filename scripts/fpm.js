#!/usr/bin/env node
// electron-builder makes a deb with fpm, which it downloads. This takes the same arguments and needs
// only dpkg-deb.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'

/** @type {Record<string, string[] | undefined>} */
const options = {}
const copies = []
const args = process.argv.slice(2).filter((arg) => arg !== '--force')
for (let arg; (arg = args.shift()) !== undefined;) {
  if (arg.startsWith('-')) (options[arg] ??= []).push(args.shift() ?? '')
  else copies.push(arg.split(/=(?=\/[^=]*$)/))
}
/** @param {string} name */
const option = (name) => options[name]?.join(', ') ?? ''

const tree = fs.mkdtempSync(path.join(os.tmpdir(), 'stavka-deb-'))
copies.push(
  [option('--after-install'), 'DEBIAN/postinst'],
  [option('--after-remove'), 'DEBIAN/postrm'],
)
for (const [from = '', to = ''] of copies) fs.cpSync(from, path.join(tree, to), { recursive: true })
const control = {
  Package: option('--name'),
  Version: option('--version'),
  Architecture: option('--architecture'),
  Maintainer: option('--maintainer'),
  'Installed-Size': parseInt(execFileSync('du', ['-sk', tree], { encoding: 'utf8' })),
  Depends: option('-d'),
  Section: option('--category'),
  Priority: option('--deb-priority'),
  Homepage: option('--url').startsWith('http') ? option('--url') : '',
  Description: option('--description'),
}
const lines = Object.entries(control).flatMap(([name, value]) =>
  value ? `${name}: ${value}\n` : [],
)
fs.writeFileSync(path.join(tree, 'DEBIAN', 'control'), lines.join(''))
execFileSync('chmod', ['-R', 'a+rX,go-w', tree])
execFileSync('chmod', ['755', 'postinst', 'postrm'], { cwd: path.join(tree, 'DEBIAN') })
execFileSync('dpkg-deb', ['--root-owner-group', '-Zgzip', '--build', tree, option('--package')])
fs.rmSync(tree, { recursive: true })
