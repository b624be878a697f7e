import type { Reward } from '@api/play/reward'
import type { Check, Trap } from '@api/play/room'
import type { FoeCount } from '@api/world/event'
import { flag, json, number, table, textColumn } from '../columns'

export const rooms = table('rooms', {
  placeId: textColumn().notNull(),
  name: textColumn().notNull(),
  text: textColumn().notNull(),
  secret: textColumn().notNull(),
  entrance: flag().notNull(),
  rating: number(),
  foes: json<FoeCount[]>().notNull(),
  trap: json<Trap>(),
  minutes: number().notNull(),
  reward: json<Reward>().notNull(),
  seen: flag().notNull(),
  won: flag().notNull(),
  disarmed: flag().notNull(),
  rewarded: flag().notNull(),
})

export const ways = table('ways', {
  placeId: textColumn().notNull(),
  fromId: textColumn().notNull(),
  toId: textColumn().notNull(),
  hiddenBy: json<Check>(),
  found: flag().notNull(),
})

/** The room that a party is in, or on its way into. Its id is the party's. */
export const delves = table('delves', {
  roomId: textColumn().notNull(),
  minutesLeft: number(),
})
