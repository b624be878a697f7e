import { describe, expect, test } from 'vitest'
import { read, warningsOf } from '../../../tests/support/files'
import { gekokujoFormats } from '../gekokujo'
import { followLines, holdsScores, readSheet } from '../sheet/source'

const SCORES = 'Сил 5, Лов 5, Вын 5, Инт 5, Муд 5, Хар 5'
const HERO = `Борг\nУровень 2\n${SCORES}\nНавыки\nТопор 5\n`
const OURS =
  'Борг\nСила: 5\nЛовкость: 5\nВыносливость: 5\nИнтеллект: 5\nМудрость: 5\nХаризма: 5\n' +
  'Распределённый опыт: 200\nСвободный опыт: 0\n\nНавыки\n\nТопор (5 ур.)\n'
const CHARACTER = 'Рэн\nО3 В3 Д2 М2 З2\nНавыки\nЭтикет 2\n'

const REMARKS = [
  ' [private]отрава[/private]',
  ' [private=Мастер]отрава[/private]',
  ' %% отрава %%',
  ' ||отрава||',
  ' <!-- отрава -->',
  ' (мастеру: отрава)',
  ' [мастеру: отрава (в сапоге)]',
  '. Мастеру: отрава',
  ' P.S. отрава',
  '\n[private]\nНож\n\nВещи: отрава х2\n[/private]',
  '\n[private][list][*]нож[*]отрава[/list][/private]',
  '\n%%\nНож\nотрава 3\n%%',
  '\n[spoiler=Мастеру]\n[spoiler=Вещи]нож[/spoiler]\nотрава\n[/spoiler]',
  '\n[spoiler="Только для ГМа"]отрава[/spoiler]',
  '\n> [!secret] Вещи\n> отрава',
  '\nМастеру:\n\nНож\nотрава 2',
  '\nТайна: в сапоге нож,\nа в нём отрава',
  '\nP.S. Есть нож.\nВ нём отрава',
]

describe.each([
  ['a hero', HERO],
  ['a sheet of ours', OURS],
  ['a character', CHARACTER],
])('%s', (_, top) => {
  const sheetWith = (skill, thing) => `${top}Обман 3${skill}\n\nСнаряжение\nФляга${thing}\n`
  const { note: _note, ...plain } = read(sheetWith('', '')).characters[0]

  test.each(REMARKS)('keeps %j in the secret notes, and is otherwise the same', (remark) => {
    for (const text of [sheetWith(remark, ''), sheetWith('', remark)]) {
      const reading = read(text)
      const { note, ...open } = reading.characters[0]
      expect(note).toContain('отрава')
      expect(open).toEqual(plain)
      expect(warningsOf(reading).join()).toMatch(/linePrivate|wordsPrivate/)
    }
  })
})

test('a private block copied from the forum’s page reaches up to an empty line', () => {
  const text = `${HERO}Вещи\nКотелок\n\nНож\nотрава\nПолучатели: Борг\nФляга`
  const { items, note } = read(text).characters[0]
  expect(items.map(({ name }) => name)).toEqual(['Котелок', 'Фляга'])
  expect(note).toBe('Нож\nотрава\nПолучатели: Борг')
  expect(warningsOf(read(text))).toContain('privateStartUnknown')
})

test.each([
  'Сообщение мастеру: нож\n\nВещи\nотрава',
  '[private]нож\nотрава',
  '%% нож\nФляга %% отрава %%',
])('a block with no end runs to the end: %j', (block) => {
  const { items, note } = read(`${HERO}Вещи\nКотелок\n${block}`).characters[0]
  expect(items.map(({ name }) => name)).toEqual(['Котелок'])
  expect(note).toContain('отрава')
})

test('words of secrecy in a name hide nothing', () => {
  const text = `${HERO}[spoiler=Навыки]Скрытность 4\nТайны: 2\nМастер клинка: 3[/spoiler]`
  expect(read(text).characters[0].skills).toHaveLength(4)
})

test('a sheet that was sent in a private block is read, with a warning', () => {
  const reading = read(`[private]${HERO}Обман 3 %% отрава %%[/private]`)
  expect(reading.characters[0].skills).toMatchObject([{ name: 'Топор' }, { name: 'Обман' }])
  expect(reading.characters[0].note).toBe('Обман 3 %% отрава %%')
  expect(warningsOf(reading)).toContain('sheetPrivate')
})

test('the GM puts a private line on the sheet by saying what it is', () => {
  const text = `${HERO}%% Обман 3 %%\nВзлом 2 [private]отрава[/private]`
  const { sheet } = readSheet(text, gekokujoFormats, { 5: 'skill', 6: 'skill' })
  expect(sheet.skills.map(({ name }) => name)).toEqual(['Топор', 'Обман', 'Взлом'])
  expect(sheet.note).toBe('Взлом 2 [private]отрава[/private]')
})

test('a post holds a sheet by its scores, though they be private', () => {
  const posts = [HERO, `[private]${HERO}[/private]`, 'Сила 5, и я рублю дверь']
  expect(posts.map((text) => holdsScores(text, gekokujoFormats))).toEqual([true, true, false])
})

test('a private remark on loot is left out, and told', () => {
  const reading = read('Меч / Оружие / 1к8 / 12 / 1\n[private]отрава[/private]')
  expect(JSON.stringify(reading.items)).toMatch(/^(?!.*отрава).*Меч/)
  expect(warningsOf(reading)).toContain('lineSkipped')
})

test('a post of nothing but empty lines holds no sheet, and is not refused', () =>
  expect(holdsScores('\n'.repeat(50_000), gekokujoFormats)).toBe(false))

test('what was said of a line does not open it once it is made private', () => {
  const said = { 1: 'item' }
  expect(followLines(said, 'Вещи\nЯд', 'Вещи\nЯд х2')).toEqual(said)
  expect(followLines(said, 'Вещи\nЯд', 'Вещи\n%% Яд %%')).toEqual({})
  expect(followLines(said, 'Вещи\n%% Яд %%', 'Вещи\n%% Яд х2 %%')).toEqual(said)
})

test.each(['[private]отрава[/private]', '%%отрава%%', '||отрава||', 'Мастеру: отрава'])(
  'a line of the preview that is retyped as %j is private, whatever was said of it',
  (line) => {
    const [was, now] = ['отрава', line].map((last) => `${HERO}Вещи\n${last}`)
    const said = followLines({ [was.split('\n').length - 1]: 'packed' }, was, now)
    const { note, ...open } = readSheet(now, gekokujoFormats, said).sheet
    expect(JSON.stringify(open)).not.toContain('отрава')
    expect(note).toContain('отрава')
  },
)
