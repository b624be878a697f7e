import type { Stop } from '@api/play/clock'
import type { Context, View } from '@main/engine/context'
import type { ClockMode } from '@main/engine/game'

/** One move of the clock, which has just ended. */
export interface Tick {
  mode: ClockMode
  /** May be none. */
  minutes: number
  /** The one group that a forecast is for. The others stand still. */
  onlyId?: string
}

/** Something that happens by the clock, apart from what the groups do. */
export interface Concern {
  /** The times that are worth waiting for. `due` must leave none in the past. */
  times?(view: View, mode: ClockMode): number[]
  /** Future times that the clock visits if it runs anyway. */
  milestones?(view: View, mode: ClockMode): number[]
  /** Is asked at every tick. */
  due(context: Context, tick: Tick): Stop[]
}

/** A concern that forecasts leave out. */
export const inPlay = (concern: Concern): Concern => ({
  times: (view, mode) => (mode === 'play' && concern.times?.(view, mode)) || [],
  milestones: (view, mode) => (mode === 'play' && concern.milestones?.(view, mode)) || [],
  due: (context, tick) => (tick.mode === 'play' ? concern.due(context, tick) : []),
})
