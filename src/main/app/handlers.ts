import type { baseApi } from '@api/base'
import type { NameOf } from '@api/base/endpoints'
import type { playApi } from '@api/play'
import type { storyApi } from '@api/story'
import type { worldApi } from '@api/world'
import { campaignHandlers } from '@main/base/campaign/handlers'
import { chronicleHandlers } from '@main/base/chronicle/handlers'
import { diceHandlers } from '@main/base/dice/handlers'
import { pictureHandlers } from '@main/base/picture/handlers'
import { nameHandlers } from '@main/base/name/handlers'
import { proseHandlers } from '@main/base/prose/handlers'
import type { Handlers } from '@main/engine/context'
import { almanacHandlers } from '@main/play/almanac/handlers'
import { atlasHandlers } from '@main/play/atlas/handlers'
import { campHandlers } from '@main/play/camp/handlers'
import { catalogueHandlers } from '@main/play/catalogue/handlers'
import { clockHandlers } from '@main/play/clock/handlers'
import { deadlineHandlers } from '@main/play/deadline/handlers'
import { effectHandlers } from '@main/play/effect/handlers'
import { encounterHandlers } from '@main/play/encounter/handlers'
import { fightHandlers } from '@main/play/fight/handlers'
import { foeHandlers } from '@main/play/foe/handlers'
import { crusadeHandlers } from '@main/play/crusade/handlers'
import { groupHandlers } from '@main/play/group/handlers'
import { holdingHandlers } from '@main/play/holding/handlers'
import { mapInPlayHandlers } from '@main/play/map/handlers'
import { moneyHandlers } from '@main/play/money/handlers'
import { preparedHandlers } from '@main/play/prepared/handlers'
import { reportHandlers } from '@main/play/report/handlers'
import { roomHandlers } from '@main/play/room/handlers'
import { rosterHandlers } from '@main/play/roster/handlers'
import { skirmishHandlers } from '@main/play/skirmish/handlers'
import { townHandlers } from '@main/play/town/handlers'
import { squadHandlers } from '@main/play/squad/handlers'
import { travelHandlers } from '@main/play/travel/handlers'
import { weatherHandlers } from '@main/play/weather/handlers'
import { atlasPageHandlers } from '@main/story/atlas/handlers'
import { richNoteHandlers } from '@main/story/atlas/rich-notes'
import { handbookHandlers } from '@main/story/handbook/handlers'
import { bookHandlers } from '@main/story/book/handlers'
import { libraryHandlers } from '@main/story/library/handlers'
import { madeHandlers } from '@main/story/made/handlers'
import { inboxHandlers } from '@main/story/inbox/handlers'
import { noteHandlers } from '@main/story/note/handlers'
import { disclosureHandlers } from '@main/story/player/disclosures'
import { playerHandlers } from '@main/story/player/handlers'
import { deskHandlers } from '@main/story/post/desk/handlers'
import { postHandlers } from '@main/story/post/handlers'
import { searchHandlers } from '@main/story/search/handlers'
import { sessionHandlers } from '@main/story/session/handlers'
import { stockHandlers } from '@main/story/stock/handlers'
import { transferHandlers } from '@main/story/transfer/handlers'
import { versionHandlers } from '@main/story/version/handlers'
import { mapHandlers } from '@main/world/map/handlers'
import { placeHandlers } from '@main/world/place/handlers'
import { tableHandlers } from '@main/world/table/handlers'
import { terrainHandlers } from '@main/world/terrain/handlers'
import { zoneHandlers } from '@main/world/zone/handlers'

type SharedApi = Omit<
  typeof baseApi & typeof worldApi & typeof playApi & typeof storyApi,
  NameOf<'history'>
>

/** The handlers that serve every game. */
export const handlers: Handlers<SharedApi> = {
  ...campaignHandlers,
  ...chronicleHandlers,
  ...nameHandlers,
  ...proseHandlers,
  ...richNoteHandlers,
  ...atlasPageHandlers,
  ...versionHandlers,
  ...noteHandlers,
  ...searchHandlers,
  ...sessionHandlers,
  ...playerHandlers,
  ...disclosureHandlers,
  ...handbookHandlers,
  ...postHandlers,
  ...deskHandlers,
  ...inboxHandlers,
  ...bookHandlers,
  ...libraryHandlers,
  ...stockHandlers,
  ...pictureHandlers,
  ...diceHandlers,
  ...mapHandlers,
  ...terrainHandlers,
  ...zoneHandlers,
  ...placeHandlers,
  ...mapInPlayHandlers,
  ...tableHandlers,
  ...preparedHandlers,
  ...roomHandlers,
  ...crusadeHandlers,
  ...groupHandlers,
  ...clockHandlers,
  ...deadlineHandlers,
  ...almanacHandlers,
  ...weatherHandlers,
  ...atlasHandlers,
  ...holdingHandlers,
  ...effectHandlers,
  ...reportHandlers,
  ...travelHandlers,
  ...transferHandlers,
  ...campHandlers,
  ...encounterHandlers,
  ...skirmishHandlers,
  ...squadHandlers,
  ...foeHandlers,
  ...madeHandlers,
  ...moneyHandlers,
  ...catalogueHandlers,
  ...townHandlers,
  ...fightHandlers,
  ...rosterHandlers,
}
