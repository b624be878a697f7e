import type { Game } from '@main/engine/context'
import { items } from '@main/store/schema'
import { TARGETS } from '@rules/gekokujo/stats'
import { isOwnTurn } from '../combat/effects'
import { watchForFalls } from './falling'

export const effects: Game['effects'] = {
  targets: TARGETS,
  findItem({ rows }, id) {
    const item = rows.find(items, id)
    return item && { name: item.details.name, heroId: item.heroId }
  },
  listOwn: () => [],
  isOwnTurn,
  beforeEnd: watchForFalls,
}
