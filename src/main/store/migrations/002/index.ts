import type { Database } from 'better-sqlite3'
import { upgradeAtlas } from './atlas'
import { upgradeCounts } from './counts'
import { upgradeDays } from './days'
import { upgradeEffects } from './effects'
import { upgradeFile } from './file'
import { upgradeHandbook } from './handbook'
import { upgradeHistory } from './history'
import { upgradeHoldings } from './holdings'
import { upgradeLibrary } from './library'
import { upgradeInbox } from './inbox'
import { upgradeMoney } from './money'
import { upgradeNames } from './names'
import { upgradePosts } from './posts'
import { upgradeRoad } from './road'
import { upgradeRooms } from './rooms'
import { upgradeSquads } from './squads'
import { upgradeStory } from './story'
import { upgradeTables } from './tables'
import { upgradeTakings } from './takings'
import { upgradeTexts } from './texts'

const UPGRADES = [
  upgradeHistory,
  upgradeTexts,
  upgradePosts,
  upgradeInbox,
  upgradeNames,
  upgradeLibrary,
  upgradeEffects,
  upgradeTakings,
  upgradeRoad,
  upgradeSquads,
  upgradeDays,
  upgradeCounts,
  upgradeTables,
  upgradeRooms,
  upgradeMoney,
  upgradeHandbook,
  upgradeAtlas,
  upgradeHoldings,
  upgradeStory,
  upgradeFile,
]

/** Like every migration, it speaks SQL alone, so that later changes to the code leave it as it is. */
export function toFormat2(db: Database): void {
  for (const upgrade of UPGRADES) upgrade(db)
}
