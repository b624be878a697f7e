import fc from 'fast-check'
import fs from 'node:fs'
import { describe, expect, test } from 'vitest'
import { read, warningsOf } from '../../../tests/support/files'
import { gekokujoFormats } from '../gekokujo'
import { kaminohikariFormats } from '../kaminohikari'
import { plainSheetText } from '../sheet/markup'
import { readSheet } from '../sheet/source'

/** The sheet with its words left out, so that a number inside a name or a description is not seen. */
const figuresIn = (sheet) =>
  JSON.stringify(sheet, (_, value) => (typeof value === 'string' ? '' : value))

describe.each([
  ['gekokujo', gekokujoFormats],
  ['kaminohikari', kaminohikariFormats],
])('%s', (game, formats) => {
  const sheets = fs.readdirSync(`tests/sheets/${game}`).map((file) => {
    const text = plainSheetText(fs.readFileSync(`tests/sheets/${game}/${file}`, 'utf8'))
    return { lines: text.split('\n'), ...readSheet(text, formats) }
  })
  const places = sheets.flatMap(({ lines, sheet, source }) =>
    source.lines.map(({ at, kind }) => ({ lines, sheet, at, kind })),
  )

  /** What comes of a line that is written otherwise. */
  function fateOf({ lines, sheet, at }, line) {
    const now = readSheet(lines.with(at, line).join('\n'), formats)
    const { kind, doubts } = now.source.lines.find((each) => each.at === at)
    const isTold = doubts.length > 0 || now.source.remarks.length > 0
    return figuresIn(now.sheet) !== figuresIn(sheet) ? 'figure' : isTold ? 'marked' : kind
  }

  test('any number that is changed changes a figure, or is marked, or is plainly prose', () => {
    const silent = places.flatMap((place) => {
      const line = place.lines[place.at]
      // The numbers of a list, of the rule text's own brackets and of measures are no figures.
      const numbers = line.matchAll(/^\s*\d\.\d? |\[\+.*\]|\d+ (?:м|лет)(?!\p{L})|(\d+)/gu)
      return Array.from(numbers)
        .filter(([, number]) => number)
        .map(({ 0: number, index }) =>
          [line.slice(0, index), Number(number) + 2, line.slice(index + number.length)].join(''),
        )
        .map((changed) => `${fateOf(place, changed)}: ${changed}`)
        .filter((fate) => !/^(figure|marked|note|description|derived|technique):/.test(fate))
    })
    expect(silent).toEqual([])
  })

  test('a number that is added to a score, a skill or a thing is a figure, or is marked', () => {
    const kinds = ['scores', 'skill', 'item', 'armour', 'money', 'heading']
    const added = fc
      .tuple(
        fc.constantFrom(' #', ', #', ' (#)', ' [#]', ' — #', ': #', '; #', ' + #', ' и #', ' → #'),
        fc.constantFrom('', '+', 'х', 'ещё ', 'по ', 'было ', 'цена ', 'ур. '),
        fc.integer({ min: 41, max: 59 }),
        fc.constantFrom('', ' шт', ' зм', ' дней', ' заряда', ' от кольца', ' в запасе', '%'),
      )
      .map(([frame, ...words]) => frame.replace('#', words.join('')))
    fc.assert(
      fc.property(
        fc.constantFrom(...places.filter(({ kind }) => kinds.includes(kind))),
        added,
        (place, tail) => {
          const line = place.lines[place.at] + tail
          expect(`${fateOf(place, line)}: ${line}`).toMatch(/^(figure|marked):/)
        },
      ),
      { seed: 1, numRuns: 300 },
    )
  })
})

const HERO =
  'Ирма\nСила 8, Ловкость 12, Выносливость 10, Интеллект 18, Мудрость 16, Харизма 11\nУровень 1\n\n'
const CHARACTER = 'Мию\nОгонь 2, Вода 3, Дерево 2, Металл 1, Земля 2\n\n'

