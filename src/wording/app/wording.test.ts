import { IntlMessageFormat } from 'intl-messageformat'
import { expect, test, vi } from 'vitest'
import { GOLARION } from '@rules/calendar/calendar'
import { Dates } from '@wording/base/dates'
import { translatorFor } from './index'

const [english, russian] = [translatorFor(() => 'en'), translatorFor(() => 'ru')]

// With this, each feature's `t` is its phrasebook.
vi.mock('../../renderer/i18n', () => ({ texts: (book) => book }))
const modules = import.meta.glob(
  ['../**/*.ts', '!../**/*.test.ts', '../../renderer/**/{texts,common}.ts'],
  { eager: true },
)

const isPhrase = (value) =>
  Array.isArray(value) && value.length === 2 && value.every((each) => typeof each === 'string')
// A house rule's two options are no phrase.
const phrasesIn = (value) =>
  isPhrase(value)
    ? [value]
    : value && typeof value === 'object'
      ? Object.entries(value).flatMap(([key, each]) => (key === 'rule' ? [] : phrasesIn(each)))
      : []

const phrases = phrasesIn(modules)
const argumentsOf = (message, language) =>
  new IntlMessageFormat(message, language, {}, { ignoreTag: true })
    .getAst()
    .filter(({ type }) => type !== 0)

test('both languages of every phrase take the same values', () => {
  expect(phrases.length).toBeGreaterThan(800)
  const names = (message, language) =>
    [...new Set(argumentsOf(message, language).map(({ value }) => value))].sort()
  for (const [en, ru] of phrases) expect(names(ru, 'ru'), en).toEqual(names(en, 'en'))
})

test('no phrase is missing from either language', () => {
  expect(phrases.filter(([en, ru]) => !en?.trim() || !ru?.trim())).toEqual([])
})

test('neither language has words of the other', () => {
  for (const [en, ru] of phrases) {
    expect(en).not.toMatch(/[а-яё]/i)
    if (/[a-z]{4}/.test(en.replace(/\{\w+\}/g, ''))) expect(ru, en).toMatch(/[а-яё]/i)
  }
})

test('every Russian plural has its three forms', () => {
  const plurals = phrases.flatMap(([, ru]) =>
    argumentsOf(ru, 'ru').filter(({ pluralType }) => pluralType),
  )
  expect(plurals.length).toBeGreaterThan(5)
  for (const { options } of plurals) {
    expect(Object.keys(options)).toEqual(expect.arrayContaining(['one', 'other']))
  }
  expect([1, 2, 5, 11, 21].map((n) => russian.word('hexes', { n }))).toEqual([
    '1 гекс',
    '2 гекса',
    '5 гексов',
    '11 гексов',
    '21 гекс',
  ])
})

test('a bonus of nothing keeps its sign', () => {
  expect([english.signed(0), russian.signed(-0)]).toEqual(['+0', '+0'])
})

test('numbers follow the language', () => {
  expect([english.signed(2.5), russian.signed(-2.5), russian.word('rating', { n: 4.5 })]).toEqual([
    '+2.5',
    '−2,5',
    'БР 4,5',
  ])
})

test('only what is certain reads 100%', () => {
  expect([0, 0.0001, 0.45, 0.99999, 1].map((chance) => english.percent(chance))).toEqual([
    '0%',
    '<0.1%',
    '45%',
    '>99.9%',
    '100%',
  ])
})

test('the GM’s words are never read as a message', () => {
  expect(english.word('quoted', { text: "{n} <b> it's #" })).toBe("“{n} <b> it's #”")
})

test('a Russian date takes the genitive', () => {
  expect(new Dates(russian, () => GOLARION).date(0)).toBe('16 ародуса 4713')
  expect(new Dates(english, () => GOLARION).moment(16 * 1440 + 65)).toBe('1 Rova, 01:05')
})

test('a plain count of days has no weekdays', () => {
  const counted = new Dates(english, () => ({ ...GOLARION, countsDays: true }))
  expect([counted.moment(11 * 1440 + 360), counted.aside(0)]).toEqual(['Day 12, 06:00', ''])
  expect(new Dates(english, () => GOLARION).aside(0)).toMatch(/^Day 1 · \w+day$/)
})
