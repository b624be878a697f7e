import { dawnDayOf } from '@rules/calendar/rhythm'
import { SEASONS } from '@rules/calendar/seasons'
import { SKIES } from '@rules/crusade/weather'

export const DAYS_ON = { dailyLife: true, hunger: true, weather: true }

/** The random GM's moves with the weather and with what recurs. */
export function dayMoves(state, { die, pick, idOf, name }) {
  const today = dawnDayOf(state.campaign.now)
  const climateId = () => pick([{ id: 'usual' }, ...state.climates]).id
  const weather = () => ({ sky: pick(SKIES), slows: pick([0.5, 1, 1.3, 2]), events: die(7) - 4 })
  const row = () => ({
    ...weather(),
    weights: Object.fromEntries(SEASONS.map((season) => [season, die(4) - 1])),
  })
  const recurrence = () =>
    pick([
      { every: 'dawn' },
      { every: 'week', weekday: die(7) },
      { every: 'span', days: die(3), from: today },
      { every: 'moon', phase: 'full' },
    ])

  return {
    'climate.create': () => ({ name: name(), zoneIds: [idOf(state.zones)] }),
    'climate.edit': () => ({
      id: climateId(),
      changes: pick([{ rows: [row(), row(), row()] }, { mapIds: [idOf(state.maps)] }]),
    }),
    'climate.remove': () => ({ id: climateId() }),
    'weather.set': () => ({
      climateId: climateId(),
      day: today + die(3) - 1,
      weather: die(4) > 1 ? weather() : null,
    }),
    'weather.reroll': () => ({ climateId: climateId() }),
    'occasion.create': () => ({
      name: name(),
      recurrence: recurrence(),
      secret: die(2) === 1,
      stops: die(4) === 1,
      tableId: pick([null, pick(state.event_tables)?.id ?? null]),
    }),
    'occasion.edit': () => ({ id: idOf(state.occasions), changes: { recurrence: recurrence() } }),
    'occasion.remove': () => ({ id: idOf(state.occasions) }),
  }
}

const feast = (call) => call('occasion.create', { name: 'Fair', recurrence: { every: 'week' } })

export const DAY_LEAD_UPS = { 'occasion.edit': feast, 'occasion.remove': feast }
