import type { Name } from '@api/base/endpoints'
import { USUAL_MOON } from '@rules/calendar/moons'
import { effectOf, type Effect } from '@rules/effect'
import type { Fields } from './merge'

/** For the commands whose fields a query answers under other names, or leaves out while usual. */
const SHAPES: Partial<Record<Name, (record: Fields) => Fields>> = {
  'campaign.setCalendar': (record) =>
    'months' in record ? { seasons: {}, moons: [USUAL_MOON], ...record } : record,
  'effect.edit': (record) =>
    'modifiers' in record ? { ...record, effect: effectOf(record as Fields & Effect) } : record,
}

/** A queried record, with the fields that a command takes. */
export const shapedFor = (name: Name, record: Fields): Fields => SHAPES[name]?.(record) ?? record
