import { expect, test } from 'vitest'
import { HEX_KEY, packed, read, sourceOf, warningsOf } from '../../../tests/support/files'
import { readSources } from '../app/read'

const briefly = ({ places }) => places.map((place) => Object.values(place).join(' | '))

test.each([
  [
    'a spreadsheet',
    'Гекс;Название;Игрокам;Тайна;Местность\n101;Мельница;Скрипит;Упырь;лес\n0102;;;;\n12.07;Брод;;;',
    ['0101 | Мельница | Скрипит | Упырь | Местность: лес', '12.07 | Брод |  |  | '],
  ],
  [
    'one with no header',
    '0101\tMill\tIt creaks\n0203\tFord\tDeep',
    ['0101 | Mill |  |  | It creaks', '0203 | Ford |  |  | Deep'],
  ],
  [
    'columns and rows',
    'X,Y,Name\n3,4,Mill\n10,2,Ford',
    ['3.4 | Mill |  |  | ', '10.2 | Ford |  |  | '],
  ],
  [
    'a Markdown table',
    '| Hex | Place | GM notes |\n|-|-|-|\n| B7 | Mill | Ghoul |',
    ['B7 | Mill |  | Ghoul | '],
  ],
  [
    'plain lines',
    '0101 Old mill. It creaks. Secret: a ghoul.\n0203 - Deep ford\nCold all year.',
    ['0101 | Old mill |  | a ghoul. | It creaks.', '0203 | Deep ford |  |  | Cold all year.'],
  ],
  [
    'bare names',
    '0101 Старая мельница\n0203 Волчий брод',
    ['0101 | Старая мельница |  |  | ', '0203 | Волчий брод |  |  | '],
  ],
  [
    'bullets',
    '- **Hex 3,4:** Mill\n- **Hex 5,6:** Ford',
    ['3.4 | Mill |  |  | ', '5.6 | Ford |  |  | '],
  ],
  [
    'headings',
    HEX_KEY,
    [
      '0203 | Old mill |  | the miller is a ghoul. | The wheel still turns.',
      '0304 | Toll tower |  | Grey stone. Empty since spring.\n\nA key under the step. | Seen from afar.',
    ],
  ],
])('a key comes in from %s', (_, text, places) => {
  expect(briefly(read(text))).toEqual(places)
})

test('years, and the words of a map, are no key', () => {
  expect(read('1998 The mill was built\n2004 It burned').places).toEqual([])
  expect(read('0101 forest\n0102 Hills').maps).toHaveLength(1)
  expect(briefly(read('0101 forest\n0102 Hills', 'Road.txt', 'places'))).toHaveLength(2)
})

test('a row whose hex is not understood is told of', () => {
  expect(warningsOf(read('Hex,Name\n0101,Mill\nnorth,Ford'))).toEqual(['hexUnread'])
})

test('a folder may have a page for each hex', () => {
  const pages = [sourceOf('It creaks.', 'v/0101 Mill.md'), sourceOf('Rules.', 'v/About.md')]
  const reading = readSources(pages, 'places')
  expect(briefly(reading)).toEqual(['0101 | Mill |  |  | It creaks.'])
  expect(warningsOf(reading)).toEqual(['fileSkipped'])
})

test('plain text is secret, unless the key keeps its secrets apart', () => {
  const notesOf = (text) => packed(read(text)).parcel.places[0].notes
  expect(notesOf('Hex,Name,Description\n0101,Mill,A ghoul')).toEqual({
    public: '',
    secret: 'A ghoul',
  })
  expect(notesOf('Hex,Name,Description,Secret\n0101,Mill,Old,A ghoul')).toEqual({
    public: 'Old',
    secret: 'A ghoul',
  })
})

test.each([
  '## 0101 Mill\nOpen.\n\n> [!secret]\n> GHOUL\n\n## 0102 Ford',
  '## 0101 Mill %%GHOUL%%\n## 0102 Ford',
  '## 0101 Mill\n%%\n## 0102 Ford\nGHOUL\n%%',
  '## 0101 Mill\n# Secrets\n## 0101 Cellar\nGHOUL\n\nPlayers: GHOUL',
  '## 0101 Mill\n## Secrets\n### 0101 Cellar\nGHOUL\n### 0102 Well\nGHOUL',
  '0101 Mill. Open.\nТайна:\n\nGHOUL\n0102 Ford',
  '0101 Mill (GM: GHOUL)\n0102 Ford',
  '0101 Mill [secret]GHOUL[/secret]\n0102 Ford',
  'Hex,Name,Description\n0101,Mill,Open. Secret: GHOUL\n0102,Ford %%GHOUL%%,x',
])('what is marked as secret is never in the open: %j', (text) => {
  const { places } = read(text, 'Key.txt', 'places')
  expect(JSON.stringify(places.map(({ secret, ...open }) => open))).not.toContain('GHOUL')
  expect(places.map(({ secret }) => secret).join()).toContain('GHOUL')
})
