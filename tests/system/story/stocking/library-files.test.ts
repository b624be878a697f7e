import { readLibrary } from '@formats/library'
import { readItemRecord } from '@formats/gekokujo/item'
import { registry } from '@main/app/registry'
import { seededDice } from '@main/engine/seeded-dice'
import { shelfOf } from '@main/world/table/shelf'
import { isNotation } from '@rules/dice/parse'
import { rollDice } from '@rules/dice/roll'
import { blanksIn } from '@rules/stocking/blanks'
import { Slot } from '@rules/stocking/card'
import { makeFind } from '@rules/stocking/treasure'
import { readColumn } from '@rules/stocking/vocabulary'
import { SYSTEMS } from '@rules/systems'
import { drawRow } from '@rules/tables/draw'
import { keyOf } from '@rules/tables/table'
import { describe, expect, test } from 'vitest'
import { emptyLand } from '../../../support/regions'

/** Words of the other language. Russian may hold dice and a Roman number. */
const FOREIGN = { en: /\p{Script=Cyrillic}/u, ru: /[a-z]{3}/ }
const DICE_COLUMNS = ['pay', 'coins', 'damage']
const LEAD_BLANKS = {
  rumour: ['home', 'way'],
  lie: ['home', 'way'],
  quest: ['home', 'way', 'giver'],
}
const PLACES = ['settlements', 'landmarks', 'lairs', 'sites']

const namesIn = (value) =>
  Object.entries(value ?? {}).flatMap(([field, each]) =>
    typeof each === 'object' ? namesIn(each) : /^(name|description)$/.test(field) ? each : [],
  )

/** The blanks that the stocker can fill in a cell of a place's row. */
function blanksFor(slot, column) {
  const has = { person: 'dweller', faction: 'faction', treasure: 'treasure' }
  return [
    'place',
    ...(slot.row.foes.length > 0 ? ['foe'] : []),
    ...Object.keys(has).filter((blank) => slot.typed(has[blank])),
    ...(LEAD_BLANKS[column === 'goal' ? 'quest' : column] ?? []),
  ]
}

function* faultsOf(slot, drawn, { system, language }) {
  const { table } = slot
  for (const { column: title, text } of [{ column: '', text: drawn.text }, ...drawn.cells]) {
    const column = readColumn(title)
    if (FOREIGN[language].test(text)) yield `the other language in “${text}”`
    if (/[[\]{}|]/.test(text)) yield `markup is left in “${text}”`
    if (/^(rumour|lie)$/.test(column) && text.length > 400) yield `too long a ${column}`
    if (/^(check|hidden)$/.test(column) && !/^\D+ \d+$/.test(text)) yield `no check in “${text}”`
    if (!PLACES.includes(table.purpose)) continue
    for (const blank of blanksIn(text)) {
      if (!blanksFor(slot, column).includes(blank)) yield `nothing fills <${blank}> in “${text}”`
    }
  }
  for (const column of DICE_COLUMNS) {
    if (slot.typed(column) && !isNotation(slot.typed(column))) yield `${column} is no sum or dice`
  }
  if (slot.typed('trap') && !slot.typed('check')) yield 'a trap with no check'
  if (slot.typed('quest') && table.purpose !== 'quests' && !slot.typed('goal')) yield 'no goal'
  if (slot.typed('dweller') && !slot.genderIn(slot.typed('dweller'))) yield 'a dweller of no gender'
  if (table.purpose === 'personNames' && !drawn.gender) yield `“${drawn.text}” has no gender`
  if (PLACES.includes(table.purpose) && slot.isFight && !slot.row.rating)
    yield 'foes with no rating'
  if (system === 'gekokujo' && table.makes === 'item' && slot.typed('figures')) {
    const line = makeFind({ name: drawn.text, figures: slot.typed('figures'), about: '' })
    const warnings = []
    const item = readItemRecord(line, { warn: (code) => warnings.push(code) })
    if (!item || warnings.length > 0 || line.length > 120) yield `no item can be made of “${line}”`
  }
}

describe.each(SYSTEMS)('the library of %s', (system) => {
  test.each(['en', 'ru'])('is whole in %s, and every row of it can be drawn', (language) => {
    const { campaign } = emptyLand({ system, language, cols: 1, rows: 1 })
    const { foes, tables } = readLibrary(registry.games[system].library, language)
    const names = [...foes, ...tables].map(({ name }) => keyOf(name))
    expect(names.filter((name, index) => names.indexOf(name) < index)).toEqual([])
    const words = [
      ...tables.flatMap(({ name, columns }) => [name, ...columns]),
      ...foes.flatMap((foe) => [...namesIn(foe), ...foe.tags, ...Object.values(foe.notes)]),
    ]
    expect(words.filter((each) => FOREIGN[language].test(each))).toEqual([])

    const [shelf, die] = [shelfOf(campaign.store), seededDice('library')]
    const faults = campaign.run('table.list', {}).flatMap(({ id }) => {
      const table = shelf.table(id)
      return table.rows.flatMap((row, index) =>
        ['m', 'f', 'm', 'f'].flatMap((gender) => {
          const slot = new Slot(table, row)
          const throwDice = (_, dice) => rollDice(dice, die)
          const drawn = drawRow(shelf, id, slot.drawable, { throwDice, gender })
          const found = [...faultsOf(slot, drawn, { system, language })]
          return found.map((fault) => `${table.name}, row ${index + 1}: ${fault}`)
        }),
      )
    })
    expect([...new Set(faults)]).toEqual([])
  })
})
