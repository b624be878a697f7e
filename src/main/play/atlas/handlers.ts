import { factionHandlers } from './factions'
import { personHandlers } from './people'
import { questHandlers } from './quests'
import { rumourHandlers } from './rumours'

export const atlasHandlers = {
  ...personHandlers,
  ...factionHandlers,
  ...questHandlers,
  ...rumourHandlers,
}
