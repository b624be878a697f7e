import { autoBattleHandlers } from './auto-battle/handlers'
import { campHandlers } from './camp/handlers'
import { campaignHandlers } from './campaign/handlers'
import { checkHandlers } from './check/handlers'
import { chronicleHandlers } from './chronicle/handlers'
import { clockHandlers } from './clock/handlers'
import { deadlineHandlers } from './deadline/handlers'
import { diceHandlers } from './dice/handlers'
import { encounterHandlers } from './encounter/handlers'
import { fightHandlers } from './fight/handlers'
import { foeHandlers } from './foe/handlers'
import { groupHandlers } from './group/handlers'
import { heroHandlers } from './hero/handlers'
import { itemHandlers } from './item/handlers'
import { mapHandlers } from './map/handlers'
import { pictureHandlers } from './picture/handlers'
import { placeHandlers } from './place/handlers'
import { preparedHandlers } from './prepared/handlers'
import { proseHandlers } from './prose/handlers'
import { versionHandlers } from './version/handlers'
import { reportHandlers } from './report/handlers'
import { skillHandlers } from './skill/handlers'
import { tableHandlers } from './table/handlers'
import { tacticsHandlers } from './tactics/handlers'
import { terrainHandlers } from './terrain/handlers'
import { transferHandlers } from './transfer/handlers'
import { travelHandlers } from './travel/handlers'
import { workshopHandlers } from './workshop/handlers'
import { xpHandlers } from './xp/handlers'
import { zoneHandlers } from './zone/handlers'
import { characterHandlers } from './character/handlers'
import { clashHandlers } from './clash/handlers'
import { poolHandlers } from './pool/handlers'
import { rosterHandlers } from './hero/roster'
import { noteHandlers } from './note/handlers'
import { searchHandlers } from './search/handlers'
import { sessionHandlers } from './session/handlers'
import { playerHandlers } from './player/handlers'
import { postHandlers } from './post/handlers'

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
