import type { Entry } from '@api/base/entries'
import type { Occasion } from '@api/play/almanac'
import type { Stop } from '@api/play/clock'
import { PARTY_ID } from '@api/play/group'
import { record } from '@main/base/chronicle/record'
import type { Context, View } from '@main/engine/context'
import { campaignOf, nowOf } from '@main/engine/current-campaign'
import { eventTables, groups, occasions } from '@main/store/schema'
import { draw, type Thrower } from '@main/world/table/draw'
import { markRows } from '@main/world/table/shelf'
import { fallsOn } from '@rules/calendar/recurrence'
import { nextDawn } from '@rules/calendar/rhythm'
import { inPlay } from '../clock/concern'
import { eachDawn } from '../clock/rhythm'
import { isPlaced } from '../group/groups'
import { report } from '../report/filing'
import { todayOf } from '../weather/sky'

export const titleOf = ({ rows }: View, { name, tableId }: Occasion): string =>
  name ?? rows.find(eventTables, tableId ?? '')?.name ?? ''

export function occasionsOn(view: View, day: number): Occasion[] {
  const { calendar } = campaignOf(view)
  return view.rows.list(occasions).filter(({ recurrence }) => fallsOn(calendar, recurrence, day))
}

function rollFor(context: Context, { id, tableId }: Occasion) {
  if (!tableId) return undefined
  const key = `occasion/${id}/${todayOf(context)}`
  const throwDice: Thrower = (name, ...rest) => context.dice.world(`${key}/${name}`, ...rest)
  const drawn = draw(context, tableId, { throwDice })
  markRows(context, drawn?.onceRowIds ?? [], true)
  return drawn
}

/** What a table gives is the GM's to tell, and waits among the reports. */
function observe(context: Context, occasion: Occasion): Stop[] {
  const [name, { stops, secret }] = [titleOf(context, occasion), occasion]
  const { text = '', rolls = [] } = rollFor(context, occasion) ?? {}
  const plain: Entry = { kind: 'occasion', name, text: '', rolls: [] }
  const rolled: Entry = { ...plain, text, rolls }
  const party = context.rows.get(groups, PARTY_ID)

  if (occasion.name && !(secret && text)) record(context, plain, { secret })
  if (text && isPlaced(party) && !stops) return [report(context, party, rolled, 'secret')]
  if (text) record(context, rolled, { secret: true })
  const isNews = occasion.name !== null || text !== ''
  return stops && isNews ? [{ reason: 'deadline', subject: name, told: [rolled] }] : []
}

export const OCCASIONS = inPlay({
  ...eachDawn(
    (context) => occasionsOn(context, todayOf(context)).flatMap((each) => observe(context, each)),
    ({ rows }) => rows.list(occasions).length > 0,
  ),
  // One that stops the clock is waited for, from dawn to dawn.
  times: (view) =>
    view.rows.list(occasions).some(({ stops }) => stops) ? [nextDawn(nowOf(view))] : [],
})
