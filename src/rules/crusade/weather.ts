import { clamp, sum } from '../arithmetic'
import { dawnDayOf, nextDawn } from '../calendar/rhythm'
import { SEASONS, type Season } from '../calendar/seasons'
import { Chance, leastBy } from '../stocking/chance'
import { EVENT_DIE } from '../travel/events'

export const SKIES = [
  'clear',
  'cloudy',
  'heat',
  'wind',
  'fog',
  'rain',
  'storm',
  'snow',
  'blizzard',
] as const
export type Sky = (typeof SKIES)[number]

export interface Weather {
  /** Its picture, and its name where it has none of its own. */
  sky: Sky
  name: string | null
  /** Multiplies a hex's hours. */
  slows: number
  /** How many more faces of the event die bring an event. */
  events: number
}

export interface WeatherRow extends Weather {
  weights: Record<Season, number>
}

function usual(sky: Sky, slows: number, events: number, percents: number[]): WeatherRow {
  const weights = Object.fromEntries(SEASONS.map((season, index) => [season, percents[index]]))
  return { sky, name: null, slows, events, weights: weights as WeatherRow['weights'] }
}

/** A temperate land, where about two days in three change nothing. */
export const TEMPERATE: WeatherRow[] = [
  usual('clear', 1, 0, [35, 50, 25, 30]),
  usual('cloudy', 1, 0, [25, 20, 30, 30]),
  usual('wind', 1, 0, [10, 5, 10, 10]),
  usual('heat', 1.25, 0, [0, 10, 0, 0]),
  usual('fog', 1.25, 2, [7, 2, 12, 5]),
  usual('rain', 1.25, 0, [19, 8, 21, 0]),
  usual('storm', 1.5, -2, [4, 5, 2, 0]),
  usual('snow', 1.5, 0, [0, 0, 0, 19]),
  usual('blizzard', 2, -3, [0, 0, 0, 6]),
]

export const weatherOf = ({ sky, name, slows, events }: Weather): Weather => ({
  sky,
  name,
  slows,
  events,
})

export const matters = ({ slows, events }: Weather): boolean => slows !== 1 || events !== 0

export function chanceOf(rows: WeatherRow[], row: WeatherRow, season: Season): number {
  return row.weights[season] / (sum(rows.map(({ weights }) => weights[season])) || 1)
}

/**
 * The seed settles every day's roll at once, so a forecast of any length is exact and nothing has
 * to be stored ahead. A season with no weights has no weather. A campaign opens on its likeliest.
 */
export function rollWeather(
  rows: WeatherRow[],
  season: Season,
  seed: string,
  day: number,
): Weather | undefined {
  const possible = rows.filter(({ weights }) => weights[season] > 0)
  const weightOf = ({ weights }: WeatherRow) => weights[season]
  const row =
    day > 0
      ? new Chance(`${seed}/${day}`).pick(possible, weightOf)
      : leastBy(possible, (each) => -weightOf(each))[0]
  return row && weatherOf(row)
}

/** Where the die can bring no event, no weather brings one. */
export const shiftedEventFrom = (eventFrom: number, weather: Weather | undefined): number =>
  eventFrom > EVENT_DIE ? eventFrom : clamp(eventFrom - (weather?.events ?? 0), 1, EVENT_DIE + 1)

/**
 * The minutes left of a hex, which is entered once it has taken as long as the day's weather asks.
 * Asked again on the way, it names the same moment.
 */
export function minutesThrough(
  { fair, progress }: { fair: number; progress: number },
  now: number,
  slowsOn: (day: number) => number,
): number {
  for (let from = now; ; from = nextDawn(from)) {
    const whole = Math.max(1, Math.round(fair * slowsOn(dawnDayOf(from))))
    const ends = Math.max(from, now + whole - progress)
    if (ends <= nextDawn(from)) return ends - now
  }
}
