import type { Demo } from '@main/engine/demo'
import { fillAtlas } from './atlas'
import { markFeasts } from './feasts'
import { fillHandbook } from './handbook'
import { fillMarket } from './market'
import { layOutProvince, walkFirstDays } from './lantern-road'

export const demo: Demo = {
  name: { en: 'The Lantern Road', ru: 'Дорога фонарей' },
  build(stage) {
    const cast = layOutProvince(stage)
    fillHandbook(stage)
    markFeasts(stage)
    fillMarket(stage)
    fillAtlas(stage, cast)
    return () => walkFirstDays(stage, cast)
  },
}
