import type { ParsedInput } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import type { Packed } from '@api/story/parcel'
import type { Imported } from '@api/story/transfer'
import { block } from '@formats/document/tree'
import { makeText } from '@formats/document/writers'
import { isMainCoin } from '@formats/sheet/purse'
import { addProse, proseOf, saveProse } from '@main/base/prose/handlers'
import type { Context } from '@main/engine/context'
import { formattersOf } from '@main/engine/current-campaign'
import { putWare } from '@main/play/catalogue/wares'
import { foeHandlers } from '@main/play/foe/handlers'
import { coinsOf, moveCoins } from '@main/play/money/coins'
import { foes, heroes } from '@main/store/schema'
import type { Translator } from '@wording/base/translator'
import { unpackMap, unpackTerrains, unpackZones } from './unpacking-land'
import { unpackNotes, unpackSessions } from './unpacking-notes'
import { unpackPlaces } from './unpacking-places'
import { unpackTables } from './unpacking-tables'

export function unpackFoe(
  context: Context,
  { key, sheet, notes, ...fields }: Packed<'foes'>,
): string {
  const { id } = foeHandlers['foe.create'](context, fields)
  if (sheet) {
    const sheetId = context.game.foes.ensureSheet(context, context.rows.get(foes, id))
    context.game.sheets.unpack(context, sheet, sheetId, false)
  }
  addProse(context.rows, id, notes)
  return id
}

/** Coins that were kept as a thing are the very ones that the sheet counts. */
function setPurse(context: Context, heroId: string, coins: number): void {
  const { goods } = context.game
  for (const { id, quantity } of goods.heldBy(context, heroId).filter(isMainCoin))
    goods.take(context, heroId, id, quantity)
  const amount = coins - coinsOf(context, heroId)
  moveCoins(context, { from: null, to: heroId, amount, why: { cause: 'sheet' } })
}

const PLAYER = /^(?:игрок|player) ?[:—–-] ?(\S.{0,47})$/im

/** A sheet's line about its player lets the inbox know their first post. */
function setPlayer({ rows }: Context, heroId: string, note: string): void {
  // What follows in brackets is a remark, and no part of the nickname.
  const player = PLAYER.exec(note)?.[1]?.replace(/ +\(.*/, '')
  if (player && !rows.get(heroes, heroId).player) rows.update(heroes, heroId, { player })
}

function unpackCharacter(
  context: Context,
  { sheet, over, prunes }: Packed<'characters'>,
  translator: Translator,
) {
  const { sheets } = context.game
  const textOf = (id: string) => makeText(block('doc', sheets.writeOut(context, translator, id)))
  if (over && context.rows.get(heroes, over).status === 'foe') refuse('notFound', { id: over })
  const before = over && textOf(over)
  const heroId = sheets.unpack(context, sheet, over, prunes)
  if (sheet.purse !== undefined) setPurse(context, heroId, sheet.purse)
  setPlayer(context, heroId, sheet.note)

  const kept = proseOf(context, heroId, 'secret')
  const added = sheet.note.split('\n').filter((line) => !kept.includes(line))
  if (added.length > 0)
    saveProse(context.rows, {
      ownerId: heroId,
      audience: 'secret',
      text: [kept, ...added].join('\n').trim(),
    })
  return { heroId, before: before ?? '', after: textOf(heroId) }
}

export function unpack(
  context: Context,
  { name, parcel, language }: ParsedInput<'transfer.import'>,
): Imported {
  context.about(name)
  const { inventory } = context.game
  const [item] = parcel.items
  if (item && !inventory) refuse('import.otherGame', { name: item.name })

  const terrain = unpackTerrains(context, parcel.terrains)
  const foeIds = parcel.foes.map((foe) => unpackFoe(context, foe))
  const tables = unpackTables(
    context,
    parcel.tables,
    new Map(parcel.foes.map(({ key }, index) => [key, foeIds[index]])),
    new Map(parcel.terrains.map(({ key }, index) => [key, terrain[index]?.id])),
  )
  const zone = unpackZones(context, parcel.zones, tables.idOf)
  const maps = parcel.maps.map((map) => unpackMap(context, map, { terrain, zone }))
  const places = unpackPlaces(context, parcel.places, maps[0])
  const characters = parcel.characters.map((each) =>
    unpackCharacter(context, each, formattersOf(context, language).translator),
  )
  for (const each of parcel.items) inventory?.unpack(context, each)
  unpackSessions(context, parcel.sessions)

  return {
    tables: tables.ids,
    maps,
    places,
    heroes: characters.map(({ heroId }) => heroId),
    foes: foeIds,
    wares: parcel.wares.map((ware) => putWare(context, ware)),
    notes: unpackNotes(context, parcel.notes),
    sheets: characters.map(({ before, after }) => ({ before, after })),
  }
}
