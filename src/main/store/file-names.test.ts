import { expect, test } from 'vitest'
import { safeFileName } from './file-names'

test.each([
  ['Поход: часть 2', 'Поход часть 2'],
  ['../../etc/passwd', 'etc passwd'],
  ['CON', '_CON'],
  ['nul.txt', '_nul.txt'],
  ['...', '_'],
  ['The end. ', 'The end'],
  ['я'.repeat(300), 'я'.repeat(80)],
])('a name becomes a safe file name (%#)', (text, name) => expect(safeFileName(text)).toBe(name))
