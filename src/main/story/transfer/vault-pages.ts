import { AUDIENCES } from '@api/base/prose'
import { assembleLayers } from '@api/world/map-cells'
import {
  block,
  bold,
  heading,
  list,
  paragraph,
  paragraphsOf,
  reference,
  type Blocks,
} from '@formats/document/tree'
import { withoutBlanks } from '@formats/handbook/blanks'
import { liveNotes } from '@main/base/note/trash'
import { proseOf, richProseOf } from '@main/base/prose/handlers'
import type { QueryContext, View } from '@main/engine/context'
import type { Formatters } from '@main/engine/current-campaign'
import { storedFoes } from '@main/world/table/listed-foes'
import { allHexes, indexOf, isFlatTopped } from '@rules/hex/grid'
import { labelOf } from '@rules/hex/labels'
import type { Row } from '@rules/tables/table'
import { groupName, terrainName } from '@wording/base/names'
import { TRANSFER_WORDS } from '@wording/story/file-words'
import { presentDocumentOf } from '../atlas/rich-notes'
import { bodyOf } from '../note/handlers'
import { whereIs } from '../post/status'
import { thingOf } from '../search/things'
import { chaptersOf } from './chronicle-pages'
import { bestiaryCells, rangedRowsOf } from './spreadsheets'
import { recordFacts, roomBlocks } from './vault-records'
import * as schema from '@main/store/schema'

export interface VaultPage {
  id: string
  folders: string[]
  title: string
  matter?: Record<string, unknown>
  /** A table is written for Obsidian's Dice Roller, and a map for its Text Mapper. */
  table?: {
    die: string
    columns: string[]
    rows: ({ range: string } & Pick<Row, 'text' | 'cells' | 'links' | 'nestedId'>)[]
  }
  textMap?: string
  blocks: Blocks
}

function proseBlocks(view: View, id: string): Blocks {
  const [open = [], secret = []] = AUDIENCES.map((audience) =>
    richProseOf(view, id, audience)
      ? withoutBlanks(presentDocumentOf(view, id, audience).content ?? [])
      : paragraphsOf(proseOf(view, id, audience)),
  )
  return [...open, secret.length > 0 && block('secret', secret)]
}

function mapPage(
  view: View,
  { translator }: Formatters,
  id: string,
): Pick<VaultPage, 'textMap' | 'blocks'> {
  const { rows } = view
  const map = rows.get(schema.maps, id)
  const { terrain } = assembleLayers(map, rows.list(schema.chunks, { mapId: id }))
  const words = new Map(
    rows.list(schema.terrains).map((each) => [
      each.code,
      each.name === null
        ? each.id
        : terrainName(translator, each)
            .toLowerCase()
            .replace(/[^\p{L}\d]+/gu, '-'),
    ]),
  )
  const number = (index: number) => String(index + 1).padStart(2, '0')
  const joint = Math.max(map.cols, map.rows) > 99 ? '.' : ''
  const hexes = allHexes(map).flatMap((hex) => {
    const word = words.get(terrain[indexOf(map, hex)] ?? 0)
    return word ? `${number(hex.col)}${joint}${number(hex.row)} ${word}` : []
  })
  // Counting from 1 swaps odd and even.
  const options = [
    !isFlatTopped(map.layout) && 'option horizontal',
    map.layout.startsWith('even') && 'option swap-even-odd',
  ]
  const noted = new Set(
    rows
      .list(schema.prose)
      .flatMap(({ ownerId, text }) => (text && ownerId.startsWith(`${id}/`) ? ownerId : [])),
  )
  return {
    textMap: [...options.filter(Boolean), ...hexes].join('\n'),
    blocks: [
      list(
        rows
          .list(schema.places, { mapId: id })
          .map((place) => [`${labelOf(map, place.hex)} `, reference(place.id, place.name)]),
      ),
      ...[...noted].flatMap((ownerId) => {
        const hex = thingOf(view, ownerId)?.site?.hex
        return hex ? [heading(labelOf(map, hex), 3), ...proseBlocks(view, ownerId)] : []
      }),
    ],
  }
}