test.each([
  [`${HERO}Вещи\nКолчан (30 стрел)`, ['numberLoose']],
  [`${HERO}Вещи\nПара кинжалов`, ['diceMissing', 'numberLoose']],
  [`${HERO}Вещи\nЖезл [3/5]`, ['numberLoose']],
  [`${HERO}Кольцо / Кольцо / – / 5 / –\nДаёт +2 к Силе.`, ['numberLoose']],
  [`${HERO}Вещи\nЛук и стрелы`, ['diceMissing', 'entryDouble']],
  [`${HERO}Вещи\nСундук дома: палатка`, ['entryDouble']],
  [`${HERO}Вещи\nМел (потерян)`, ['entryUnsure']],
  [`${HERO}Вещи\n50 зм\n20 зм`, ['entryAgain']],
  [`${HERO}Навыки\nЛук 5\nЛук 6`, ['entryAgain']],
  [`${HERO}Навыки\nЛук 5\nПриём: Залп (7 ур.)`, ['valueOdd']],
  [`${HERO}Навыки\nЛук 5\nСтрелы 20`, ['kindGuessed']],
  [`${HERO}Навыки\nЛук 5\nВолк Серый\nУкус 4`, ['lineAttached', 'kindGuessed']],
  [`${HERO}Навыки\nМагия льда 9\nСтена 5`, ['skillDoubted']],
  [`${HERO}Навыки\nМагия льда 9\nОкоченение 5\nВыживание 4`, ['skillDoubted']],
  [`${HERO}Навыки\nОтмычки 2\nТочильный камень 1`, ['skillDoubted', 'skillDoubted']],
  [`${HERO}Навыки\nЗаговор зубов 4\nСоздание свитков 3`, []],
  [`${HERO}ОЗ 41/50`, ['currentLeft']],
  [`${HERO}Навыки\nЛук 5\nМеч 4\n\nГвозди 30`, ['skillDoubted']],
  [`${CHARACTER}Стиль Неба (Вода) 2: Двойной удар, Крест`, ['entryDouble']],
  [`${CHARACTER}Стили\nКулак Они (Земля): 2`, []],
  [`${HERO}Навыки\nМагия льда 9\nЩит 3\nМеч 4\nВещи: меч`, ['skillDoubted', 'diceMissing']],
  [`${HERO}ОЗ 50/50`, []],
  [`${HERO}Текущие ОЗ: 31`, ['currentLeft']],
  [`${HERO}История\nЖила у моря.\nНажитое:\nМеч`, ['lineNoted', 'lineNoted']],
  [`${HERO}Вещи\nВерёвка 15 м\nФакел (1 час)\nФляга (полная)`, []],
  [HERO.replace('Ирма\n', ''), ['nameMissing']],
  [CHARACTER.replace('Огонь 2', 'Огонь 22'), ['valueOdd']],
  [`${CHARACTER}Перки: красота\nШляпа`, ['kindGuessed']],
  [`${CHARACTER}Лук 3\nМеч 2\nСеть 1\nРыба 6`, ['thingsMissing']],
  [`${CHARACTER}Вещи\nДоспех 2`, ['defenceGuessed', 'numberLoose']],
  [
    'Тим, 2 ур.\nс10 л17\nНавыки: бег 3\nВещи: нож',
    ['gameGuessed', 'lineKept', 'diceMissing', 'notOnSheet'],
  ],
])('what is doubted of %j', (text, warnings) => expect(warningsOf(read(text))).toEqual(warnings))

test.each(['Сухой паёк (5 дней)', 'Сухой паёк на 5 дней', 'Сухой паёк, 5 дн.'])(
  '“%s” is five rations',
  (line) => {
    const reading = read(`${HERO}Вещи\n${line}`)
    expect(reading.characters[0].items).toMatchObject([{ name: 'Сухой паёк', quantity: 5 }])
    expect(reading.warnings).toEqual([])
  },
)

test('the halves of an element are in the order that the sheet names', () =>
  expect(
    read('Мию\nСтихии (физ/мент)\nОгонь 2/3\nВода 1/1\nЗемля 1/1').characters[0].characteristics,
  ).toMatchObject({ reflexes: 2, intellect: 3 }))

test('colour codes and full-width signs are read as plain text, and other signs are kept', () =>
  expect(read(`\u001b[1m${HERO}\u001b[0mВещи\nКлюч № ½ ｘ１２`).characters).toMatchObject([
    { name: 'Ирма', items: [{ name: 'Ключ № ½', quantity: 12 }] },
  ]))
