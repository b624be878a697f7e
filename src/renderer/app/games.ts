import { useCampaign } from '@renderer/base/campaign/store'
import { gekokujoViews } from '@renderer/gekokujo'
import { kaminohikariViews } from '@renderer/kaminohikari'
import type { GameViews } from '@renderer/play/game'
import type { System } from '@rules/systems'

export const GAME_VIEWS: Record<System, GameViews> = {
  gekokujo: gekokujoViews,
  kaminohikari: kaminohikariViews,
}

export const currentGame = (): GameViews => GAME_VIEWS[useCampaign().system]
