import { campaignHandlers } from '@main/base/campaign/handlers'
import { chronicleHandlers } from '@main/base/chronicle/handlers'
import { diceHandlers } from '@main/base/dice/handlers'
import { pictureHandlers } from '@main/base/picture/handlers'
import { proseHandlers } from '@main/base/prose/handlers'
import { versionHandlers } from '@main/base/version/handlers'
import { autoBattleHandlers } from '@main/gekokujo/auto-battle/handlers'
import { tacticsHandlers } from '@main/gekokujo/combat/handlers'
import { itemHandlers } from '@main/gekokujo/item/handlers'
import { checkHandlers } from '@main/gekokujo/rolls/handlers'
import { heroHandlers } from '@main/gekokujo/sheet/handlers'
import { skillHandlers } from '@main/gekokujo/skill/handlers'
import { workshopHandlers } from '@main/gekokujo/workshop/handlers'
import { xpHandlers } from '@main/gekokujo/xp/handlers'
import { clashHandlers } from '@main/kaminohikari/combat/handlers'
import { poolHandlers } from '@main/kaminohikari/rolls/handlers'
import { characterHandlers } from '@main/kaminohikari/sheet/handlers'
import { campHandlers } from '@main/play/camp/handlers'
import { clockHandlers } from '@main/play/clock/handlers'
import { deadlineHandlers } from '@main/play/deadline/handlers'
import { encounterHandlers } from '@main/play/encounter/handlers'
import { fightHandlers } from '@main/play/fight/handlers'
import { foeHandlers } from '@main/play/foe/handlers'
import { groupHandlers } from '@main/play/group/handlers'
import { preparedHandlers } from '@main/play/prepared/handlers'
import { reportHandlers } from '@main/play/report/handlers'
import { rosterHandlers } from '@main/play/roster/handlers'
import { travelHandlers } from '@main/play/travel/handlers'
import { noteHandlers } from '@main/story/note/handlers'
import { playerHandlers } from '@main/story/player/handlers'
import { postHandlers } from '@main/story/post/handlers'
import { searchHandlers } from '@main/story/search/handlers'
import { sessionHandlers } from '@main/story/session/handlers'
import { transferHandlers } from '@main/story/transfer/handlers'
import { mapHandlers } from '@main/world/map/handlers'
import { placeHandlers } from '@main/world/place/handlers'
import { tableHandlers } from '@main/world/table/handlers'
import { terrainHandlers } from '@main/world/terrain/handlers'
import { zoneHandlers } from '@main/world/zone/handlers'

export const handlers = {
  ...campaignHandlers,
  ...chronicleHandlers,
  ...proseHandlers,
  ...versionHandlers,
  ...noteHandlers,
  ...searchHandlers,
  ...sessionHandlers,
  ...playerHandlers,
  ...postHandlers,
  ...pictureHandlers,
  ...diceHandlers,
  ...mapHandlers,
  ...terrainHandlers,
  ...zoneHandlers,
  ...placeHandlers,
  ...tableHandlers,
  ...preparedHandlers,
  ...groupHandlers,
  ...clockHandlers,
  ...deadlineHandlers,
  ...reportHandlers,
  ...travelHandlers,
  ...transferHandlers,
  ...campHandlers,
  ...encounterHandlers,
  ...autoBattleHandlers,
  ...foeHandlers,
  ...fightHandlers,
  ...tacticsHandlers,
  ...heroHandlers,
  ...skillHandlers,
  ...itemHandlers,
  ...checkHandlers,
  ...xpHandlers,
  ...workshopHandlers,
  ...rosterHandlers,
  ...characterHandlers,
  ...poolHandlers,
  ...clashHandlers,
}
