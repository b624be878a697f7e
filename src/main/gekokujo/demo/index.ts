import type { Demo } from '@main/engine/demo'
import { fillAtlas } from './atlas'
import { stockBestiary } from './bestiary'
import { markFeasts } from './feasts'
import { fillHandbook } from './handbook'
import { fillMarket } from './market'
import { gatherHeroes } from './heroes'
import { layOutLand } from './land'
import { writeNotes } from './notes'
import { playFirstDays, raiseSquads } from './story'

export const demo: Demo = {
  name: { en: 'The Cinder March', ru: 'Пепельный поход' },
  build(stage) {
    const foes = stockBestiary(stage)
    const { mapId, places } = layOutLand(stage, foes)
    const cast = { mapId, foes, heroes: gatherHeroes(stage), squads: raiseSquads(stage, mapId) }
    writeNotes(stage)
    fillHandbook(stage)
    markFeasts(stage)
    fillMarket(stage)
    fillAtlas(stage, mapId, places, foes)
    return () => playFirstDays(stage, cast)
  },
}
