import { writeAttack } from '@formats/record/attacks'
import { campaignOf } from '@main/base/campaign/current'
import { proseOf } from '@main/base/prose/handlers'
import type { View } from '@main/engine/context'
import { personOf } from '@main/kaminohikari/sheet/people'
import { eventRows, eventTables, foes } from '@main/store/schema'
import { sum } from '@rules/arithmetic'
import { FIGHT_STATS } from '@rules/gekokujo/fighter'
import { ELEMENTS } from '@rules/kaminohikari/elements'
import { rangedByWeight } from '@rules/travel/tables'
import type { Translator } from '@wording/base/translator'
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
  const body = (ids?.map((id) => rows.get(eventTables, id)) ?? rows.list(eventTables)).flatMap(
    ({ id, name }) => {
      const { die, lines } = rangedRowsOf(view, id)
      return lines.map(({ range, text, nestedId }) => [
        name,
        translator.dice(die),
        range?.from ?? '',
        range?.to ?? '',
        text,
        nestedId ? rows.get(eventTables, nestedId).name : '',
      ])
    },
  )
  return [Object.values(TABLE_COLUMNS).map((phrase) => translator.say(phrase)), ...body]
}

export function bestiaryCells(view: View, translator: Translator, ids?: string[]): Cells[] {
  const { rows } = view
  const say = translator.using(RECORD_COLUMNS)
  const figures =
    campaignOf(view).system === 'gekokujo'
      ? [say('level'), ...FIGHT_STATS.map((stat) => translator.word(`source.${stat}`))]
      : ELEMENTS.map((element) => translator.word(`source.${element}`))

  const body = (ids?.map((id) => rows.get(foes, id)) ?? rows.list(foes)).map(
    ({ id, name, tags, rating, block, sheetId }) => {
      const person = block ? undefined : personOf(view, sheetId ?? '')
      const values = block
        ? [block.level, ...FIGHT_STATS.map((stat) => block.stats[stat])]
        : ELEMENTS.map((element) => person?.stats[element].value ?? '')
      const attacks =
        block?.moves ??
        person?.build.parts.flatMap((part) =>
          part.kind === 'weapon' ? { name: part.name, dice: `d${part.die}` } : [],
        ) ??
        []
      const notes = [proseOf(view, id, 'public'), proseOf(view, id, 'secret')]
        .filter(Boolean)
        .join('\n')
      return [
        name,
        tags.join(', '),
        rating ?? '',
        ...values,
        attacks.map((attack) => writeAttack(translator, attack)).join('; '),
        notes,
      ]
    },
  )
  return [
    [say('name'), say('tags'), say('rating'), ...figures, say('attacks'), say('notes')],
    ...body,
  ]
}
