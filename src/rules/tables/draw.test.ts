import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { rollDice } from '../dice/roll'
import { NO_CONDITIONS } from '../travel/tables'
import { drawFrom, DrawTooLargeError } from './draw'
import { findByName, linksOf, withTableRenamed } from './links'
import { partsOf } from './markup'
import { Shelf } from './shelf'

const ROW = { ...NO_CONDITIONS, weight: 1, range: null, kind: 'fight', cells: [], links: [] }
const BARE = { nestedId: null, foes: [], makes: null, rating: null, once: false, used: false }

/** A table is a list of rows or has `rows`, and a row is a text, a text with cells, or its fields. */
function shelve(written) {
  const find = findByName(Object.keys(written).map((name) => ({ id: name, name })))
  const fieldsOf = (row) =>
    typeof row === 'string' ? { text: row } : row.text ? row : { text: row[0], cells: row.slice(1) }
  return new Shelf((id) => {
    const { rows, ...table } = written[id].rows ? written[id] : { rows: written[id] }
    const lines = rows.map((row, n) => ({ ...ROW, ...BARE, id: `${id}${n}`, ...fieldsOf(row) }))
    const linked = lines.map((row) => ({ ...row, links: linksOf(row, find) }))
    return {
      id,
      name: id,
      die: null,
      columns: [],
      purpose: null,
      makes: null,
      ...table,
      rows: linked,
    }
  })
}

/** Rolls on `Top`. A die shows the face that is given for its key, or else 1. */
function drawn(written, faces = {}, options = {}) {
  const keys = []
  const throwDice = (key, dice) => (keys.push(key), rollDice(dice, () => faces[key] ?? 1))
  return { ...drawFrom(shelve(written), 'Top', { throwDice, ...options }), keys }
}

const RUSSIAN = {
  Цвет: { columns: ['род'], rows: [['сер{ый|ая|ое|ые}', 'сер{ого|ой|ого|ых}']] },
  Зверь: {
    columns: ['род', 'счёт'],
    rows: [
      ['лось {м}', 'лося', '{#лось|лося|лосей}'],
      ['рысь {ж}', 'рыси', '{#рысь|рыси|рысей}'],
      ['чудище {с}', 'чудища'],
      ['волки {мн}', 'волков'],
    ],
  },
  Тварь: ['[Цвет] [Зверь]'],
}

describe('words agree', () => {
  test.each([
    ['[Цвет] [Зверь] выш{ел|ла|ло|ли}', 1, 'серый лось вышел'],
    ['[Цвет] [Зверь] выш{ел|ла|ло|ли}', 2, 'серая рысь вышла'],
    ['[^Цвет] [зверь] выш{ел|ла|ло|ли}', 3, 'Серое чудище вышло'],
    ['Тихо. [Цвет] [Зверь] выш{ел|ла|ло|ли}', 4, 'Тихо. Серые волки вышли'],
    ['[Цвет] череп {м} [Цвет:род~Зверь] [Зверь:род]', 2, 'серый череп серой рыси'],
    ['[Цвет~ж] шкура [Зверь:род]', 1, 'серая шкура лося'],
    ['камень {м}: [Зверь] спрята{лся|лась~Зверь}', 2, 'камень: рысь спряталась'],
    ['следы [=Зверь:род], а вот и [Зверь]', 2, 'следы рыси, а вот и рысь'],
    ['[Зверь] и [Зверь]', 2, 'рысь и лось'],
    ['21 [Зверь:счёт], 3 [=Зверь:счёт], 11 [=Зверь:счёт]', 2, '21 рысь, 3 рыси, 11 рысей'],
  ])('%s, face %i', (text, face, right) => {
    expect(drawn({ ...RUSSIAN, Top: [text] }, { 'table/Зверь': face }).text).toBe(right)
  })

  test('through a table that only joins others', () => {
    const Top = ['логово [Тварь:род], он{|а|о|и} рядом']
    expect(drawn({ ...RUSSIAN, Top }, { 'table/Тварь/Зверь': 2 })).toMatchObject({
      text: 'логово серой рыси, она рядом',
      gender: 'f',
    })
  })

  test('in English', () => {
    const tables = { Top: ['a [Beast], a [ox|unicorn] and 1d4 {#wolf|wolves}'], Beast: ['elk'] }
    expect(drawn(tables).text).toBe('an elk, an ox and 1 wolf')
    expect(drawn(tables, { 'table/dice1': 2, 'table/dice2': 3 }).text).toBe(
      'an elk, a unicorn and 3 wolves',
    )
  })
})

