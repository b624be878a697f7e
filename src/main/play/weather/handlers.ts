import { refuse } from '@api/base/errors'
import { USUAL_CLIMATE, type Climate, type weatherApi } from '@api/play/weather'
import { editRow } from '@main/base/editing'
import type { Context, Handlers } from '@main/engine/context'
import { removeWhere, type Table } from '@main/store/rows'
import { climates, maps, weatherDays, zones } from '@main/store/schema'
import { dawnOf } from '@rules/calendar/rhythm'
import { allClimates, getClimate, stockClimate, type ClimateRow } from './climates'
import { dayIdOf, settleToday, todayOf } from './sky'

/** A map or a zone has one climate, so the others give up what this one is given. */
function claim({ rows }: Context, id: string, land: Partial<Climate>): void {
  const { mapIds = [], zoneIds = [] } = land
  for (const mapId of mapIds) rows.get(maps, mapId)
  for (const zoneId of zoneIds) rows.get(zones, zoneId)
  for (const other of rows.list(climates).filter((each) => each.id !== id)) {
    rows.update(climates, other.id, {
      mapIds: other.mapIds.filter((each) => !mapIds.includes(each)),
      zoneIds: other.zoneIds.filter((each) => !zoneIds.includes(each)),
    })
  }
}

function change(context: Context, id: string, changes: Partial<ClimateRow>): void {
  const climate = getClimate(context, id)
  settleToday(context, climate)
  if (!context.rows.find(climates, id)) context.rows.insert(climates, climate)
  editRow(context, climates, { id, changes })
}

export const weatherHandlers: Handlers<typeof weatherApi> = {
  'climate.list'(view) {
    const living = (table: Table, ids: string[]) => ids.filter((id) => view.rows.find(table, id))
    return allClimates(view).map(({ id, name, rows, mapIds, zoneIds }) => ({
      id,
      name,
      rows,
      mapIds: living(maps, mapIds),
      zoneIds: living(zones, zoneIds),
    }))
  },

  'climate.create'(context, fields) {
    const [id, { rows }] = [context.newId('climate'), getClimate(context, USUAL_CLIMATE)]
    context.about(fields.name)
    claim(context, id, fields)
    context.rows.insert(climates, { id, rows, mapIds: [], zoneIds: [], seed: id, ...fields })
    return { id }
  },

  'climate.edit'(context, { id, changes }) {
    claim(context, id, changes)
    change(context, id, changes)
  },

  'climate.remove'(context, { id }) {
    const { name, rows } = stockClimate(context)
    if (id === USUAL_CLIMATE) return change(context, id, { name, rows })
    context.about(getClimate(context, id).name)
    context.rows.remove(climates, id)
    removeWhere(context.rows, weatherDays, { climateId: id })
  },

  'weather.set'(context, { climateId, day, weather }) {
    const [{ rows }, id] = [context, dayIdOf(climateId, day)]
    const climate = getClimate(context, climateId)
    if (day < todayOf(context)) refuse('dayGone')
    if (rows.find(weatherDays, id)) rows.remove(weatherDays, id)
    if (weather) rows.insert(weatherDays, { id, climateId, at: dawnOf(day), weather, chosen: true })
    else settleToday(context, climate)
  },

  'weather.reroll': (context, { climateId, seed = context.newId('weather') }) =>
    change(context, climateId, { seed }),
}
