import { z } from 'zod'
import { DAY } from '@rules/calendar/time'
import { MAX_GRID_SIDE, type Hex } from '@rules/hex/grid'

export const LANGUAGES = ['en', 'ru'] as const
export type Language = (typeof LANGUAGES)[number]
export const language = z.enum(LANGUAGES).default('en')

export const LIMITS = {
  name: 120,
  line: 4000,
  prose: 200_000,
  amount: 1_000_000_000,
  level: 999,
  minutes: 366 * DAY,
  moment: 10_000 * 366 * DAY,
} as const

export const id = z.string().min(1).max(200)
export const name = z.string().trim().min(1).max(LIMITS.name)
export const shortText = z.string().trim().max(LIMITS.name)
export const text = z.string().trim().max(LIMITS.line)
/** A thing's name, or all of it in its game's own form. */
export const lootLine = text.min(1)
export const amount = z.int().min(0).max(LIMITS.amount)
export const difference = z.int().min(-LIMITS.amount).max(LIMITS.amount)
export const level = z.int().min(0).max(LIMITS.level)
export const minutes = z.int().min(0).max(LIMITS.minutes)
/** A game time. */
export const moment = z.int().min(0).max(LIMITS.moment)
export const rating = z.int().min(1).max(LIMITS.level)
export const hexHours = z.number().min(0.25).max(240).multipleOf(0.25)
export const side = z.int().min(1).max(MAX_GRID_SIDE)
export const colour = z.string().regex(/^#[0-9a-f]{6}$/i)

const coordinate = z
  .int()
  .min(0)
  .max(MAX_GRID_SIDE - 1)
export const hex = z.strictObject({ col: coordinate, row: coordinate })
export const site = z.strictObject({ mapId: id, hex })

export interface Site {
  mapId: string
  hex: Hex
}

/** The fields that an editor changed, and no others. */
export const changesOf = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject(shape).partial()

/** The same fields, each of them optional. */
export const optional = <Shape extends z.ZodRawShape>(shape: Shape) => changesOf(shape).shape

export interface Created {
  id: string
}

/** A stock thing keeps `name: null` until the GM renames it, and reads in either language. */
export interface Named {
  id: string
  name: string | null
}