/** Everything in the campaign that has words, a page to a thing. */
export function vaultPages(context: QueryContext, formatters: Formatters): VaultPage[] {
  const [{ rows }, { translator, dates }] = [context, formatters]
  const say = translator.using(TRANSFER_WORDS)
  const page = (
    folder: keyof typeof TRANSFER_WORDS,
    { id, name }: { id: string; name: string },
    blocks: Blocks = [],
  ): VaultPage => ({
    id,
    folders: [say(folder)],
    title: name,
    blocks: [...blocks, ...proseBlocks(context, id)],
  })
  const facts = (pairs: [string | number, string | number | undefined][]) =>
    list(
      pairs
        .filter(([, value]) => value)
        .map(([label, value]) => [bold(`${label}:`), ` ${value ?? ''}`]),
    )
  const sheetOf = (id: string) => context.game.sheets.writeOut(context, translator, id).slice(1)
  const [columns = [], ...foeRows] = bestiaryCells(context, translator)
  const records = new Map(recordFacts(context, formatters).map((each) => [each.id, each]))
  const isSeated = (id: string) => rows.find(schema.people, id) ?? rows.find(schema.quests, id)
  const factsAbout = (id: string) => {
    const facts = records.get(id)?.facts
    return facts?.content?.length ? [facts] : []
  }

  return [
    ...liveNotes(context).map(({ id, title, folder, kind, questState, tags, shared }) => ({
      id,
      folders: [say('notes'), ...folder.split('/').filter((each) => each.trim())],
      title,
      matter: { title, kind, ...(kind === 'quest' && { state: questState }), tags, shared },
      blocks: [...(bodyOf(context, id).content ?? []), ...(isSeated(id) ? factsAbout(id) : [])],
    })),
    ...[...records.values()]
      .filter(({ id }) => !rows.find(schema.notes, id))
      .map(({ id, folder, title }) => ({
        id,
        folders: [folder],
        title,
        blocks: [...proseBlocks(context, id), ...factsAbout(id)],
      })),
    ...rows
      .list(schema.heroes)
      .filter(({ status }) => status !== 'foe')
      .map((hero) => page('heroes', hero, sheetOf(hero.id))),
    ...rows.list(schema.groups).map((group) =>
      page('groups', { ...group, name: groupName(translator, group) }, [
        paragraph(whereIs(context, group)),
        facts([
          [say('commander'), group.commander],
          [say('headcount'), group.kind === 'party' ? 0 : group.headcount],
          [translator.word('store.rations'), group.rations],
          [translator.word('store.treasury'), group.treasury],
        ]),
        list(
          (context.game.inventory?.list(context) ?? []).flatMap(({ name, quantity }) =>
            group.kind === 'party' && quantity > 0 ? [[`${name} × ${quantity}`]] : [],
          ),
        ),
      ]),
    ),
    ...rows
      .list(schema.maps)
      .map((map) => ({ ...page('maps', map), ...mapPage(context, formatters, map.id) })),
    ...rows.list(schema.places).map((place) => {
      const map = rows.get(schema.maps, place.mapId)
      const own = page('places', place, [
        paragraph(reference(map.id, map.name), `, ${labelOf(map, place.hex)}`),
      ])
      return { ...own, blocks: [...own.blocks, ...roomBlocks(context, formatters, place.id)] }
    }),
    ...rows.list(schema.eventTables).map((table) => {
      const { die, lines } = rangedRowsOf(context, table.id)
      const ranged = lines.flatMap(({ range, ...row }) =>
        range
          ? {
              ...row,
              range: range.from === range.to ? `${range.from}` : `${range.from}-${range.to}`,
            }
          : [],
      )
      return { ...page('tables', table), table: { die, columns: table.columns, rows: ranged } }
    }),
    ...rows
      .list(schema.foes)
      .map((foe, index) =>
        page('bestiary', foe, [
          facts(columns.slice(1, -1).map((label, column) => [label, foeRows[index]?.[column + 1]])),
          ...(foe.sheetId ? sheetOf(foe.sheetId) : []),
        ]),
      ),
    ...rows
      .list(schema.prepared)
      .map((each) =>
        page('prepared', each, [
          list(
            storedFoes(context, each.foes).map(({ foeId, count }) => [
              reference(foeId, rows.get(schema.foes, foeId).name),
              ` × ${count ?? 1}`,
            ]),
          ),
        ]),
      ),
    ...rows
      .list(schema.deadlines)
      .map((each) =>
        page('deadlines', each, [
          paragraph(
            `${each.filled}/${each.segments}`,
            each.at !== null && ` · ${dates.moment(each.at)}`,
          ),
        ]),
      ),
    ...chaptersOf(context, formatters, false).map(({ name, sessionId, days }, index) =>
      page(
        'chronicle',
        {
          id: sessionId ?? `chapter ${index}`,
          name: `${String(index + 1).padStart(3, '0')} ${name || (days[0]?.date ?? '')}`,
        },
        days.flatMap(({ date, lines }) => [
          heading(date),
          list(
            lines.map(({ clock, text, isShared }) => [
              bold(clock),
              ` ${text}`,
              !isShared && ` (${say('gmOnly')})`,
            ]),
          ),
        ]),
      ),
    ),
    ...rows
      .list(schema.posts)
      .map(({ id, at, text, link }, index) =>
        page('posts', { id, name: `${String(index + 1).padStart(3, '0')} ${dates.date(at)}` }, [
          paragraph(link),
          block('codeBlock', [{ type: 'text', text }]),
        ]),
      ),
  ]
}
