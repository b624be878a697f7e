import { clamp } from '../arithmetic'

export const EVENT_DIE = 20

/** The faces of the event die from `eventFrom` up; none where it is not rolled. */
const eventFaces = (eventFrom: number | null): number =>
  eventFrom === null ? 0 : clamp(EVENT_DIE - eventFrom + 1, 0, EVENT_DIE)

export const eventChance = (eventFrom: number | null): number => eventFaces(eventFrom) / EVENT_DIE

/** A whole number in proportion to the rating that a hex is expected to bring. */
export const dangerOf = (eventFrom: number | null, maxRating: number): number =>
  eventFaces(eventFrom) * (1 + maxRating)

export const chanceOfAny = (chances: number[]): number =>
  1 - chances.reduce((quiet, chance) => quiet * (1 - chance), 1)
