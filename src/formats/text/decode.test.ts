import { expect, test } from 'vitest'
import { Report } from '../reading'
import { decodeText } from './decode'

const inCodePage = (name) => {
  const signs = new TextDecoder(name).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte))
  return (text) => Uint8Array.from(text, (sign) => signs.indexOf(sign))
}
const UNICODE = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\uFEFF${text}`),
  (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
]
const read = (bytes) => decodeText(bytes, new Report('table.csv'))

const RUSSIAN = [
  'Я',
  '1к6',
  'Ёж',
  'Волки',
  'ВОЛКИ\nОРКИ',
  '1;Волки\n2;Орк',
  'd6,Result\n1,Орк',
  'к6\tВстреча\n1-2\tВолки — 2к4\n3-6\t«Тихо»',
  'd20,Encounter\n1-19,Wolves and other beasts of the forest\n20,Змей',
  `${'1,Wolves\n'.repeat(30_000)}2,Бандиты`,
]
const WESTERN = ['a', 'Café', '1,Château\n2,Forêt', '1–2,Bandits’ camp', '2×d6 wolves', 'Naïve']

test.each([
  ['windows-1251', RUSSIAN],
  ['windows-1252', WESTERN],
])('a short text reads alike in Unicode and in %s', (codePage, texts) => {
  for (const encode of [...UNICODE, inCodePage(codePage)])
    expect(texts.filter((text) => read(encode(text)) !== text)).toEqual([])
})

test('UTF-16 needs no byte order mark', () => {
  for (const text of ['1;Волки\n2;Орк', 'Wolves']) {
    expect(read(Buffer.from(text, 'utf16le'))).toBe(text)
    expect(read(Buffer.from(text, 'utf16le').swap16())).toBe(text)
  }
})

test('damaged UTF-8 is refused, and not read as a code page', () => {
  const bytes = Buffer.concat([Buffer.from('Волки\nОрки'), Buffer.of(0xc2), Buffer.from('\nЁж')])
  expect(() => read(bytes)).toThrow(/badText.*"line":2/)
})

test('a sign that stands for a lost letter is only a sign', () => {
  expect(read(Buffer.from('Волки \uFFFD'))).toBe('Волки \uFFFD')
})

test('a stray zero is named, and does not make a file UTF-16', () => {
  expect(() => read(Buffer.from('d6,Встреча\n1-2,Волки\0\n3-6,Орк\n'))).toThrow(
    /zeroByte.*"line":2/,
  )
})
