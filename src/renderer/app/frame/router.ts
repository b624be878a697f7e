import type { Component } from 'vue'
import { createMemoryHistory, createRouter } from 'vue-router'
import type { Glyph } from '@api/base/glyphs'
import type { Screen } from '@api/base/screens'
import { useRemembered } from '@renderer/base/campaign/remembered'
import { useShell } from '@renderer/base/shell/store'
import MapScreen from '@renderer/world/map/MapScreen.vue'
import { useGameViews } from '../games'

export const SCREEN_VIEWS: Record<Screen, { glyph: Glyph; component: Component }> = {
  map: { glyph: 'map', component: MapScreen },
  heroes: { glyph: 'heroes', component: () => useGameViews().loadHeroes() },
  squads: { glyph: 'standard', component: () => import('@renderer/play/group/SquadsScreen.vue') },
  encounters: {
    glyph: 'skull',
    component: () => import('@renderer/play/encounter/EncountersScreen.vue'),
  },
  fights: { glyph: 'swords', component: () => import('@renderer/play/fight/FightsScreen.vue') },
  camp: { glyph: 'campfire', component: () => import('@renderer/gekokujo/camp/CampScreen.vue') },
  workshop: {
    glyph: 'anvil',
    component: () => import('@renderer/gekokujo/workshop/WorkshopScreen.vue'),
  },
  prep: { glyph: 'scroll', component: () => import('../prep/PrepScreen.vue') },
  chronicle: {
    glyph: 'quill',
    component: () => import('@renderer/base/chronicle/ChronicleScreen.vue'),
  },
  post: { glyph: 'flag', component: () => import('@renderer/story/post/PostScreen.vue') },
  notes: { glyph: 'book', component: () => import('@renderer/story/note/NotesScreen.vue') },
  rules: { glyph: 'scales', component: () => import('../house-rules/RulesScreen.vue') },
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
