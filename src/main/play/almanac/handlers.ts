import { refuse } from '@api/base/errors'
import type { almanacApi, Occasion } from '@api/play/almanac'
import { createRow, editRow, removeRow } from '@main/base/editing'
import type { Context, Handlers } from '@main/engine/context'
import { campaignOf } from '@main/engine/current-campaign'
import { eventTables, occasions } from '@main/store/schema'
import { range } from '@rules/arithmetic'
import { nextDayOf } from '@rules/calendar/recurrence'
import { dawnOf } from '@rules/calendar/rhythm'
import { getClimate } from '../weather/climates'
import { todayOf } from '../weather/sky'
import { almanacDay, partyClimate } from './days'
import { titleOf } from './occasions'

function check(context: Context, { name, tableId }: Pick<Occasion, 'name' | 'tableId'>): void {
  const table = tableId && context.rows.get(eventTables, tableId)
  context.about(name ?? (table ? table.name : refuse('namelessOccasion')))
}

export const almanacHandlers: Handlers<typeof almanacApi> = {
  'almanac.days'(view, { from = todayOf(view), count, climateId }) {
    const climate = climateId ? getClimate(view, climateId) : partyClimate(view)
    const days = range(count).map((ahead) => almanacDay(view, climate, from + ahead))
    return { climateId: climate.id, days }
  },

  'occasion.list': (view) =>
    view.rows.list(occasions).map((occasion) => {
      const day = nextDayOf(campaignOf(view).calendar, occasion.recurrence, todayOf(view) + 1)
      const nextAt = day === null ? null : dawnOf(day)
      return { ...occasion, title: titleOf(view, occasion), nextAt }
    }),

  'occasion.create'(context, fields) {
    const occasion = { name: null, secret: !fields.name, stops: false, tableId: null, ...fields }
    check(context, occasion)
    return createRow(context, occasions, 'occasion', occasion)
  },

  'occasion.edit'(context, edit) {
    check(context, { ...context.rows.get(occasions, edit.id), ...edit.changes })
    editRow(context, occasions, edit)
  },

  'occasion.remove': (context, { id }) =>
    context.about(titleOf(context, removeRow(context, occasions, id))),
}
