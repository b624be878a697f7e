import type { Glyph } from '@api/glyphs'
import { type Screen } from '@api/shell'
import type { Component } from 'vue'
import { createMemoryHistory, createRouter } from 'vue-router'
import CampScreen from '../camp/CampScreen.vue'
import { useRemembered } from '../campaign/remembered'
import ChronicleScreen from '../chronicle/ChronicleScreen.vue'
import EncountersScreen from '../encounter/EncountersScreen.vue'
import SquadsScreen from '../group/SquadsScreen.vue'
import RulesScreen from '../house-rules/RulesScreen.vue'
import MapScreen from '../map/MapScreen.vue'
import PrepScreen from '../prep/PrepScreen.vue'
import WorkshopScreen from '../workshop/WorkshopScreen.vue'
import FightsScreen from '../fight/FightsScreen.vue'
import { useShell } from './store'
import { useGameViews } from '../games'
import NotesScreen from '../note/NotesScreen.vue'
import PostScreen from '../post/PostScreen.vue'

export const SCREEN_VIEWS: Record<Screen, { glyph: Glyph; component: Component }> = {
  map: { glyph: 'map', component: MapScreen },
  heroes: { glyph: 'heroes', component: () => Promise.resolve(useGameViews().heroes) },
  squads: { glyph: 'standard', component: SquadsScreen },
  encounters: { glyph: 'skull', component: EncountersScreen },
  fights: { glyph: 'swords', component: FightsScreen },
  camp: { glyph: 'campfire', component: CampScreen },
  workshop: { glyph: 'anvil', component: WorkshopScreen },
  prep: { glyph: 'scroll', component: PrepScreen },
  chronicle: { glyph: 'quill', component: ChronicleScreen },
  post: { glyph: 'flag', component: PostScreen },
  notes: { glyph: 'book', component: NotesScreen },
  rules: { glyph: 'scales', component: RulesScreen },
}

/** Each screen takes the id of what it shows. The first is the one where the GM left off. */
export function createScreenRouter() {
  const last = useRemembered<string>('screen', '/map')
  const router = createRouter({
    history: createMemoryHistory(),
    routes: [
      ...useShell().screens.map((name) => ({
        name,
        path: `/${name}/:id?`,
        component: SCREEN_VIEWS[name].component,
        props: true,
      })),
      { path: '/', redirect: () => last.value },
      { path: '/:unknown(.*)', redirect: '/map' },
    ],
  })
  router.afterEach(({ fullPath }) => (last.value = fullPath))
  return router
}
