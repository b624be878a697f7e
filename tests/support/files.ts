import { packReading } from '@formats/app/pack'
import { readSources } from '@formats/app/read'
import { gzipSync, strToU8, zipSync } from 'fflate'

export const sourceOf = (contents, path = 'Road.txt') => ({
  path,
  bytes: typeof contents === 'string' ? strToU8(contents) : new Uint8Array(contents),
})

export const read = (contents, path, readAs) => readSources([sourceOf(contents, path)], readAs)

export const packed = (reading, destination) =>
  packReading(reading, { terrains: [], heroes: [], fallbackName: 'Pasted', ...destination })

export const warningsOf = (reading) =>
  packed(reading).warnings.map(({ code, failure }) => code ?? failure.code)

export function refusalTo(contents, path) {
  try {
    packed(read(contents, path))
  } catch (error) {
    return { code: error.code, ...error.params }
  }
}

const CP1251 = new TextDecoder('windows-1251').decode(
  Uint8Array.from({ length: 256 }, (_, byte) => byte),
)

export const ENCODINGS = {
  'UTF-8 with a BOM': (text) => Buffer.from(`\uFEFF${text}`),
  'Windows-1251 with CRLF': (text) =>
    Uint8Array.from(text.replaceAll('\n', '\r\n').replaceAll('×', 'x'), (sign) =>
      CP1251.indexOf(sign),
    ),
  'UTF-16': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  'UTF-16 BE with no BOM': (text) => Buffer.from(text, 'utf16le').swap16(),
  'decomposed, with CR': (text) => text.normalize('NFD').replaceAll('\n', '\r'),
  'double-spaced': (text) => text.replaceAll('\n', '\n\n'),
}

/** A cell is a number, a text, or `{ day }` for a date. */
export function workbookOf(rows, merged = []) {
  const texts = rows.flat().filter((cell) => typeof cell === 'string')
  const cell = (value, column, row) => {
    const kind = typeof value === 'string' ? 't="s"' : value.day ? 's="1"' : ''
    return `<c r="${'BCDEFG'[column]}${row + 1}" ${kind}><v>${typeof value === 'string' ? texts.indexOf(value) : (value.day ?? value)}</v></c>`
  }
  const parts = {
    'workbook.xml': '<workbook><sheets><sheet name="Лист1" r:id="r1"/></sheets></workbook>',
    '_rels/workbook.xml.rels':
      '<Relationships><Relationship Id="r1" Target="worksheets/sheet1.xml"/></Relationships>',
    'styles.xml':
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>',
    'sharedStrings.xml': `<sst>${texts.map((text) => `<si><r><t>${text[0]}</t></r><r><t>${text.slice(1)}</t></r></si>`).join('')}</sst>`,
    'worksheets/sheet1.xml': `<worksheet><sheetData>${rows.map((cells, row) => `<row r="${row + 1}">${cells.map((value, column) => cell(value, column, row)).join('')}</row>`).join('')}</sheetData><mergeCells>${merged.map((ref) => `<mergeCell ref="${ref}"/>`).join('')}</mergeCells></worksheet>`,
  }
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([name, xml]) => [`xl/${name}`, strToU8(xml)])),
  )
}

export const WORLDOGRAPHER_XML = `<?xml version='1.1' encoding='utf-16'?>
<map type="WORLD" hexOrientation="COLUMNS">
<gridandnumbering numberFirstCol="1" numberFirstRow="1" numberOrder="COL_ROW" numberSeparator=""/>
<terrainmap>Classic/Hills Forest Evergreen\t0\tBlank\t2\tWater Sea\t1</terrainmap>
<tiles viewLevel="WORLD" tilesWide="3" tilesHigh="2">
${['00', '12', '00'].map((column, col) => `<tilerow>\n${[...column].map((index, row) => `${index}\t1\t0\t${Number(col === 2 && row === 1)}\t0\tZ`).join('\n')}\n</tilerow>`).join('\n')}
</tiles>
<features><feature type="Settlement Castle" uuid="u" isGMOnly="true"><location viewLevel="WORLD" x="390" y="310"/><label><location viewLevel="WORLD" x="0" y="0"/>&#1044;резен</label></feature></features>
<shapes><shape tags="river"><p type="m" x="150" y = "150"/><p x="600" y="150"/></shape><shape tags="border"/></shapes>
<notes><note parent="u" title="Gate" key="WORLD,390,310"><notetext><![CDATA[<html><script>alert(1)</script><p>Barred &amp; watched</p></html>]]></notetext></note></notes>
</map>`

