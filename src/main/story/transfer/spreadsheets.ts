import { proseOf } from '@main/base/prose/handlers'
import type { View } from '@main/engine/context'
import { eventRows, eventTables, foes, wares } from '@main/store/schema'
import { sum } from '@rules/arithmetic'
import { rangedByWeight } from '@rules/travel/tables'
import type { Translator } from '@wording/base/translator'
import { WARE_COLUMNS, WARE_KIND_NAMES } from '@wording/play/catalogue'
import { RECORD_COLUMNS, TABLE_COLUMNS } from '@wording/story/file-words'

type Cells = (string | number)[]

/** A table that goes by weight is written with the ranges that its weights give. */
export function rangedRowsOf({ rows }: View, tableId: string) {
  const [{ die }, own] = [rows.get(eventTables, tableId), rows.list(eventRows, { tableId })]
  return die
    ? { die, lines: own }
    : { die: `1d${Math.max(1, sum(own.map(({ weight }) => weight)))}`, lines: rangedByWeight(own) }
}

/** The ends of a range stand in two columns, where no spreadsheet takes them for a date. */
export function tableCells(view: View, translator: Translator, ids?: string[]): Cells[] {
  const { rows } = view
  const tables = ids?.map((id) => rows.get(eventTables, id)) ?? rows.list(eventTables)
  const further = [...new Set(tables.flatMap(({ columns }) => columns))]
  const body = tables.flatMap(({ id, name, columns }) => {
    const { die, lines } = rangedRowsOf(view, id)
    return lines.map(({ range, text, nestedId, cells }) => [
      name,
      translator.dice(die),
      range?.from ?? '',
      range?.to ?? '',
      text,
      nestedId ? rows.get(eventTables, nestedId).name : '',
      ...further.map((column) => cells[columns.indexOf(column)] ?? ''),
    ])
  })
  const ours = Object.values(TABLE_COLUMNS).map((phrase) => translator.say(phrase))
  return [[...ours, ...further], ...body]
}

export function bestiaryCells(view: View, translator: Translator, ids?: string[]): Cells[] {
  const { rows, game } = view
  const say = translator.using(RECORD_COLUMNS)
  const body = (ids?.map((id) => rows.get(foes, id)) ?? rows.list(foes)).map((foe) => [
    foe.name,
    foe.tags.join(', '),
    foe.rating ?? '',
    ...game.foes.cellsOf(view, translator, foe),
    [proseOf(view, foe.id, 'public'), proseOf(view, foe.id, 'secret')].filter(Boolean).join('\n'),
  ])
  return [
    [
      say('name'),
      say('tags'),
      translator.word('ratingColumn'),
      ...game.foes.columns(translator),
      say('notes'),
    ],
    ...body,
  ]
}

export function catalogueCells({ rows }: View, translator: Translator, ids?: string[]): Cells[] {
  const body = (ids?.map((id) => rows.get(wares, id)) ?? rows.list(wares)).map((ware) => [
    ware.name,
    translator.say(WARE_KIND_NAMES[ware.kind]),
    ...[ware.price, ware.level, ware.circle].map((figure) => figure ?? ''),
    ware.figures,
    ware.description,
  ])
  return [Object.values(WARE_COLUMNS).map((phrase) => translator.say(phrase)), ...body]
}
