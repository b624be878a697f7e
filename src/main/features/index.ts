import { autoBattleHandlers } from './auto-battle/handlers'
import { campHandlers } from './camp/handlers'
import { campaignHandlers } from './campaign/handlers'
import { checkHandlers } from './check/handlers'
import { chronicleHandlers } from './chronicle/handlers'
import { clockHandlers } from './clock/handlers'
import { diceHandlers } from './dice/handlers'
import { encounterHandlers } from './encounter/handlers'
import { groupHandlers } from './group/handlers'
import { heroHandlers } from './hero/handlers'
import { itemHandlers } from './item/handlers'
import { mapHandlers } from './map/handlers'
import { pictureHandlers } from './picture/handlers'
import { proseHandlers } from './prose/handlers'
import { skillHandlers } from './skill/handlers'
import { tableHandlers } from './table/handlers'
import { travelHandlers } from './travel/handlers'
import { workshopHandlers } from './workshop/handlers'
import { xpHandlers } from './xp/handlers'

export const handlers = {
  ...campaignHandlers,
  ...chronicleHandlers,
  ...proseHandlers,
  ...pictureHandlers,
  ...diceHandlers,
  ...mapHandlers,
  ...tableHandlers,
  ...groupHandlers,
  ...clockHandlers,
  ...travelHandlers,
  ...campHandlers,
  ...encounterHandlers,
  ...autoBattleHandlers,
  ...heroHandlers,
  ...skillHandlers,
  ...itemHandlers,
  ...checkHandlers,
  ...xpHandlers,
  ...workshopHandlers,
}
