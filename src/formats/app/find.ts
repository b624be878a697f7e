import type { TiledMap, TiledTemplate, TiledTileset } from '../map/tiled-model'
import type { Page } from '../note/vault'
import type { Contents, Reading } from '../reading'
import type { LooseResult, RollTable } from '../table/foundry'

/** A part of what a file holds. Whatever is not yet contents waits for the files that came with it. */
export type Find = Partial<Contents & Pick<Reading, 'parcel' | 'pictures' | 'campaign'>> & {
  tiled?: TiledMap
  tileset?: TiledTileset
  template?: TiledTemplate
  rollTable?: RollTable
  rollResult?: LooseResult
  page?: Page
  isPicture?: boolean
}