test('brackets and braces that mean nothing stay, and their dice are rolled', () => {
  expect(drawn({ Top: ['[sic] {x} [1d4] [[2*3]] [:None]'] }).text).toBe('[sic] {x} [1] 6 [:None]')
})

test('any text is the sum of its parts, and a renaming there and back leaves its meaning', () => {
  const piece = fc.constantFrom(...'[]{}|:~=^ #', 'Elk', '[Elk]', '[=Elk:gen~Elk]', '{a|b~Elk}')
  const find = findByName([{ id: 'elk', name: 'Elk' }])
  const property = fc.property(fc.string({ unit: piece, maxLength: 30 }), (text) => {
    expect(partsOf(text, find).reduce((all, { source }) => all + source, '')).toBe(text)
    const row = { text, cells: [], links: [{ name: 'Elk', tableId: 'elk' }] }
    const back = withTableRenamed(withTableRenamed(row, 'elk', 'Deer'), 'elk', 'Elk')
    expect(back.text.replaceAll(/[ =^:~]/g, '')).toBe(text.replaceAll(/[ =^:~]/g, ''))
  })
  fc.assert(property, { seed: 1, numRuns: 500 })
})

test('a reference keeps its key when others are put before it', () => {
  const tables = { Colour: ['grey', 'red'], Beast: ['elk', 'lynx'] }
  expect(drawn({ ...tables, Top: ['[Beast]'] }).keys).toEqual(['table/Beast'])
  expect(drawn({ ...tables, Top: ['[Colour] [Beast], [Beast]'] }).keys).toEqual([
    'table/Colour',
    'table/Beast',
    'table/Beast/roll2',
  ])
})

test('a row makes one thing, and so does each row that it refers to', () => {
  const Beast = { makes: 'foe', rows: [{ text: '{#wolf|wolves}', rating: 4 }] }
  const Hoard = [{ text: '[[1d6*10]] coins', makes: 'coins' }]
  const Gem = { makes: 'item', columns: ['Number', 'Worth'], rows: [['opal', '1d4', '50']] }
  const Top = [{ text: '1d6 [Beast] guard [Hoard] and [Gem]' }]
  const faces = { 'table/dice1': 3, 'table/Hoard/dice1': 4, 'table/Gem/cell1/dice1': 2 }
  expect(drawn({ Top, Beast, Hoard, Gem }, faces)).toMatchObject({
    text: '3 wolves guard 40 coins and opal',
    rating: 4,
    made: [
      { kind: 'foe', name: 'Wolf', count: 3, rating: 4 },
      { kind: 'coins', count: 40 },
      { kind: 'item', name: 'Opal', count: 2, cells: [{}, { column: 'Worth', text: '50' }] },
    ],
  })
  const counted = { makes: 'foe', rows: ['1d6 [Beast]'] }
  expect(drawn({ Top: counted, Beast }, faces).made).toMatchObject([{ name: 'Wolf', count: 3 }])
})

test('a modifier reaches rows beyond the die, and stops at the ends', () => {
  const rows = [1, 2, 3].map((n) => ({ text: `row ${n}`, range: { from: n, to: n } }))
  const textWith = (modifier) => drawn({ Top: { die: '1d2', rows } }, {}, { modifier }).text
  expect([-5, 0, 1, 2, 9].map(textWith)).toEqual(['row 1', 'row 1', 'row 2', 'row 3', 'row 3'])
})

test('a row that is avoided, used in this draw, or has nothing to refer to gives way', () => {
  const Beast = [{ text: 'elk', once: true }, { text: 'lynx' }]
  expect(drawn({ Top: ['[Beast], [Beast]'], Beast }).text).toBe('elk, lynx')
  expect(drawn({ Top: ['[Beast]'], Beast }, {}, { avoids: ({ once }) => once }).text).toBe('lynx')
  expect(drawn({ Top: ['a [Fish]', 'mist'], Fish: [] }).text).toBe('mist')
  const Fish = [{ text: 'pike', terrainIds: ['lake'] }]
  const circumstances = { terrainId: 'hill', hour: 9, rating: () => null }
  expect(drawn({ Top: ['a [Fish]', 'mist'], Fish }, {}, { circumstances }).text).toBe('mist')
})

test.each(['', '='])('references that multiply are stopped (%s)', (sign) => {
  const levels = Array.from({ length: 12 }, (_, n) => [`T${n}`, [`[${sign}T${n + 1}]`.repeat(9)]])
  const tables = { ...Object.fromEntries(levels), T12: ['x'], Top: ['[T0]'] }
  expect(() => drawn(tables)).toThrow(DrawTooLargeError)
})