export const worldographerOf = (xml) => gzipSync(Buffer.from(`\uFEFF${xml}`, 'utf16le').swap16())

export const TILED_XML = `<?xml version="1.0"?>
<map orientation="hexagonal" width="9" height="9" tilewidth="60" tileheight="52" hexsidelength="30" staggeraxis="x" staggerindex="odd" infinite="1">
<tileset firstgid="1" source="../art/land.tsx"/>
<group name="all"><layer name="ground"><data encoding="csv"><chunk x="-1" y="-1" width="2" height="2">1,2147483650,\n0,3</chunk></data></layer></group>
<layer name="draft" visible="0"><data encoding="csv"><chunk x="0" y="0" width="1" height="1">1</chunk></data></layer>
<objectgroup><object name="Old Mill" x="30" y="26"><point/></object></objectgroup>
</map>`

export const TEXT_MAP = `# The vale
0101 light-green village "Mill" 20
0201 dark-green fir-forest
0301 green hill
0102 water
0202 grey swamp
0302 dust desert tower "Spire"
0101-0301 road
include gnomeyland.txt
`

export const ROAD_TABLE = 'd100;Встреча\n01-40;Волки, 1к4\n41-95;Ёжик\n96-00;Дракон\n'

export const SHEET = `Имя: Ирма
Сила: 13
Ловкость – 11
ВЫН 12
Интеллект: 8
Мудрость: 9
Харизма: 10

Любит кошек: очень

Огонь (7 ур.)
Школа пламени.
-----------
Жар – Не мёрзнет. {+1 Вын}
-----------
Заклинание: Искра (2 ур.)
Поджигает.
Приём: Вспышка (3 ур.) × 2

Меч / Оружие / 1к8+1к4, +1 Сил, острый / 12 / 1,5
Отцовский.
Свиток / Расходник / – / 1 / Лёгкий / × 3
`

export const FOUNDRY = JSON.stringify({
  name: 'Road',
  formula: 'd6',
  replacement: false,
  results: [
    {
      type: 'text',
      range: [1, 4],
      name: '',
      description: '<p>[[/r 1d4]] <b>wolves</b><img src="http://localhost/a.png"></p>',
      drawn: true,
    },
    { type: 'document', range: [5, 6], name: 'Loot', documentUuid: 'RollTable.AAAAAAAAAAAAAAAA' },
  ],
})

export const BESTIARY =
  'Бестиарий;;;;\n\nИМЯ;БР;оз;Уклонение;Атаки;Повадки\nВолк;2;1 200;12;"Укус +5 1к6 + 2; Лапа 1d4";Стая\nТень;;много;9;;\n'

/** A table in a line, with its further columns in brackets. */
export const briefOf = ({ name, formula, columns, rows }) => {
  const more = (cells) => (cells ? ` (${cells.join(', ')})` : '')
  const lines = rows.map(({ from, to, text, cells }) => `${from}-${to} ${text}${more(cells)}`)
  return `${name}${more(columns)} ${formula}: ${lines.join(' / ')}`
}

export const HEX_DESCRIBE = `;ford
3,[2d4x10] stones and [same beast], [a|the] [capitalize beast]
1,a [ghost]
;beast
1,[1d4] otters
`

export const PERCHANCE = `// by the ford
output
  A [mood.titleCase] [beast] with {2-5} {cubs|kits^2}^3
  Nothing ^0.5

mood
  calm
beast
  bird
    owl
    rook
  elk
`

export const INSPIRATION_PAD = `Table: Ford
Roll: 1d6
1-4:{1d4} [@Beast]
5-6:[|wet|dry|] stones

Table: Beast
2:otters
herons
`

export const TRACERY = '{"origin": ["#mood.capitalize# elk"], "mood": ["calm", "wild"]}'

export const STAT_BLOCKS = `Goblin: AC 7 [12], HD 1, hp 4, Att spear +1 (1d6)

Bog wight
HP: 22 (4d8+4)
Armor Class 14 (natural)
It regains 5 HP in water.

Rat
4 HP, AC 10, bite (d4)
`

export const HEX_KEY = `# The fen

## Hex 0203: Old mill

The wheel still turns.

Secret: the miller is a ghoul.

## Toll tower (0304)

Grey stone. %%Empty since spring.%%

Seen from afar.

### GM notes

A key under the step.

## Weather

It rains.
`
