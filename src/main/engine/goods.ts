import type { Levels, NewWare } from '@api/play/catalogue'
import type { Teachable } from '@api/play/town'
import type { Row } from '@main/store/rows'
import type { wares } from '@main/store/schema'
import type { Translator } from '@wording/base/translator'

export type Ware = Row<typeof wares>

export interface Held {
  id: string
  name: string
  quantity: number
  isWorn: boolean
  /** The percentage of its value that its state leaves it. */
  worth: number
}

export interface Pupil {
  heroId: string
  parentId: string
  level: number
}

/** How a game's sheets meet the catalogue. A `heroId` of `null` is the party's baggage. */
export interface Goods<View, Context> {
  /** What its figures come to, for the GM to check. */
  describe(translator: Translator, ware: Ware): string
  isWearable(ware: Ware): boolean
  levelsOf(ware: Ware): Levels | null
  /** What the chronicle calls a line of loot, which may also give the thing's figures. */
  nameOf(line: string): string

  heldBy(view: View, heroId: string | null): Held[]
  /** A sheet's things, spells and techniques, as the catalogue would hold them. */
  modelsOn(
    view: View,
    translator: Translator,
    heroId: string | null,
  ): (NewWare & { thingId: string; model?: object })[]
  give(context: Context, heroId: string | null, ware: Ware, quantity: number, wear: boolean): void
  take(context: Context, heroId: string | null, id: string, quantity: number): void

  teachable(view: View, heroId: string, ware: Ware): Teachable
  /** A lesson takes the time that the game gives it; otherwise it is known at once. */
  teach(context: Context, pupil: Pupil, ware: Ware, isLesson: boolean): void
}
